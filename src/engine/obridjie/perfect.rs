//! Which moves a perfect player picks from.

use super::forced_capture::{ForcedCapture, gain_in_game};
use super::repetition::SeenTwice;
use super::solver::Solver;
use super::step::{Fours, Step, keep_highest, steps};
use crate::rules::Rules;
use crate::rules::obridjie::Position;

/// With more seeds than this the shortest way to a gain is dear to find, and captures are so near
/// that it is looked for only once a position has come twice, which is still in time.
pub const SHUFFLING_SEEDS: u8 = 12;

/// The value of a position, and the moves that keep it.
pub struct BestMoves {
    pub gain: Fours,
    pub moves: Vec<Step>,
}

impl BestMoves {
    /// Those of `moves` that do best in this game, and make progress towards any gain.
    pub fn find(
        solver: &mut Solver<'_>,
        position: &Position,
        mut moves: Vec<Step>,
        twice: &SeenTwice,
    ) -> Option<BestMoves> {
        let gain = if twice.is_empty() && moves.len() == steps(position).count() {
            let gain = solver.gain(position)?;
            keep_highest(&mut moves, |step| solver.step_reaches(step, gain))?;
            gain
        } else {
            keep_highest(&mut moves, |step| gain_in_game(solver, step, twice))?
        };
        keep_progressing(solver, position, &mut moves, gain, twice)?;
        Some(BestMoves { gain, moves })
    }
}

/// Of `moves`, which all have the best `gain`, keeps those that make progress towards it.
pub fn keep_progressing(
    solver: &mut Solver<'_>,
    position: &Position,
    moves: &mut Vec<Step>,
    gain: Fours,
    twice: &SeenTwice,
) -> Option<()> {
    if gain > 0 && (position.seeds_left() <= SHUFFLING_SEEDS || !twice.is_empty()) {
        if moves.iter().any(|step| step.captures) {
            moves.retain(|step| step.captures);
        } else if moves.len() > 1 {
            ForcedCapture::new(twice, position.turn(), gain).keep_quickest(solver, moves)?;
        }
    }
    Some(())
}
