//! The player's puzzle rating.

use serde::{Deserialize, Serialize};

/// A newcomer's rating, which is that of the easiest puzzles.
const FIRST: u16 = 550;
const LOWEST: f32 = 100.0;
/// For this many puzzles the rating moves faster, to find the player's level.
const SETTLING: u32 = 20;

/// An Elo rating against puzzles, whose own ratings stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: u16,
    /// The puzzles that have counted.
    pub puzzles: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { points: FIRST, puzzles: 0 }
    }
}

impl Rating {
    /// The rating after the first try at a puzzle of this `difficulty`.
    pub fn after(self, difficulty: u16, solved: bool) -> Rating {
        let points = f32::from(self.points);
        let expected = 1.0 / (1.0 + 10.0_f32.powf((f32::from(difficulty) - points) / 400.0));
        let step = if self.puzzles < SETTLING { 80.0 } else { 32.0 };
        let points = (points + step * (f32::from(solved) - expected)).max(LOWEST);
        Rating { points: points.round() as u16, puzzles: self.puzzles.saturating_add(1) }
    }
}
