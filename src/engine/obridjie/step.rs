//! A move with what it wins. The engine counts in fours, as seeds are only ever captured so.

use crate::rules::Rules;
use crate::rules::obridjie::{Pit, Position};

/// Fours captured by the mover less those captured by the opponent.
pub type Fours = i32;

/// A legal move, played.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub pit: Pit,
    pub next: Position,
    pub gain: Fours,
    /// Whether either side captured, so that no earlier position can come back.
    pub captures: bool,
    /// Whether the relay never ends, and the game with it does.
    pub endless: bool,
}

impl Step {
    #[inline]
    pub fn new(position: &Position, pit: Pit) -> Step {
        let mover = position.turn();
        let mut next = *position;
        let endless = next.sow(pit, &mut ());
        let gain: Fours = (next.lead(mover) - position.lead(mover)) >> 2;
        Step { pit, next, gain, captures: next.seeds_left() != position.seeds_left(), endless }
    }

    /// Whether the game goes on among the same seeds.
    pub fn is_quiet(&self) -> bool {
        !self.captures && !self.endless
    }
}

/// Every legal move, in sowing order.
#[inline]
pub fn steps(position: &Position) -> impl Iterator<Item = Step> {
    Pit::row(position.turn())
        .filter(|&pit| position.seeds(pit) > 0)
        .map(|pit| Step::new(position, pit))
}

/// The fours still on the board, which is the most that either side can gain.
#[inline]
pub fn fours_left(position: &Position) -> Fours {
    Fours::from(position.seeds_left() / 4)
}

/// The mover's lead in seeds once `gain` is added to the stores.
pub fn final_lead(position: &Position, gain: Fours) -> i32 {
    position.lead(position.turn()) + 4 * gain
}

/// Keeps the moves with the highest score, and returns it. If one has no score, all stay.
pub fn keep_highest<S: Ord + Copy>(
    moves: &mut Vec<Step>,
    score: impl FnMut(&Step) -> Option<S>,
) -> Option<S> {
    let scores: Vec<S> = moves.iter().map(score).collect::<Option<_>>()?;
    let highest = *scores.iter().max()?;
    let mut scores = scores.into_iter();
    moves.retain(|_| scores.next() == Some(highest));
    Some(highest)
}
