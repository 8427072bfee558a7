//! Scores inside the search: hundredths of a piece for the mover, or a distance to the end.

use super::tables::Distance;
use crate::engine::Value;

/// The game is won at the root; each turn until the end takes one off.
pub const WON: i32 = 30_000;
/// Beyond every score.
pub const INFINITE: i32 = WON + 1;
/// No estimate is larger.
pub const MOST_ESTIMATE: i32 = 3_000;

/// Whether a score is a proved win or loss.
#[inline]
pub fn is_decisive(score: i32) -> bool {
    score.abs() > WON - 1_000
}

/// The turns from the root to the end of a decisive score.
#[inline]
pub fn distance(score: i32) -> i32 {
    WON - score.abs()
}

/// A decisive score with the end `turns` turns farther off; any other as it is.
#[inline]
pub fn delayed(score: i32, turns: i32) -> i32 {
    if is_decisive(score) { score - score.signum() * turns } else { score }
}

/// The score of a table's distance `ply` turns from the root; `None` for a draw.
#[inline]
pub fn of_distance(distance: Distance, ply: i32) -> Option<i32> {
    let score = WON - ply - i32::from(distance.turns()?);
    Some(if distance.win().is_some() { score } else { -score })
}

/// The value of a move with this score at the root.
pub fn value(score: i32) -> Value {
    match score {
        _ if !is_decisive(score) => Value::Estimate(score),
        1.. => Value::Win(distance(score) as u32),
        _ => Value::Loss(distance(score) as u32),
    }
}
