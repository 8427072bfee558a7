//! The one sowing routine, for search and animation alike.

use super::{Event, Pit, Position, SweepCause};
use crate::rules::Sink;

/// A one in the byte of every pit.
const ONES: u128 = 0x0101_0101_0101_0101_0101_0101;

/// `RUNS[from][count]` has a one in each of the `count` pits that follow `from`.
static RUNS: [[u128; 13]; 12] = {
    let mut runs = [[0; 13]; 12];
    let mut cell = 0;
    while cell < 12 * 12 {
        let (from, count) = (cell / 12, cell % 12 + 1);
        runs[from][count] = runs[from][count - 1] | 1 << (8 * ((from + count) % 12));
        cell += 1;
    }
    runs
};

impl Position {
    /// Makes the legal move that lifts `from`, and says whether its relay is endless.
    ///
    /// A lap without a capture can be undone in just one way: walk back, picking up one seed from
    /// each pit, until an empty pit. That holds whichever fours the rules leave standing. So the
    /// first lift to recur is always the first one since the latest capture, and remembering that
    /// one lift detects an endless relay exactly.
    #[inline]
    pub fn sow<S: Sink<Event>>(&mut self, from: Pit, sink: &mut S) -> bool {
        let mut pit = from;
        let mut first_quiet_lift = (self.board, pit);
        let endless = loop {
            let left = self.seeds_left();
            pit = self.lap(pit, sink);
            if self.seeds(pit) <= 1 {
                break false;
            }
            if self.seeds_left() != left {
                first_quiet_lift = (self.board, pit);
            } else if first_quiet_lift == (self.board, pit) {
                sink.record(Event::Endless { pit });
                break true;
            }
        };
        if self.rules.empty_row_sweeps() && self.row(!self.turn) == 0 && self.board != 0 && !endless
        {
            self.sweep(pit, SweepCause::EmptyRow, sink);
        }
        self.turn = !self.turn;
        endless
    }

    /// Lifts a pit and sows it. Returns the pit in which the last seed fell.
    #[inline]
    fn lap<S: Sink<Event>>(&mut self, from: Pit, sink: &mut S) -> Pit {
        let mut hand = self.seeds(from);
        let last = Pit::new(from.index() + usize::from(hand));
        self.board &= !(0xff << (8 * from.index()));
        sink.record(Event::Lift { pit: from, seeds: hand });
        while hand > 0 {
            // Up to twelve seeds fall into different pits, so they can be added all at once.
            let count = hand.min(12);
            hand -= count;
            let sown = RUNS[from.index()][usize::from(count)];
            self.board += sown;
            // A one in the byte of each pit that was sown and now holds exactly four.
            let fours = !((self.board ^ (4 * ONES)) + 0x7f * ONES) >> 7 & sown;
            for pit in in_sowing_order(if S::KEEPS_EVENTS { sown } else { fours }, from) {
                sink.record(Event::Drop { pit });
                if S::KEEPS_EVENTS && self.seeds(pit) != 4 {
                    continue;
                }
                if self.rules.last_eight_sweep() && self.seeds_left() <= 8 {
                    self.sweep(pit, SweepCause::LastEight, sink);
                    return pit;
                }
                if pit.owner() == self.turn || !self.rules.captures_in_own_row_only() {
                    let by = if hand == 0 && pit == last { self.turn } else { pit.owner() };
                    self.board -= 4 << (8 * pit.index());
                    self.stores[by] += 4;
                    sink.record(Event::Capture { pit, by });
                }
            }
        }
        last
    }

    /// Gives the mover every seed that is still in play.
    fn sweep<S: Sink<Event>>(&mut self, pit: Pit, cause: SweepCause, sink: &mut S) {
        let (by, seeds) = (self.turn, self.seeds_left());
        self.board = 0;
        self.stores[by] += seeds;
        sink.record(Event::Sweep { pit, by, seeds, cause });
    }
}

/// The pits that have a one in their byte of `marks`, beginning after `from`.
#[inline]
fn in_sowing_order(mut marks: u128, from: Pit) -> impl Iterator<Item = Pit> {
    std::iter::from_fn(move || {
        (marks != 0).then(|| {
            let first = 8 * (from.index() as u32 + 1);
            let bit = (first + marks.rotate_right(first).trailing_zeros()) % 128;
            marks ^= 1 << bit;
            Pit::new(bit as usize / 8)
        })
    })
}
