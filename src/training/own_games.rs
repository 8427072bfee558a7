//! The player's saved games, by the positions that they went through.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::civil::Date;

use super::mirror;
use super::played::PlayedGame;
use crate::engine::{Stop, Wdl};
use crate::game::Player;
use crate::rules::{BySide, Move, Outcome, Position, Side};
use crate::store::{self, FileError, Folders, InFile, library};

/// A finished game in which a person played.
#[derive(Debug)]
pub struct OwnGame {
    pub path: PathBuf,
    pub players: BySide<Player>,
    pub date: Option<Date>,
    pub outcome: Outcome,
    /// The player's side, if just one is known to be theirs.
    side: Option<Side>,
    first_mover: Side,
    /// The [`mirror::key`] of each position.
    keys: Vec<u64>,
}

/// A game in which a move was made.
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub game: Arc<OwnGame>,
    /// The player's result. In a game that is as much one person's as the other's, the mover's.
    pub result: Wdl,
}

/// It is built when it is first wanted, and lives in memory only.
#[derive(Clone, Debug, Default)]
pub struct OwnGames {
    /// Every finished game, the newest first, with the time of its file. `None` for another's.
    files: Vec<(PathBuf, SystemTime, Option<Arc<OwnGame>>)>,
    own_names: BTreeSet<String>,
}

impl OwnGame {
    /// A record from another program is the player's only if it has one of their names.
    fn read(path: &Path, own_names: &BTreeSet<String>) -> Option<OwnGame> {
        let game = store::load(path).ok()?;
        let mut played = PlayedGame::of(&game)?;
        played.recognise(own_names);
        let side = match played.sides {
            None if !game.details().tags.is_empty() => return None,
            None => None,
            Some(sides) => Side::BOTH.into_iter().find(|&side| sides[side] && !sides[!side]),
        };
        let positions = game.played().iter().map(|&id| &game.tree()[id].position);
        Some(OwnGame {
            path: path.to_owned(),
            players: game.players().clone(),
            date: game.details().date,
            outcome: game.outcome()?,
            side,
            first_mover: game.start().turn(),
            keys: positions.map(mirror::key).collect(),
        })
    }
}

impl OwnGames {
    /// The library as it now is. Only files that have changed are read. It blocks, and ends early
    /// once `stop` is set.
    pub fn updated(
        &self,
        folders: &Folders,
        own_names: &BTreeSet<String>,
        stop: &Stop,
    ) -> Result<OwnGames, FileError> {
        let mut known = HashMap::new();
        if self.own_names == *own_names {
            known.extend(self.files.iter().map(|(path, time, game)| ((path, *time), game)));
        }
        let entries = library::scan(folders).in_file(&folders.games)?.into_iter();
        let files = entries
            .take_while(|_| !stop.is_set())
            .filter(|entry| entry.summary.as_ref().is_ok_and(|summary| summary.outcome.is_some()))
            .map(|entry| {
                let game = match known.get(&(&entry.path, entry.modified)) {
                    Some(&game) => game.clone(),
                    None => OwnGame::read(&entry.path, own_names).map(Arc::new),
                };
                (entry.path, entry.modified, game)
            })
            .collect();
        Ok(OwnGames { files, own_names: own_names.clone() })
    }

    /// For each of `moves`, the games in which it or a mirror image was made in `position` or a
    /// mirror image, the newest first.
    pub fn with_moves(&self, position: &Position, moves: &[Move]) -> Vec<Vec<Occurrence>> {
        let key_after = |&mv: &Move| Some(mirror::key(&position.play(mv).ok()?.0));
        let (before, after) = (mirror::key(position), Vec::from_iter(moves.iter().map(key_after)));
        let mut found = vec![Vec::<Occurrence>::new(); moves.len()];
        for game in self.files.iter().filter_map(|(.., game)| game.as_ref()) {
            for (pair, turns) in game.keys.windows(2).zip(1..).filter(|(pair, _)| pair[0] == before)
            {
                let Some(place) = after.iter().position(|&key| key == Some(pair[1])) else {
                    continue;
                };
                if found[place].last().is_some_and(|last| Arc::ptr_eq(&last.game, game)) {
                    continue;
                }
                let mover = if turns % 2 == 1 { game.first_mover } else { !game.first_mover };
                let result = match game.outcome.winner {
                    None => Wdl::Draw,
                    Some(winner) if winner == game.side.unwrap_or(mover) => Wdl::Win,
                    Some(_) => Wdl::Loss,
                };
                found[place].push(Occurrence { game: Arc::clone(game), result });
            }
        }
        found
    }
}

/// The points out of 100 that the player made in these games, with a draw as half a win.
pub fn score(games: &[Occurrence]) -> Option<usize> {
    let halves: usize = games.iter().map(|game| (game.result.sign() + 1) as usize).sum();
    (50 * halves + games.len() / 2).checked_div(games.len())
}
