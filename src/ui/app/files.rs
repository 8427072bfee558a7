//! Naming files, writing them, and telling the player how that went.

use std::path::{Path, PathBuf};

use super::state::{App, Subject, Write};
use crate::game::Match;
use crate::live::opening::{self, Content, Source};
use crate::live::{FileEvent, FileRequest};
use crate::store::{Fault, OpenError, has_extension, library, link};
use crate::ui::dialogs::{Browser, Changed, Picture};
use crate::ui::shell::action::{Action, Destination, Export, Intent, Message};
use crate::ui::system::picker::{Answer, Purpose, Question};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

impl App {
    /// The position that is being set up, as a game.
    pub(super) fn set_up_game(&self) -> Option<Match> {
        let board = self.screen.board().filter(|_| self.screen.edits_position())?;
        board.position().ok().map(Match::new)
    }

    /// Asks for a file's name.
    pub(super) fn pick(&mut self, purpose: Purpose) {
        let subject = matches!(purpose, Purpose::SaveAs | Purpose::ExportPgn).then(|| {
            self.set_up_game().map_or(Subject::Live, |game| Subject::Other(Box::new(game)))
        });
        self.pick_for(purpose, subject);
    }

    /// Offers a picture of the board as it is now.
    pub(super) fn offer_picture(&mut self) {
        if let Some(diagram) = self.screen.board().map(|board| board.diagram()) {
            self.ask(Picture::new(diagram, &self.env));
        }
    }

    pub(super) fn export(&mut self, export: Export) {
        let purpose = match export {
            Export::Games(_) => Purpose::ExportPgn,
            Export::Picture(..) => Purpose::SavePicture,
        };
        self.pick_for(purpose, Some(Subject::Export(export)));
    }

    fn pick_for(&mut self, purpose: Purpose, subject: Option<Subject>) {
        if self.picking.is_some() {
            return;
        }
        self.subject = subject;
        let file = self.live.as_ref().and_then(|live| live.document.file());
        let mut question = Question::new(purpose, file, self.env.last_folder.as_deref());
        if purpose == Purpose::SaveAs
            && self.live.as_ref().is_some_and(|live| live.document.owns_file())
        {
            question.name =
                file.and_then(Path::file_name).unwrap_or_default().to_string_lossy().into();
        }
        if self.env.settings.system_dialogs {
            let ask = question.to_system(&self.window.parent);
            self.picking = Some((question, self.env.job(move |_, _| ask())));
        } else {
            self.ask(Browser::new(question, &self.env));
        }
    }

    pub(super) fn hear_picker(&mut self) {
        let Some(end) = self.picking.as_mut().and_then(|(_, job)| job.poll(drop)) else { return };
        let Some((question, _)) = self.picking.take() else { return };
        match end {
            Ok(Answer::Chosen(path)) => self.use_file(question.purpose, path),
            Ok(Answer::Taken(path)) => {
                self.ask(Browser::replacing(question.purpose, path, &self.env));
            }
            Ok(Answer::Cancelled) => self.subject = None,
            Ok(Answer::NoDialog) | Err(_) => self.ask(Browser::new(question, &self.env)),
        }
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.env.last_folder = path.parent().filter(|folder| folder.is_dir()).map(Path::to_owned);
        match (purpose, self.subject.take()) {
            (Purpose::Open, _) => self.env.actions.push(Action::open_file(path)),
            (Purpose::Import, _) => self.open(Source::file(path), Intent::Import),
            (_, Some(Subject::Export(export))) => self.write_export(export, path),
            (Purpose::SavePicture, _) => {}
            (Purpose::SaveAs | Purpose::ExportPgn, Some(Subject::Other(game))) => {
                let as_pgn = has_extension(&path, "pgn")
                    || purpose == Purpose::ExportPgn && !has_extension(&path, "ron");
                let target = path.clone();
                let export = move |_: &_| link::export(&game, &target, as_pgn).map(drop);
                self.writes.push((Write::File(path), self.env.workers.saver.run(export)));
            }
            (Purpose::SaveAs, _) => self.env.actions.push(Action::File(FileRequest::SaveAs(path))),
            (Purpose::ExportPgn, _) => {
                self.env.actions.push(Action::File(FileRequest::Export(path)))
            }
        }
    }

