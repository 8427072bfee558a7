//! The score of a run of rematches.

use crate::rules::{BySide, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// By the side that each player has in the present game.
    pub wins: BySide<u32>,
    pub draws: u32,
}

impl Series {
    pub fn games(self) -> u32 {
        self.wins.0[0] + self.wins.0[1] + self.draws
    }

    /// The score with one more game, if that is over.
    pub fn with(mut self, outcome: Option<Outcome>) -> Series {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    pub fn with_sides_swapped(mut self) -> Series {
        self.wins.0.reverse();
        self
    }
}
