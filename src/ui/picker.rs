//! Asking for a file's name with the system's dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::FileDialog;

use super::env::Env;
use super::words::t;
use crate::engine::Job;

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

    /// A name for a new file. It holds nothing that a user or a record wrote.
    pub fn suggestion(self) -> Option<String> {
        let now = jiff::ZonedDateTime::now();
        Some(format!("sowmill-{}.{}", now.strftime("%Y-%m-%d-%H%M"), self.extension()?))
    }

    /// Adds the ending if the name has none.
    pub fn completed(self, path: PathBuf) -> PathBuf {
        match self.extension() {
            Some(extension) if path.extension().is_none() => path.with_extension(extension),
            _ => path,
        }
    }

    pub fn ask(self, env: &Env) -> Job<Answer> {
        let dialog = FileDialog::new().set_title(self.title());
        env.job(move |_, send| {
            let began = Instant::now();
            let path = match self.suggestion() {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            };
            send(match path {
                // The dialog has asked about replacing only the name that was typed.
                Some(path) if self.completed(path.clone()).exists() => Answer::Chosen(path),
                Some(path) => Answer::Chosen(self.completed(path)),
                None if began.elapsed() < HUMAN => Answer::NoDialog,
                None => Answer::Cancelled,
            });
        })
    }
}
