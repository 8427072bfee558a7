//! Asking for a file's name, and then using it.

use std::path::{Path, PathBuf};

use super::file_naming::SaveSubject;
use super::state::App;
use crate::document::{Document, FileRequest};
use crate::game::Match;
use crate::ui::dialogs::Browser;
use crate::ui::shell::action::{Action, Export};
use crate::ui::system::picker::{FileAnswer, FileQuestion, Purpose, stem_for_players};
use crate::ui::text::words::t;

impl App {
    /// The position that is being set up, as a game.
    pub(super) fn set_up_game(&self) -> Option<Match> {
        if !self.screen.edits_position() {
            return None;
        }
        self.screen.board()?.position().ok().map(Match::new)
    }

    pub(super) fn ask_file_to_open(&mut self) {
        self.ask_for_name(Purpose::Open, None);
    }

    /// Asks where the game or the set-up on the screen is to be saved.
    pub(super) fn ask_where_to_save(&mut self, purpose: Purpose) {
        let subject = match self.set_up_game() {
            Some(game) => SaveSubject::Other(Export::Game(Box::new(game))),
            None => SaveSubject::CurrentGame,
        };
        self.ask_for_name(purpose, Some(subject));
    }

    pub(super) fn ask_where_to_export(&mut self, export: Export) {
        let purpose = match export {
            Export::Game(_) | Export::SavedGames { .. } => Purpose::ExportPgn,
            Export::Picture(..) => Purpose::SavePicture,
            Export::Worksheet(_) => Purpose::SaveWorksheet,
        };
        self.ask_for_name(purpose, Some(SaveSubject::Other(export)));
    }

    fn ask_for_name(&mut self, purpose: Purpose, subject: Option<SaveSubject>) {
        if self.naming.system_dialog.is_some() {
            return;
        }
        let document = self.games.document();
        let names = match &subject {
            Some(SaveSubject::Other(Export::SavedGames { players, .. })) => players.clone(),
            _ => document
                .map(|document| document.game().players().0.clone().map(|player| player.name)),
        };
        let file = document.and_then(Document::file);
        let stem = match purpose {
            Purpose::SaveWorksheet => t!("worksheet-file"),
            _ => stem_for_players(&names.unwrap_or_default()),
        };
        let mut question =
            FileQuestion::new(purpose, file, stem, self.naming.last_folder.as_deref());
        if purpose == Purpose::SaveAs
            && document.is_some_and(Document::owns_file)
            && let Some(name) = file.and_then(Path::file_name)
        {
            question.name = name.to_string_lossy().into_owned();
        }
        self.naming.subject = subject;
        if self.env.settings.system_dialogs {
            let ask = question.to_system(&self.window.parent);
            self.naming.system_dialog = Some((question, self.env.job(move |_, _| ask())));
        } else {
            self.open_dialog(Browser::new(question, &self.env));
        }
    }

    pub(super) fn poll_system_dialog(&mut self) {
        let Some((question, job)) = &mut self.naming.system_dialog else { return };
        let Some(answer) = job.poll(drop) else { return };
        let question = question.clone();
        self.naming.system_dialog = None;
        match answer {
            Ok(FileAnswer::Chosen(path)) => self.use_file(question.purpose, path),
            Ok(FileAnswer::Taken(path)) => {
                self.open_dialog(Browser::replacing(question.purpose, path, &self.env));
            }
            Ok(FileAnswer::Cancelled) => self.naming.subject = None,
            Ok(FileAnswer::NoDialog) | Err(_) => {
                self.open_dialog(Browser::new(question, &self.env))
            }
        }
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.naming.last_folder =
            path.parent().filter(|folder| folder.is_dir()).map(Path::to_owned);
        match (purpose, self.naming.subject.take()) {
            (Purpose::Open, _) => self.env.actions.push(Action::open_file(path)),
            (_, Some(SaveSubject::Other(export))) => {
                self.files.export(export, path, &self.workers.saver)
            }
            (Purpose::SaveAs, _) => self.env.actions.push(Action::File(FileRequest::SaveAs(path))),
            (Purpose::ExportPgn, _) => {
                self.env.actions.push(Action::File(FileRequest::Export(path)))
            }
            (Purpose::SavePicture | Purpose::SaveWorksheet, _) => {}
        }
    }
}
