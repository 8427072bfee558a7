//! Measuring the time of the side to move. What it has measured is kept in the match.

use std::time::Duration;

/// So much thinking may be lost to a kill. Recording more often would keep the disk busy.
const RECORD_EVERY: Duration = Duration::from_secs(10);
/// A running clock is ticked at least that often, so after a longer gap the computer has slept.
const SLEEP: Duration = Duration::from_secs(15);
/// The computer plans as if it had this many moves still to make.
const MOVES_TO_GO: u32 = 30;

/// The clock of one turn.
#[derive(Default)]
pub(super) struct Clock {
    /// The time of the last tick, if the clock has been running since.
    since: Option<Duration>,
    /// The thinking that the match does not hold yet.
    unrecorded: Duration,
    /// Whether the turn has begun, so that showing a move again does not stop the clock.
    has_begun: bool,
}

impl Clock {
    /// Counts the time since the last tick, unless it was slept away.
    pub fn advance(&mut self, now: Duration) {
        if let Some(since) = &mut self.since {
            let gap = now.saturating_sub(std::mem::replace(since, now));
            self.unrecorded += if gap < SLEEP { gap } else { Duration::ZERO };
        }
    }

    /// Lets the clock run from now on or not. It waits for the move before to be `seen`.
    pub fn set(&mut self, now: Duration, running: bool, seen: bool) {
        self.has_begun |= seen;
        self.since = (running && self.has_begun).then_some(now);
    }

    pub fn stop(&mut self) {
        self.since = None;
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn unrecorded(&self) -> Duration {
        self.unrecorded
    }

    /// How long until the thinking should go into the match: not at all once the clock stands.
    pub fn until_record(&self) -> Duration {
        if self.is_running() {
            RECORD_EVERY.saturating_sub(self.unrecorded)
        } else {
            Duration::ZERO
        }
    }

    pub fn refund(&mut self, time: Duration) {
        self.unrecorded = self.unrecorded.saturating_sub(time);
    }

    pub fn take(&mut self) -> Duration {
        std::mem::take(&mut self.unrecorded)
    }
}

/// How much of its clock the computer may spend on a move, if it had `left` as the turn began.
pub(super) fn allowance(left: Duration, increment: Duration) -> Duration {
    (left / MOVES_TO_GO + increment * 3 / 4).min(left / 2)
}
