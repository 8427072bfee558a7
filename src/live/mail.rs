//! Playing by mail: a pasted text may be the next move, or a longer version of a saved game.

use std::cmp::Reverse;
use std::path::PathBuf;

use crate::game::Match;
use crate::net::Contact;
use crate::rules::{Move, MoveError, Position, Side};
use crate::store::library::{self, Summary};
use crate::store::{self, Folders};

/// The move, if the text is just one of this game, with or without its number.
pub fn lone_move(text: &str, position: &Position) -> Option<Result<Move, MoveError>> {
    let word = text.trim().trim_start_matches(|c: char| c.is_ascii_digit() || ".… ".contains(c));
    let legal = |mv| position.play(mv).map(|_| mv);
    Some(position.parse_move(word.trim_end_matches(['.', '!', '?'])).and_then(legal))
        .filter(|read| *read != Err(MoveError::Syntax))
}

/// The longest unfinished saved game that `pasted` goes on from. Only its line adds to a game with
/// a distant friend.
pub(super) fn earlier_version(pasted: &Match, folders: &Folders) -> Option<(PathBuf, Match)> {
    let entries = library::scan(folders).ok()?.into_iter();
    let mut likely: Vec<(usize, PathBuf)> = entries
        .filter_map(|entry| Some((entry.summary.ok()?, entry.path)))
        .filter(|(saved, path)| may_precede(saved, pasted) && !Contact::exists(path, folders))
        .map(|(saved, path)| (saved.turns, path))
        .collect();
    likely.sort_by_key(|&(turns, _)| Reverse(turns));
    likely.into_iter().find_map(|(_, path)| {
        let saved = store::load(&path).ok().filter(|saved| pasted.continues(saved))?;
        Some((path, saved))
    })
}

/// Two names for one side mean two games, however alike their moves.
fn may_precede(saved: &Summary, pasted: &Match) -> bool {
    let same_player = |side| {
        let [ours, theirs] = [&saved.players[side], pasted.player(side)].map(|it| it.name.trim());
        ours.is_empty() || theirs.is_empty() || ours.to_lowercase() == theirs.to_lowercase()
    };
    let goes_on = saved.turns < pasted.turns() || pasted.outcome().is_some();
    let reached = pasted.played().get(saved.turns).map(|&id| pasted.tree()[id].position);
    saved.outcome.is_none()
        && saved.turns > 0
        && goes_on
        && reached == Some(saved.position)
        && Side::BOTH.into_iter().all(same_player)
}
