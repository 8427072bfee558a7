//! The events of a move, in the detail that an animation needs.

use super::Pit;
use crate::rules::Side;

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// All seeds of a pit go into the hand, and a lap begins.
    Lift { pit: Pit, seeds: u8 },
    /// One seed falls from the hand.
    Drop { pit: Pit },
    /// The four seeds of a pit go to a store.
    Capture { pit: Pit, by: Side },
    /// Lifting this pit would repeat an earlier lap of the move, so the move stops.
    Endless { pit: Pit },
    /// Every seed on the board and in the hand, `seeds` in all, goes to a store, which ends the
    /// game. The latest seed fell into `pit`.
    Sweep { pit: Pit, by: Side, seeds: u8, cause: SweepCause },
}

/// Why the mover takes the last seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SweepCause {
    /// Whyo: the move left the opponent's row empty.
    EmptyRow,
    /// J'erin: a four was made with eight seeds or fewer in play.
    LastEight,
}
