//! The list of saved games.

use std::collections::HashMap;
use std::fs::{self};
use std::io;
use std::path::{Path, PathBuf};

use super::files::first_game;
use super::folders::is_game_name;
use super::index::Index;
use super::summary::shortened;
use super::{Fault, Folders, OpenError, Slot, Stamp};
use crate::game::{Level, NodeId};
use crate::rules::{Game, Side, Variant};

pub use super::summary::{Entry, Summary};
pub use super::trash::{Deleted, delete, keep_as_deleted};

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
    let stamp = Stamp::of(&metadata);
    let summary = match index.get(path, stamp) {
        Some(known) => Ok(known),
        None if metadata.is_file() || metadata.is_dir() || metadata.is_symlink() => {
            first_game(path).map(|game| Summary::of(&game))
        }
        // Waiting for a pipe would hold up all the others.
        None => Err(Fault::Endless),
    };
    Some((Entry { path: path.to_owned(), modified: stamp.modified, summary }, stamp))
}

/// Gives a saved game a title, unless a window has it. The file keeps its name.
///
/// The user has seen only the beginning of a very long title. If that comes back unchanged the
/// title stays, and otherwise it moves to the game's first comment.
pub fn rename(path: &Path, title: &str) -> Result<(), OpenError> {
    let slot = Slot::claim(path)?;
    let renamed = first_game(path).and_then(|mut game| {
        let shown = shortened(game.title());
        if shown.trim() == title.trim() {
            return Ok(());
        }
        let old = std::mem::replace(&mut game.details_mut().title, title.to_owned());
        if old != shown {
            let comment = &mut game.note_mut(NodeId::ROOT).comment;
            *comment = if comment.is_empty() { old } else { format!("{old}\n{comment}") };
        }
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

/// The game that some rules belong to: Whyo is one of its own, and Mølle is one under all rules.
pub fn family(variant: Variant) -> Variant {
    if variant.sowing_rules().is_some() { variant } else { variant.game().default_variant() }
}

/// Every [`family`].
pub fn families() -> Vec<Variant> {
    let all = Game::ALL.into_iter().flat_map(Game::named_variants);
    all.filter(|&variant| family(variant) == variant).collect()
}

/// A person's finished games from the usual start against each level, the weakest first, all eight.
/// It counts the games of one [`family`].
pub fn record(entries: &[Entry], variant: Variant) -> Vec<(Level, Tally)> {
    let mut tallies = HashMap::new();
    let summaries = entries.iter().filter_map(|entry| entry.summary.as_ref().ok());

    let counts = |summary: &&Summary| {
        family(summary.position.variant()) == family(variant) && !summary.set_up
    };
    for summary in summaries.filter(counts) {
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
