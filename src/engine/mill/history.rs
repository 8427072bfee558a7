//! What the draw rules make of the game so far.

use crate::game::History;
use crate::rules::{Move, Position, Rules, mill};

/// The position, if it is one of Mølle in which the game goes on.
pub fn mill_position(position: &Position) -> Option<&mill::Position> {
    match position {
        Position::Mill(position) if position.outcome().is_none() => Some(position),
        _ => None,
    }
}

/// The keys of the boards that could still come back, the present one last.
pub fn past(history: &History, position: &mill::Position) -> Vec<u64> {
    let reach = position.quiet_turns().min(position.rules().quiet.into()) as usize;
    let recent = &history.earlier[history.earlier.len().saturating_sub(reach)..];
    recent
        .iter()
        .filter_map(mill_position)
        .chain([position])
        .map(|at| at.mover_view().key())
        .collect()
}

/// Whether a move ends the game by repetition or for want of a capture.
pub fn draws_at_once(history: &History, mv: Move) -> bool {
    let Ok((next, None)) = history.position.play(mv) else { return false };
    let recent = history.earlier.iter().rev().take(next.quiet_turns().unwrap_or(0) as usize);
    let occurrences = recent.filter(|earlier| earlier.identity() == next.identity()).count();
    history.draw_rules && (next.is_quiet_too_long() || occurrences >= 2)
}

/// Whether any of the boards that [`past`] gives has occurred twice.
pub fn has_repeated(past: &[u64]) -> bool {
    let comes_back =
        |nth: usize| past[nth..].iter().step_by(2).skip(1).any(|&key| key == past[nth]);
    (0..past.len()).any(comes_back)
}

/// Whether a move lets the opponent end the game at once by a draw rule.
pub fn allows_a_draw(history: &History, mv: Move) -> bool {
    let Ok((position, None)) = history.position.play(mv) else { return false };
    let mut later = History { position, ..history.clone() };
    later.earlier.push(history.position);
    position.legal_moves().into_iter().any(|reply| draws_at_once(&later, reply))
}
