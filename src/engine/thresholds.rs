//! How hard a review looks, and how it judges where it has only estimates.

use std::ops::RangeInclusive;

use super::{Budget, Value, Wdl};
use crate::rules::Game;

/// From this [`Value::standing`] on, an estimate counts as winning.
pub const WINNING: f32 = 0.4;
/// The losses of standing from which a move is an inaccuracy, a mistake and a blunder.
const STEPS: [f32; 3] = [0.1, 0.2, 0.4];
/// In Mølle the last two go by the loss of [`expected_result`] instead, which is about the chance
/// that the move worsened the result. `sowmill-lab mill marks` holds them against the solution.
const RISKS: [f32; 2] = [0.12, 0.8];
/// The score of a Mølle search at which a position is as likely to be won as not.
const EDGE: f32 = 130.0;
/// The change of score that multiplies the odds of a win by e. It is less than in training, as a
/// search is surer than the evaluation alone.
const SPREAD: f32 = 30.0;

/// Beyond this [`expected_result`] the game is decided, and a second look is not needed.
const DECIDED: f32 = 0.99;
/// With a risk in this range, a third look may change the mark.
const DOUBTFUL_RISKS: RangeInclusive<f32> = 0.015..=0.9;
/// A move is looked at again if the position after it was found this much better or worse.
const SURPRISE: f32 = 0.15;

/// The searches for a position whose values cannot be exact. Each after the first is made only if
/// the one before leaves a doubt, so most of a review's time goes to the few moves that need it.
pub fn looks(game: Game) -> &'static [Budget] {
    match game {
        Game::Obridjie => &[Budget::Nodes(250_000)],
        Game::Mill => &[Budget::Nodes(20_000), Budget::Nodes(150_000), Budget::Nodes(1_000_000)],
    }
}

/// Whether a move needs a closer look than the one with this number, from 0, that found it worth
/// `value`. `later` is the value of the position after it for the opponent, if that is known.
pub fn is_in_doubt(look: usize, value: Value, best: Value, later: Option<Value>) -> bool {
    if let (Some(result), Some(best_result)) = (value.wdl(), best.wdl()) {
        // Estimates still rank the draws, and a move that is not proved may yet win.
        return look == 0 && [result, best_result] == [Wdl::Draw; 2];
    }
    let (result, best_result) = (expected_result(value), expected_result(best));
    let is_surprise = later.is_some_and(|later| (result + expected_result(later)).abs() > SURPRISE);
    let is_open = match look {
        0 => result <= DECIDED && best_result >= -DECIDED,
        _ => DOUBTFUL_RISKS.contains(&(best_result - result)),
    };
    is_open || is_surprise
}

/// The chance that a Mølle position is won under perfect play, less the chance that it is lost.
fn expected_result(value: Value) -> f32 {
    let Value::Estimate(score) = value else { return value.standing() };
    let win = |score: f32| 1.0 / (1.0 + ((EDGE - score) / SPREAD).exp());
    win(score as f32) - win(-score as f32)
}

/// How bad a move worth `value` is where `best` was to be had: from 0, good, to 3, a blunder.
pub fn severity(value: Value, best: Value) -> usize {
    let reached = |steps: &[f32], loss: f32| steps.partition_point(|&step| step <= loss);
    let by_standing = reached(&STEPS, best.standing() - value.standing());
    if !matches!((value, best), (Value::Estimate(_), _) | (_, Value::Estimate(_))) {
        return by_standing;
    }
    match reached(&RISKS, expected_result(best) - expected_result(value)) {
        0 => by_standing.min(1),
        risk => risk + 1,
    }
}
