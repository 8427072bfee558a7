//! The list of saved games.

use std::collections::HashMap;
use std::fs::{self};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;

use super::files::first_game;
use super::folders::is_game_name;
use super::index::Index;
use super::slot::{Stamp, stamp};
use super::{Fault, Folders, OpenError, Slot};
use crate::game::{Level, Match, Player};
use crate::rules::{BySide, Game, Outcome, Position, Side};

pub use super::trash::{Deleted, delete};

/// One file among the saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// What the file holds, or why it cannot be opened.
    pub summary: Result<Summary, Fault>,
}

/// What the list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The position as the match stands.
    pub position: Position,
    pub players: BySide<Player>,
    pub title: String,
    pub date: Option<Date>,
    pub outcome: Option<Outcome>,
    /// The turns played.
    pub turns: usize,
    /// Whether it began from another position than the usual start.
    pub set_up: bool,
}

impl Summary {
    pub fn of(game: &Match) -> Summary {
        Summary {
            position: game.position(),
            players: BySide::from_fn(|side| game.player(side).clone()),
            title: game.details().title.clone(),
            date: game.details().date,
            outcome: game.outcome(),
            turns: game.played().len() - 1,
            set_up: game.start() != game.variant().start(),
        }
    }
}

/// All saved games, the one last changed first. It blocks, so call it on a thread.
pub fn scan(folders: &Folders) -> io::Result<Vec<Entry>> {
    let listing = match fs::read_dir(&folders.games) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other?,
    };
    let mut paths: Vec<PathBuf> =
        listing.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.file_name().is_some_and(is_game_name));
    let index = Index::load(folders);
    let mut found = in_parallel(&paths, |path| examine(path, &index));
    index.update(folders, &found);
    found.sort_by(|(a, _), (b, _)| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
    Ok(found.into_iter().map(|(entry, _)| entry).collect())
}

/// On threads of its own: in rayon's pool the list would wait for the endgame tables.
fn in_parallel<T: Send>(paths: &[PathBuf], work: impl Fn(&Path) -> Option<T> + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let run = |share: &[PathBuf]| share.iter().filter_map(|path| work(path)).collect::<Vec<T>>();
    std::thread::scope(|scope| {
        let threads: Vec<std::thread::ScopedJoinHandle<'_, Vec<T>>> = paths
            .chunks(paths.len().div_ceil(cores).max(64))
            .map(|share| scope.spawn(move || run(share)))
            .collect();
        let joined = threads.into_iter().map(std::thread::ScopedJoinHandle::join);
        joined.flat_map(|share| share.unwrap_or_else(|e| std::panic::resume_unwind(e))).collect()
    })
}

/// `None` for a file that has gone since the folder was listed.
fn examine(path: &Path, index: &Index) -> Option<(Entry, Stamp)> {
    let metadata = fs::metadata(path).or_else(|_| fs::symlink_metadata(path)).ok()?;
    let stamp = stamp(&metadata);
    let summary = match index.get(path, stamp) {
        Some(known) => Ok(known),
        None if metadata.is_file() || metadata.is_dir() || metadata.is_symlink() => {
            first_game(path).map(|game| Summary::of(&game))
        }
        // Waiting for a pipe would hold up all the others.
        None => Err(Fault::Endless),
    };
    Some((Entry { path: path.to_owned(), modified: stamp.1, summary }, stamp))
}

/// Gives a saved game a title, unless a window has it. The file keeps its name.
pub fn rename(path: &Path, title: &str) -> Result<(), OpenError> {
    let slot = Slot::claim(path)?;
    let renamed = first_game(path).and_then(|mut game| {
        game.details_mut().title = title.to_owned();
        slot.write(&game)
    });
    renamed.map_err(|cause| OpenError::new(path, cause))
}

/// How a person has fared against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// A person's finished games from the usual start against each level, the weakest first, all eight.
pub fn record(entries: &[Entry], game: Game) -> Vec<(Level, Tally)> {
    let mut tallies = HashMap::new();
    let summaries = entries.iter().filter_map(|entry| entry.summary.as_ref().ok());
    for summary in summaries.filter(|summary| summary.position.game() == game && !summary.set_up) {
        let (person, level) = match summary.players.0.each_ref().map(|p| p.level) {
            [None, Some(level)] => (Side::First, level),
            [Some(level), None] => (Side::Second, level),
            _ => continue,
        };
        let tally: &mut Tally = tallies.entry(level).or_default();
        match summary.outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == person => tally.wins += 1,
            Some(Some(_)) => tally.losses += 1,
            Some(None) => tally.draws += 1,
            None => {}
        }
    }
    Level::all().map(|level| (level, tallies.remove(&level).unwrap_or_default())).collect()
}
