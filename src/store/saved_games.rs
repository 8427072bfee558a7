//! The saved games for those who only read them.

use std::path::PathBuf;

use super::library::{self, Entry};
use super::{FileError, Folders, InFile, PendingWrites, last_played};

/// A read-only view of the saved games. Its calls wait for the moves that are being saved, so use
/// it on a thread.
#[derive(Clone)]
pub struct SavedGames {
    folders: Folders,
    pending: PendingWrites,
}

impl SavedGames {
    pub fn new(folders: Folders, pending: PendingWrites) -> SavedGames {
        SavedGames { folders, pending }
    }

    /// Where they are, to show to the player.
    pub fn folder(&self) -> PathBuf {
        self.folders.games.clone()
    }

    /// All saved games, the one last changed first.
    pub fn scan(&self) -> Result<Vec<Entry>, FileError> {
        self.pending.barrier().wait();
        library::scan(&self.folders).in_file(&self.folders.games)
    }

    /// Whether any game has been played, and the last one if it is still there.
    pub fn last_played(&self) -> (bool, Option<Entry>) {
        self.pending.barrier().wait();
        let path = last_played(&self.folders);
        (path.is_some(), path.and_then(|path| library::entry(&path, &self.folders)))
    }
}
