//! How a review judges where it has only estimates.

use super::{Budget, Value};

/// The search for each position whose values cannot be exact.
pub const BUDGET: Budget = Budget::Nodes(250_000);
/// From this [`Value::standing`] on, an estimate counts as winning.
pub const WINNING: f32 = 0.4;
/// The losses of standing from which a move is an inaccuracy, a mistake and a blunder.
const STEPS: [f32; 3] = [0.1, 0.2, 0.4];

/// How bad a move worth `value` is where `best` was to be had: from 0, good, to 3, a blunder.
pub fn severity(value: Value, best: Value) -> usize {
    let loss = best.standing() - value.standing();
    STEPS.partition_point(|&step| step <= loss)
}
