//! The proof that a position has a single solution. No estimate has a part in it.

use super::forcing::only_quickest_win;
use crate::engine::{Budget, Engine, GameEngine, Stop, Value};
use crate::rules::{Move, Position, Side};

/// The endgame tables for this many pieces are built in seconds.
const ENDING_PIECES: u32 = 7;

/// Whether this is a Mølle position that the small endgame tables hold.
pub fn is_ending(position: &Position) -> bool {
    let Position::Mill(board) = position else { return false };
    Side::BOTH.iter().all(|&side| board.hand(side) == 0)
        && board.material(Side::First) + board.material(Side::Second) <= ENDING_PIECES
}

/// The one move that reaches the best result, with its value. `None` if there are several, if the
/// position is lost, or if that cannot be proved. In Mølle beyond the small endings, the result is
/// the quickest win, and other moves may win later.
pub fn prove(engine: &mut Engine, position: &Position) -> Option<(Move, Value)> {
    if let Position::Mill(board) = position
        && !is_ending(position)
    {
        return only_quickest_win(board).map(|(mv, turns)| (Move::Mill(mv), Value::Win(turns)));
    }
    let values = engine.values(position, Budget::Nodes(1), &Stop::default());
    let [best, second, ..] = values[..] else { return None };
    let result = |value: Value| value.rank().signum();
    let exact = values.iter().all(|(_, value)| value.is_exact());
    (exact && result(best.1) > result(second.1)).then_some(best)
}
