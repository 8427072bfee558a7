//! What the library does to the files.

use std::path::{Path, PathBuf};

use crate::store::library::{self, Deleted};
use crate::store::{Fault, OpenError};
use crate::ui::text::faults;
use crate::ui::text::words::t;

pub enum Change {
    Rename(PathBuf, String),
    Delete(Vec<PathBuf>),
    Restore(Vec<Deleted>),
    /// Opens a folder in the system's file manager.
    Reveal(PathBuf),
}

#[derive(Default)]
pub struct Report {
    pub deleted: Vec<Deleted>,
    errors: Vec<OpenError>,
}

impl Change {
    /// It blocks. A game that fails holds up no other.
    pub fn make(self) -> Report {
        let mut deleted = Vec::new();
        let results = match self {
            Change::Rename(path, title) => vec![library::rename(&path, title.trim())],
            Change::Delete(paths) => {
                let delete = |path: &PathBuf| library::delete(path).map(|game| deleted.push(game));
                paths.iter().map(delete).collect()
            }
            Change::Restore(games) => games.iter().map(Deleted::restore).collect(),
            Change::Reveal(folder) => vec![reveal(&folder)],
        };
        Report { deleted, errors: results.into_iter().filter_map(Result::err).collect() }
    }
}

impl Report {
    /// What went wrong, if anything did.
    pub fn complaint(&self) -> Option<String> {
        let first = faults::of_file(self.errors.first()?);
        Some(match self.errors.len() {
            1 => first,
            games => format!("{}\n{first}", t!("library-failed-several", games = games)),
        })
    }
}

/// The error names the folder, so it is no dead end.
fn reveal(folder: &Path) -> Result<(), OpenError> {
    std::fs::create_dir_all(folder).map_err(|error| OpenError::new(folder, error))?;
    opener::open(folder).map_err(|error| OpenError::new(folder, Fault::System(error.to_string())))
}
