//! What can be proved of a puzzle without the solution of Mølle. No estimate has a part in it.

use crate::engine::forcing::{only_attack, only_defence};
use crate::engine::{Budget, Engine, GameEngine, Stop, Value};
use crate::rules::mill::PackedMove;
use crate::rules::{Move, Position};

/// Only J'erin needs any: the other sowing games are solved whatever the budget.
const BUDGET: Budget = Budget::Nodes(20_000);

/// The one move that reaches the best result, with its value. `None` if there are several, if the
/// position is lost, or if the engine has no exact values for it.
pub fn prove(engine: &mut Engine, position: &Position) -> Option<(Move, Value)> {
    let values = engine.values(position, BUDGET, &Stop::default());
    let [best, second, ..] = values[..] else { return None };
    let result = |value: Value| value.rank().signum();
    let exact = values.iter().all(|(_, value)| value.is_exact());
    (exact && result(best.1) > result(second.1)).then_some(best)
}

/// How many turns ahead one must look, counting only pieces, for `solution` to stand out in Mølle:
/// as the only move that gains so soon or, if its `value` is a draw, that does not lose a piece.
/// `None` if it does not stand out within a few turns.
pub fn foresight(position: &Position, solution: Move, value: Value) -> Option<u32> {
    let (Position::Mill(position), Move::Mill(solution)) = (position, solution) else {
        return None;
    };
    let search = if value == Value::Draw { only_defence } else { only_attack };
    search(&position.mover_view(), PackedMove::of(solution), position.rules())
}
