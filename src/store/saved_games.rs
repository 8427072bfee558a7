//! The saved games for those who only read them.

use std::path::{Path, PathBuf};

use super::{FileError, Folders, InFile, last_played, library, load};
use crate::game::Match;

/// A read-only view of the saved games. Its calls block, so use it on a thread.
pub struct SavedGames(Folders);

impl SavedGames {
    pub fn new(folders: &Folders) -> SavedGames {
        SavedGames(folders.clone())
    }

    /// All saved games, the one last changed first.
    pub fn scan(&self) -> Result<Vec<library::Entry>, FileError> {
        library::scan(&self.0).in_file(&self.0.games)
    }

    /// The saved game that was last played.
    pub fn last_played(&self) -> Option<PathBuf> {
        last_played(&self.0)
    }

    pub fn load(&self, saved: &Path) -> Result<Match, FileError> {
        load(saved)
    }

    /// Whether a saved game still has the keys of an online game.
    pub fn is_online(&self, saved: &Path) -> bool {
        self.0.keys_of(saved).exists()
    }
}
