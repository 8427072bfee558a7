//! Playing by mail: a pasted text may be the next move, or a longer version of a saved game.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use crate::formats::Imported;
use crate::game::Match;
use crate::net::Contact;
use crate::rules::{Move, MoveError, Position, Side, Variant};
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
pub(super) fn earlier_version(pasted: &Imported, folders: &Folders) -> Option<(PathBuf, Match)> {
    let mut readings = HashMap::new();
    let mut likely = Vec::new();
    for entry in library::scan(folders).ok()? {
        let Ok(saved) = entry.summary else { continue };
        let variant = saved.position.variant();
        let reading = readings.entry(variant).or_insert_with(|| under(pasted, variant));
        if reading.as_ref().is_some_and(|pasted| may_precede(&saved, pasted))
            && !Contact::exists(&entry.path, folders)
        {
            likely.push((saved.turns, entry.path));
        }
    }
    likely.sort_by_key(|&(turns, _)| Reverse(turns));
    likely.into_iter().find_map(|(_, path)| {
        let saved = store::load(&path).ok()?;
        readings.get(&saved.variant())?.as_ref()?.continues(&saved).then_some((path, saved))
    })
}

/// A record under these rules. One that names none can be of any that allow its moves.
fn under(Imported { game, guessed_preset, .. }: &Imported, variant: Variant) -> Option<Match> {
    if game.variant() == variant {
        return Some(game.clone());
    }
    let start = variant.parse_position(&game.start().to_string()).ok().filter(|_| *guessed_preset);
    let mut twin = Match::new(start?);
    twin.set_players(game.players().clone());
    twin.catch_up(game);
    (twin.turns() == game.turns()).then_some(twin)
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
