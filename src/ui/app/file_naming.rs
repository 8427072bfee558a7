//! What the app remembers while a file is being named.

use std::path::PathBuf;

use crate::game::Match;
use crate::jobs::Job;
use crate::ui::shell::action::Export;
use crate::ui::system::picker::{FileAnswer, FileQuestion};

/// What is to be written once the file has a name. Play goes on meanwhile.
pub enum SaveSubject {
    /// The game on the screen, as it is when the name comes.
    CurrentGame,
    Other(Export),
}

#[derive(Default)]
pub struct FileNaming {
    pub system_dialog: Option<(FileQuestion, Job<FileAnswer>)>,
    pub subject: Option<SaveSubject>,
    /// Where a file was last named.
    pub last_folder: Option<PathBuf>,
}

impl FileNaming {
    /// The game on the screen is being replaced. If it is waiting for a name, it is still what will
    /// be saved.
    pub fn remember_closed_game(&mut self, game: Match) {
        if let Some(SaveSubject::CurrentGame) = self.subject {
            self.subject = Some(SaveSubject::Other(Export::Game(Box::new(game))));
        }
    }
}
