//! What the library does to the files.

use std::path::PathBuf;

use crate::store::OpenError;
use crate::store::library::{self, Deleted};
use crate::ui::text::faults;
use crate::ui::text::words::t;

pub enum Change {
    Rename(PathBuf, String),
    Delete(Vec<PathBuf>),
    Restore(Vec<Deleted>),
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
