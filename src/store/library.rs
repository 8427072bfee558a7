//! The list of saved games.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::files::{check_readable, load, write_file};
use super::folders::is_game_name;
use super::index::SummaryCache;
use super::summary::shortened;
use super::{FileCause, FileError, Folders, InFile, Slot, Stamp};
use crate::formats::{self, Limit};
use crate::game::NodeId;

pub use super::scores::{Rivalry, Tally, families, family, record, rivalries};
pub use super::search::{Order, Query, RulesFilter, Standing, search};
pub use super::summary::{Entry, Summary, folded};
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
    let index = SummaryCache::load(folders);
    let mut found: Vec<(Entry, Stamp)> =
        paths.par_iter().filter_map(|path| examine(path, &index, folders)).collect();
    index.update(folders, &found);
    found.sort_by(|(a, _), (b, _)| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
    Ok(found.into_iter().map(|(entry, _)| entry).collect())
}

/// One saved game, unless its file is gone.
pub(super) fn entry(path: &Path, folders: &Folders) -> Option<Entry> {
    examine(path, &SummaryCache::default(), folders).map(|(entry, _)| entry)
}

/// `None` for a file that has gone since the folder was listed.
fn examine(path: &Path, index: &SummaryCache, folders: &Folders) -> Option<(Entry, Stamp)> {
    let metadata = fs::metadata(path).or_else(|_| fs::symlink_metadata(path)).ok()?;
    let stamp = Stamp::of(&metadata);
    let summary = match index.get(path, stamp) {
        Some(known) => Ok(known),
        None if metadata.is_file() || metadata.is_dir() || metadata.is_symlink() => {
            load(path).map(|game| Summary::of(&game))
        }
        // Waiting for a pipe would hold up all the others.
        None => Err(FileError::new(path, FileCause::Endless)),
    };
    let is_online = folders.keys_of(path).exists();
    Some((Entry { path: path.to_owned(), modified: stamp.modified, summary, is_online }, stamp))
}

/// Gives a saved game a title, unless a window has it. The file keeps its name, and its time, which
/// says when the game was last played.
///
/// The user has seen only the beginning of a very long title. If that comes back unchanged the
/// title stays, and otherwise it moves to the game's first comment.
pub fn rename(path: &Path, title: &str) -> Result<(), FileError> {
    let slot = Slot::claim(path)?;
    let mut game = load(path)?;
    let shown = shortened(game.title());
    if shown.trim() == title.trim() {
        return Ok(());
    }
    let old = std::mem::replace(&mut game.details_mut().title, title.to_owned());
    if old != shown {
        let comment = &mut game.note_mut(NodeId::ROOT).comment;
        *comment = if comment.is_empty() { old } else { format!("{old}\n{comment}") };
    }
    let before = Stamp::of(&fs::metadata(path).in_file(path)?);
    slot.write(&game)?;
    // The title is safe, whatever becomes of the time.
    let _ = backdate(&slot.path(), before);
    Ok(())
}

/// Sets a file's time to just after what it was: the index must still see that it has changed.
fn backdate(path: &Path, before: Stamp) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    file.set_modified(before.modified + Duration::from_micros(1))?;
    if file.metadata()?.modified()? == before.modified {
        file.set_modified(SystemTime::now())?;
    }
    Ok(())
}

/// Writes saved games to one PGN file. It writes nothing if one of them cannot be read, or if the
/// file would be past a limit. Gives the number of games that Sanmill cannot take whole.
pub fn export(games: &[PathBuf], target: &Path) -> Result<usize, FileError> {
    let (mut text, mut beyond) = (String::new(), 0);
    for path in games {
        let game = load(path)?;
        beyond += usize::from(formats::beyond_sanmill(&game).is_some());
        text += &formats::to_pgn(&game);
        if text.len() > Limit::Bytes.most() {
            // It is refused below, and the rest would only fill the memory.
            break;
        }
    }
    check_readable(text.as_bytes()).in_file(target)?;
    write_file(target, text.as_bytes())?;
    Ok(beyond)
}
