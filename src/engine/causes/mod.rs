//! Why a move is good or bad, in terms that a player can check on the board.
//!
//! The engine's values say which move is better, and this module only looks for a fact that sets
//! the two apart. Where it finds none it gives no cause. It may search a few turns ahead, so ask
//! once for a move and keep the answer.

mod cause;
mod mill;
mod sowing;

pub use cause::MoveCause;

use crate::rules::{Move, Position};

/// What speaks against `played`, and not against `better`. `reply_line` is the best play after
/// `played`, beginning with the opponent's reply. It may be empty, and is read as far as it is legal.
pub fn why_bad(
    position: &Position,
    played: Move,
    better: Move,
    reply_line: &[Move],
) -> Option<MoveCause> {
    let (after, outcome) = position.play(played).ok()?;
    let (_, better_outcome) = position.play(better).ok()?;
    let mover = Some(position.turn());
    if played == better || outcome.is_some_and(|outcome| outcome.winner == mover) {
        return None;
    }
    if better_outcome.is_some_and(|outcome| outcome.winner == mover) {
        return Some(MoveCause::Wins.missed(better));
    }
    if outcome.is_some() && better_outcome.is_none() {
        return Some(MoveCause::EndsGame);
    }
    let replies = if outcome.is_some() { &[] } else { legal_part(after, reply_line) };
    match (position, played, better) {
        (Position::Obridjie(board), Move::Obridjie(played), Move::Obridjie(better)) => {
            sowing::why_bad(board, played, better, replies)
        }
        (Position::Mill(board), Move::Mill(played), Move::Mill(better)) => {
            mill::why_bad(board, played, better, replies)
        }
        _ => None,
    }
}

/// What a move achieves. The caller knows that it is a good one.
pub fn why_good(position: &Position, mv: Move) -> Option<MoveCause> {
    let (_, outcome) = position.play(mv).ok()?;
    match (position, mv, outcome) {
        (.., Some(outcome)) => (outcome.winner == Some(position.turn())).then_some(MoveCause::Wins),
        (Position::Obridjie(board), Move::Obridjie(pit), _) => sowing::why_good(board, pit),
        (Position::Mill(board), Move::Mill(mv), _) => mill::why_good(board, mv),
        _ => None,
    }
}

/// The moves up to the first illegal one, or to the end of the game.
fn legal_part(mut position: Position, moves: &[Move]) -> &[Move] {
    for (index, &mv) in moves.iter().enumerate() {
        match position.play(mv) {
            Ok((next, None)) => position = next,
            Ok((_, Some(_))) => return &moves[..=index],
            Err(_) => return &moves[..index],
        }
    }
    moves
}