    fn write_export(&mut self, export: Export, path: PathBuf) {
        let (saver, target) = (&self.env.workers.saver, path.clone());
        match export {
            Export::Games(games) => {
                let count = games.len();
                let job = saver.run(move |_| Ok(library::export(&games, &target)));
                self.exports.push((path, count, job));
            }
            Export::Picture(diagram, width) => {
                let png = move || diagram.png(width).map_err(|e| Fault::System(e.to_string()));
                self.writes.push((Write::File(path), saver.write(target, png)));
            }
        }
    }

    fn hear_exports(&mut self) {
        while let Some(end) = self.exports.first_mut().and_then(|(.., job)| job.poll(drop)) {
            let (path, games, _) = self.exports.remove(0);
            let end = end.unwrap_or_else(|crash| Err(crash.into()));
            match end.unwrap_or_else(|fault| Err(OpenError::new(&path, fault))) {
                Ok(beyond) => {
                    let file = path.to_string_lossy();
                    self.env.notify(t!("notice-exported", games = games, file = file));
                    self.env.notify_also((beyond > 0).then(|| t!("sanmill-games", games = beyond)));
                }
                Err(error) => self.hear_document(FileEvent::SaveFailed(error)),
            }
        }
    }

    pub(super) fn hear_document(&mut self, event: FileEvent) {
        self.env.ctx.request_repaint();
        // The player would not have left without that save.
        self.leaving.take_if(|_| event.is_setback());
        match event {
            // A notice that is already there says more.
            FileEvent::Copied if self.env.notice.is_some() => {}
            FileEvent::Copied => self.env.notify(t!("notice-copied-to-library")),
            FileEvent::KeptBoth => self.env.notify(t!("notice-kept-both")),
            FileEvent::Saved(path) => {
                self.env.notify(t!("notice-saved", file = path.to_string_lossy()));
                let live = self.live.as_ref().filter(|_| has_extension(&path, "pgn"));
                self.env.notify_also(live.and_then(|live| faults::of_export(live.game())));
            }
            FileEvent::SaveFailed(error) => {
                self.env.tell(t!("cannot-save"), faults::of_file(&error))
            }
            FileEvent::Changed(path) => {
                let text = t!("changed-text", file = phrases::file_name(&path));
                self.ask(Changed(Message { title: t!("changed-title"), text }));
            }
            FileEvent::NeedsName => self.pick(Purpose::SaveAs),
        }
    }

    pub(super) fn import_all(&mut self, content: Content) {
        let import = move |folders: &_| opening::import_all(&content, folders);
        self.imports.push(self.env.workers.saver.run(import));
        self.leave(Destination::Library);
    }

    pub(super) fn hear_imports(&mut self) {
        while let Some(end) = self.imports.first_mut().and_then(|job| job.poll(drop)) {
            self.imports.remove(0);
            match end.unwrap_or_else(|crash| Err(crash.into())) {
                Ok((games, noticed)) => {
                    self.env.notify(t!("notice-imported", games = games));
                    self.env
                        .notify_also((noticed > 0).then(|| t!("kept-in-games", games = noticed)));
                }
                Err(fault) => self.env.tell(t!("cannot-save"), faults::of_disk(&fault)),
            }
        }
    }

    pub(super) fn hear_writes(&mut self) {
        self.hear_exports();
        for (write, mut job) in std::mem::take(&mut self.writes) {
            let Some(end) = job.poll(drop) else {
                self.writes.push((write, job));
                continue;
            };
            let warned = self.live.as_ref().is_some_and(|live| live.document.fault().is_some());
            match (write, end.unwrap_or_else(|crash| Err(crash.into()))) {
                (Write::Settings, Err(fault)) if !warned => {
                    self.env.notify(t!("notice-settings-unsaved", cause = faults::of_disk(&fault)));
                }
                (Write::Settings, _) => {}
                (Write::File(path), Ok(())) => {
                    self.env.notify(t!("notice-saved", file = path.to_string_lossy()))
                }
                (Write::File(path), Err(fault)) => {
                    self.hear_document(FileEvent::SaveFailed(OpenError::new(&path, fault)));
                }
            }
        }
    }
}
