//! Playing by mail: a pasted text may be a later version of a saved game, or an earlier one.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::formats::{self, Imported, PastedMove, ReadError};
use crate::game::{Kind, Match, Player};
use crate::rules::{BySide, Side, Variant};
use crate::store::library::{self, Summary, folded};
use crate::store::{self, Folders};

/// How a pasted game relates to a saved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// It has more moves, an ending or notes that the saved game lacks.
    Later,
    /// The saved game has all that it has.
    Known,
}

/// The saved game that a pasted one is a version of.
pub struct Counterpart {
    pub path: PathBuf,
    pub saved: Match,
    pub relation: Relation,
}

/// Whether two records are versions of one game. Their moves may be alike by chance, so the players
/// must be the same too.
pub fn relation(saved: &Match, pasted: &Match) -> Option<Relation> {
    let dates = saved.date().zip(pasted.date());
    let rounds = [saved, pasted].map(|game| game.details().tag("Round"));
    if saved.kind() != pasted.kind()
        || !are_same_players(saved.players(), pasted.players())
        || dates.is_some_and(|(ours, theirs)| ours != theirs)
        || (rounds.iter().all(|round| !round.is_empty()) && rounds[0] != rounds[1])
    {
        return None;
    }
    if saved.includes(pasted) {
        // A few first moves with no names and no date could be of any game.
        let is_identified = has_names(saved) || dates.is_some() || saved.turns() == pasted.turns();
        return is_identified.then_some(Relation::Known);
    }
    if saved.turns() > pasted.turns() && saved.continues(pasted) && has_names(saved) {
        return Some(Relation::Known);
    }
    (saved.is_under_way() && saved.turns() > 0 && pasted.continues(saved))
        .then_some(Relation::Later)
}

/// Whether both players have names, so that the game is known by more than its moves.
pub fn has_names(game: &Match) -> bool {
    game.players().0.iter().all(|player| !player.name.trim().is_empty())
}

/// An empty name matches no name, and the computer matches no person.
fn are_same_players(ours: &BySide<Player>, theirs: &BySide<Player>) -> bool {
    Side::BOTH.into_iter().all(|side| {
        ours[side].level == theirs[side].level
            && folded(ours[side].name.trim()) == folded(theirs[side].name.trim())
    })
}

/// Splits a mail into what the sender wrote at its top, and the rest from the first quoted line or
/// PGN tag on. Not every mail program marks a quotation.
fn split_mail(text: &str) -> (&str, &str) {
    let begins_record = |line: &str| {
        let line = line.trim_start();
        line.starts_with('>') || (line.starts_with('[') && line.contains('"'))
    };
    text.split_at(
        text.split_inclusive('\n').take_while(|line| !begins_record(line)).map(str::len).sum(),
    )
}

/// The move, if a text has only one, and quotes no game that it would belong to.
pub fn lone_move(text: &str) -> Option<PastedMove> {
    let (top, rest) = split_mail(text);
    let mv = formats::read_move(top)?;
    let has_tags = rest.trim_start().starts_with('[');
    (!has_tags && quoted_game(rest).is_none()).then_some(mv)
}

/// The game in the lower part of a mail. A quoted single move is none.
fn quoted_game(text: &str) -> Option<Imported> {
    let [Ok(quoted)] = <[_; 1]>::try_from(latest_versions(text).ok()?).ok()? else { return None };
    let is_record =
        quoted.game.turns() > 1 || quoted.game.date().is_some() || has_names(&quoted.game);
    (is_record && quoted.game.is_under_way()).then_some(quoted)
}

/// The games of a mail. A single move above a quoted game is added to that game, or else refused.
pub(super) fn read(text: &str) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let (top, rest) = split_mail(text);
    if let Some(reply) = formats::read_move(top)
        && let Some(mut quoted) = quoted_game(rest)
    {
        reply.play_in(&mut quoted.game)?;
        return Ok(vec![Ok(quoted)]);
    }
    latest_versions(text)
}

/// The games of a text. Of a game whose earlier versions are quoted, only the latest is left.
fn latest_versions(text: &str) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let mut games = formats::read(text.as_bytes())?;
    let is_quote = text.lines().any(|line| line.trim_start().starts_with('>'));
    if let Ok(versions) = games.iter().map(Result::as_ref).collect::<Result<Vec<&Imported>, _>>()
        && let Some(latest) =
            (0..versions.len()).rev().max_by_key(|&place| versions[place].game.turns())
        && (is_quote || latest == 0)
        && versions.iter().all(|earlier| is_version_of(&earlier.game, &versions[latest].game))
    {
        return Ok(vec![games.swap_remove(latest)]);
    }
    Ok(games)
}

fn is_version_of(earlier: &Match, latest: &Match) -> bool {
    std::ptr::eq(earlier, latest)
        || (earlier.outcome().is_none()
            && latest.continues(earlier)
            && are_same_players(earlier.players(), latest.players()))
}

/// The saved game that a pasted one is a version of. Of several it is one that the paste adds to, and
/// then the one with most moves.
/// Only its line adds to a game with a distant friend, so those are passed over.
pub(super) fn find_counterpart(pasted: &Imported, folders: &Folders) -> Option<Counterpart> {
    let mut readings: HashMap<Variant, Option<Match>> = HashMap::new();
    let mut candidates = Vec::new();
    for entry in library::scan(folders).ok()? {
        if let Ok(summary) = entry.summary
            && !entry.is_online
            && are_same_players(&summary.players, pasted.game.players())
        {
            let variant = summary.position.variant();
            let reading = readings.entry(variant).or_insert_with(|| under_rules(pasted, variant));
            if reading.as_ref().is_some_and(|pasted| may_be_version(&summary, pasted)) {
                candidates.push((summary.turns, entry.path));
            }
        }
    }
    candidates.sort_by_key(|&(turns, _)| std::cmp::Reverse(turns));
    let mut counterparts = candidates.into_iter().filter_map(|(_, path)| {
        let saved = store::load(&path).ok()?;
        let relation = relation(&saved, readings.get(&saved.variant())?.as_ref()?)?;
        Some(Counterpart { path, saved, relation })
    });
    let adds = |counterpart: &Counterpart| counterpart.relation == Relation::Later;
    let longest = counterparts.next()?;
    Some(if adds(&longest) { longest } else { counterparts.find(adds).unwrap_or(longest) })
}

/// A record that names no rules can be of any that allow its moves.
fn under_rules(pasted: &Imported, variant: Variant) -> Option<Match> {
    if pasted.game.variant() == variant {
        Some(pasted.game.clone())
    } else if pasted.guessed_preset {
        pasted.game.under_rules(variant)
    } else {
        None
    }
}

/// What can be told without opening the saved game.
fn may_be_version(saved: &Summary, pasted: &Match) -> bool {
    match pasted.played().get(saved.turns) {
        Some(&id) => pasted.tree()[id].position == saved.position,
        None => saved.kind == Kind::Game && (has_names(pasted) || pasted.date().is_some()),
    }
}
