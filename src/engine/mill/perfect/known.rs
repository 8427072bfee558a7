//! What the solution knows of a turn, with the draw rules left aside.

use crate::engine::mill::solution::Probe;
use crate::engine::{Value, Wdl};
use crate::rules::mill::{MoverView, PackedMove};

/// The mover's result after a turn, if it is known.
pub fn result(probe: &Probe, board: &MoverView, turn: PackedMove) -> Option<Wdl> {
    // One turn past the shipped opening, a lost board still tells the result of all its turns.
    let lost = || probe.verdict(*board).filter(|&result| result == Wdl::Loss);
    probe.verdict(board.after(turn)).map(Wdl::opposite).or_else(lost)
}

/// What a search found, together with the result that is known.
pub fn proved(value: Value, result: Option<Wdl>) -> Value {
    match (value, result) {
        (Value::Estimate(score), Some(result)) => Value::Proved(result, score),
        _ => value,
    }
}
