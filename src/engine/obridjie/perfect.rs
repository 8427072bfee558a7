//! Which moves a perfect player picks from.

use super::race::Race;
use super::repetition::DeadEnds;
use super::solver::Solver;
use super::step::{Gain, Step, steps};
use crate::rules::Rules;
use crate::rules::obridjie::Position;

/// With more seeds than this the shortest way to a gain is dear to find, and captures are so near
/// that it is looked for only once a position has come twice, which is still in time.
pub const SHUFFLING_SEEDS: u8 = 12;

/// The value of a position, and the moves that keep it.
pub struct Best {
    pub gain: Gain,
    pub moves: Vec<Step>,
}

impl Best {
    /// The moves that keep the value in this game, and make progress towards any gain.
    pub fn find(solver: &mut Solver<'_>, position: &Position, dead: &DeadEnds) -> Option<Best> {
        let mut moves: Vec<Step> = steps(position).collect();
        let gain = if dead.is_empty() {
            let gain = solver.gain(position)?;
            keep_highest(&mut moves, |step| solver.step_reaches(step, gain))?;
            gain
        } else {
            keep_highest(&mut moves, |step| dead.step_gain(solver, step))?
        };
        if gain > 0 && (position.seeds_left() <= SHUFFLING_SEEDS || !dead.is_empty()) {
            if moves.iter().any(|step| step.captures) {
                moves.retain(|step| step.captures);
            } else if moves.len() > 1 {
                Race::new(dead, position.turn(), gain).keep_quickest(solver, &mut moves)?;
            }
        }
        Some(Best { gain, moves })
    }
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
