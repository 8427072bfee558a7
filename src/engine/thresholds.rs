//! How a review judges where it has only estimates.

use super::{Budget, Value};
use crate::rules::Game;

/// From this [`Value::standing`] on, an estimate counts as winning.
pub const WINNING: f32 = 0.4;
/// The losses of standing from which a move is an inaccuracy, a mistake and a blunder.
const STEPS: [f32; 3] = [0.1, 0.2, 0.4];
/// In Mølle the last two go by the loss of [`expected_result`] instead, which is about the chance
/// that the move worsened the result. `sowmill-lab mill marks` holds them against the solution.
const RISKS: [f32; 2] = [0.04, 0.65];
/// The score of a Mølle search at which a position is as likely to be won as not.
const EDGE: f32 = 150.0;
/// The change of score that multiplies the odds of a win by e.
const SPREAD: f32 = 35.0;

/// The search for each position whose values cannot be exact.
pub fn budget(game: Game) -> Budget {
    Budget::Nodes(match game {
        Game::Obridjie => 250_000,
        Game::Mill => 700_000,
    })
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
