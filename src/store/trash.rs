//! Deleting a saved game so that it can be brought back, by hand even after a crash.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::lock::Lock;
use super::{FileCause, FileError, Folders, InFile};

/// The folder among the saved games in which deleted ones wait, each as `SECONDS_NAME`.
const FOLDER: &str = "deleted";
const KEPT_SECONDS: i64 = 30 * 24 * 60 * 60;

/// A game that was deleted. Dropping this changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    path: PathBuf,
    kept: PathBuf,
}

/// Takes a file out of the saved games, unless a window has it. It is kept for thirty days.
pub fn delete(path: &Path) -> Result<Deleted, FileError> {
    let kept = place(path);
    shift(path, path, &kept)?;
    Ok(Deleted { path: path.to_owned(), kept })
}

/// Puts a copy of a saved game among the deleted ones, before it is replaced by a poorer version.
pub fn keep_as_deleted(path: &Path) -> Result<(), FileError> {
    let kept = place(path);
    kept.parent().map_or(Ok(()), fs::create_dir_all).in_file(path)?;
    fs::copy(path, kept).map(drop).in_file(path)
}

fn place(path: &Path) -> PathBuf {
    let mut name = OsString::from(format!("{}_", Timestamp::now().as_second()));
    name.push(path.file_name().unwrap_or_default());
    path.with_file_name(FOLDER).join(name)
}

impl Deleted {
    /// Where the game was.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Puts the game back.
    pub fn restore(&self) -> Result<(), FileError> {
        shift(&self.path, &self.kept, &self.path)
    }
}

/// Moves a file while `game` is locked, and never over another.
fn shift(game: &Path, from: &Path, to: &Path) -> Result<(), FileError> {
    let _lock = Lock::take(game)?;
    fs::symlink_metadata(from).in_file(game)?;
    if fs::symlink_metadata(to).is_ok() {
        return Err(FileError::new(game, FileCause::Busy));
    }
    to.parent().map_or(Ok(()), fs::create_dir_all).in_file(game)?;
    fs::rename(from, to).in_file(game)
}

/// Removes for good what was deleted long ago, with its link and its keys.
pub(super) fn purge(folders: &Folders) {
    let oldest = Timestamp::now().as_second() - KEPT_SECONDS;
    for entry in fs::read_dir(folders.games.join(FOLDER)).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some((seconds, game)) = name.split_once('_')
            && seconds.len() >= 10
            && seconds.parse().is_ok_and(|time: i64| time < oldest)
            && fs::remove_file(entry.path()).is_ok()
            && !folders.games.join(game).exists()
        {
            for companion in [folders.link_of(game.as_ref()), folders.keys_of(game.as_ref())] {
                let _ = fs::remove_file(companion);
            }
        }
    }
}
