//! Asking for a file's name with the system's dialog.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::ui::text::words::t;

/// Where there is no dialog, rfd answers as for Cancel, but sooner than a person could.
const HUMAN: Duration = Duration::from_millis(900);

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Import,
    SaveAs,
    ExportPgn,
    SavePicture,
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

impl Purpose {
    pub fn title(self) -> String {
        match self {
            Purpose::Open => t!("pick-open"),
            Purpose::Import => t!("pick-import"),
            Purpose::SaveAs => t!("pick-save"),
            Purpose::ExportPgn => t!("pick-export"),
            Purpose::SavePicture => t!("pick-picture"),
        }
    }

    /// The ending of the file to write, or `None` if one is to be read.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Purpose::Open | Purpose::Import => None,
            Purpose::SaveAs => Some("ron"),
            Purpose::ExportPgn => Some("pgn"),
            Purpose::SavePicture => Some("png"),
        }
    }

    /// Adds the ending if the name has none.
    pub fn completed(self, path: PathBuf) -> PathBuf {
        match self.extension() {
            Some(extension) if path.extension().is_none() => path.with_extension(extension),
            _ => path,
        }
    }
}

/// What a file dialog asks, and where it starts.
#[derive(Clone)]
pub struct Question {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    /// The name that is proposed for a file to write.
    pub name: String,
}

impl Question {
    /// `file` is the game's own, and `last` the folder in which a file was last named.
    pub fn new(purpose: Purpose, file: Option<&Path>, last: Option<&Path>) -> Question {
        let own = file.and_then(Path::parent).filter(|folder| folder.is_dir());
        let folder = match purpose {
            Purpose::SaveAs => own,
            Purpose::ExportPgn | Purpose::SavePicture => own.or(last),
            Purpose::Open | Purpose::Import => last.or(own),
        };
        // A new name holds nothing that a record wrote.
        let stem = file.and_then(Path::file_stem).map_or_else(
            || jiff::ZonedDateTime::now().strftime("sowmill-%Y-%m-%d-%H%M").to_string(),
            |stem| stem.to_string_lossy().into_owned(),
        );
        let name = purpose.extension().map(|ending| format!("{stem}.{ending}")).unwrap_or_default();
        Question { purpose, folder: folder.map(Path::to_owned).or_else(documents), name }
    }

    /// The call that puts the question in the system's dialog. It blocks.
    pub fn to_system(&self) -> impl FnOnce() -> Answer + Send + use<> {
        let Question { purpose, folder, name } = self.clone();
        let mut dialog = FileDialog::new().set_title(purpose.title());
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        move || {
            let began = Instant::now();
            let path = match purpose.extension() {
                Some(_) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            };
            match path {
                // The dialog has asked about replacing only the name that was typed.
                Some(path) if purpose.completed(path.clone()).exists() => Answer::Chosen(path),
                Some(path) => Answer::Chosen(purpose.completed(path)),
                None if began.elapsed() < HUMAN => Answer::NoDialog,
                None => Answer::Cancelled,
            }
        }
    }
}

/// The user's folder for documents, or else the home folder.
fn documents() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    let usual = user.home_dir().join("Documents");
    let folders = [user.document_dir(), Some(&usual), Some(user.home_dir())];
    folders.into_iter().flatten().find(|folder| folder.is_dir()).map(Path::to_owned)
}
