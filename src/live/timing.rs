//! The clocks of a match under way: when they run, and what happens when time is up.

use std::time::Duration;

use super::clock::allowance;
use super::play::Live;
use super::request::Pace;
use crate::game::Ending;
use crate::rules::Side;

impl Live {
    /// What a side's clock showed at the last tick, if the match has clocks.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let used = if side == self.mover() { self.clock.unrecorded() } else { Duration::ZERO };
        Some(self.game().time_left(side)?.saturating_sub(used))
    }

    /// The side whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.clock.is_running().then(|| self.mover())
    }

    /// Charges the time since the last tick to the side whose clock ran.
    pub(super) fn charge(&mut self, now: Duration) {
        self.clock.advance(now);
        let mover = self.mover();
        if let Some(over) = self.overrun() {
            // What a late tick and the answer take from here on is not the computer's thinking.
            self.clock.refund(over);
            self.turn.hurry();
        } else if self.clock.is_running() && self.time_left(mover) == Some(Duration::ZERO) {
            match self.friend {
                // Each program counts only its own player out.
                Some(_) => self.record_thinking(),
                None => self.change(|game| _ = game.end(Ending::Time(mover))),
            }
        }
    }

    /// Starts or stops the mover's clock, and returns when it next needs a tick.
    pub(super) fn run_clock(&mut self, now: Duration, pace: Pace) -> Option<Duration> {
        let choosing =
            self.turn.is_thinking() || self.awaits_person() && self.only_move().is_none();
        let running = match &self.friend {
            Some(friend) if self.awaits_friend() => {
                friend.is_thinking() && self.time_left(self.mover()) > Some(Duration::ZERO)
            }
            Some(friend) => choosing && friend.is_connected(),
            None => choosing && !pace.held && !self.is_paused(),
        };
        let seen = self.awaits_friend() || !pace.animating && !self.has_events();
        self.clock.set(now, running && self.game().is_on_clock(self.mover()), seen);
        if self.clock.until_record().is_zero() {
            self.record_thinking();
        }
        let left = self.time_left(self.running_clock()?)?;
        let allowed = self.allowance().map_or(left, |allowed| allowed.saturating_sub(self.used()));
        Some(now + allowed.min(self.clock.until_record()))
    }

    /// Puts the thinking so far into the match, and so on its way to the disk.
    pub(super) fn record_thinking(&mut self) {
        let used = self.used();
        if !self.clock.take().is_zero() {
            self.document.play().set_thinking(used);
            self.act(|duel| duel.think(used));
        }
    }

    /// What the mover's clock would show after a move made now.
    pub(super) fn time_after_move(&self) -> Option<Duration> {
        Some(self.time_left(self.mover())?.saturating_add(self.game().time_control()?.increment()))
    }

    /// The mover's thinking in this turn.
    pub(super) fn used(&self) -> Duration {
        self.game().thinking().saturating_add(self.clock.unrecorded())
    }

    /// How long the computer may think in this turn, if its clock is running.
    fn allowance(&self) -> Option<Duration> {
        let (game, side) = (self.game(), self.running_clock()?);
        let left = self.level(side).and(game.time_left(side))?.saturating_add(game.thinking());
        Some(allowance(left, game.time_control()?.increment()))
    }

    /// By how much the computer has passed that.
    fn overrun(&self) -> Option<Duration> {
        self.used().checked_sub(self.allowance()?)
    }
}
