//! What the player can do to saved games that are not open.

use std::path::PathBuf;

use super::trash::{self, Deleted};
use super::{FileError, library};

#[derive(Clone, Debug)]
pub enum Change {
    Rename(PathBuf, String),
    Delete(Vec<PathBuf>),
    Restore(Vec<Deleted>),
}

/// What came of a [`Change`].
#[derive(Debug, Default)]
pub struct ChangeReport {
    /// The games that were deleted, so that this can be undone.
    pub deleted: Vec<Deleted>,
    pub errors: Vec<FileError>,
}

impl Change {
    /// It blocks. A game that fails holds up no other.
    pub fn apply(self) -> ChangeReport {
        let mut report = ChangeReport::default();
        match self {
            Change::Rename(path, title) => {
                report.errors.extend(library::rename(&path, title.trim()).err());
            }
            Change::Delete(paths) => {
                for path in paths {
                    match trash::delete(&path) {
                        Ok(game) => report.deleted.push(game),
                        Err(error) => report.errors.push(error),
                    }
                }
            }
            Change::Restore(games) => {
                report.errors.extend(games.iter().filter_map(|game| game.restore().err()));
            }
        }
        report
    }
}
