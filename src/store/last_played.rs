//! The game that "Continue" brings back. It is read from the disk each time and written with each
//! move, as any window may have played last.

use std::path::{Path, PathBuf};

use super::{FileError, Folders, Settings, settings};

/// The saved game that was last played.
pub fn last_played(folders: &Folders) -> Option<PathBuf> {
    Settings::peek(folders).last_game.map(|name| folders.games.join(name))
}

/// Makes a saved game the one that [`last_played`] gives.
pub fn set_last_played(saved: &Path, folders: &Folders) -> Result<(), FileError> {
    let before = Settings::peek(folders);
    let last_game = saved.file_name().and_then(|name| name.to_str()).map(str::to_owned);
    if before.last_game == last_game {
        return Ok(());
    }
    settings::store(folders, &[(before.clone(), Settings { last_game, ..before })])
}
