//! Telling the player how the work on files went.

use super::file_tasks::TaskReport;
use super::state::App;
use crate::document::{Document, FileEvent, ImportReport};
use crate::store::{ChangeReport, has_extension};
use crate::ui::dialogs::FileChanged;
use crate::ui::shell::action::Message;
use crate::ui::system::picker::Purpose;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

impl App {
    pub(super) fn poll_file_tasks(&mut self) {
        // The banner of a game that cannot be saved names the cause already.
        if let Some(error) = self.files.poll_settings()
            && self.games.document().and_then(Document::error).is_none()
        {
            self.env.notify(t!("notice-settings-unsaved", cause = faults::of_disk(&error)));
        }
        for result in self.files.poll() {
            match result {
                Ok(report) => self.report_task(report),
                Err(error) => self.report_file_event(FileEvent::SaveFailed(error)),
            }
        }
    }

    fn report_task(&mut self, report: TaskReport) {
        let env = &mut self.env;
        match report {
            TaskReport::Saved(file) => {
                env.notify(t!("notice-saved", file = file.to_string_lossy()))
            }
            TaskReport::Exported { file, games, beyond_sanmill } => {
                env.notify(t!("notice-exported", games = games, file = file.to_string_lossy()));
                env.notify_also(
                    (beyond_sanmill > 0).then(|| t!("sanmill-games", games = beyond_sanmill)),
                );
            }
            TaskReport::Imported(ImportReport { added, duplicates, with_notices }) => {
                env.notify(t!("notice-imported", games = added));
                env.notify_also(
                    (duplicates > 0).then(|| t!("notice-duplicates", games = duplicates)),
                );
                env.notify_also(
                    (with_notices > 0).then(|| t!("kept-in-games", games = with_notices)),
                );
                self.screen.on_library_change(Vec::new(), env);
            }
            TaskReport::LibraryChanged(ChangeReport { deleted, errors }) => {
                if let Some(text) = faults::of_several_files(&errors) {
                    env.tell(t!("library-failed"), text);
                }
                self.screen.on_library_change(deleted, env);
            }
            TaskReport::FolderShown(true) => {}
            TaskReport::FolderShown(false) => {
                let folder = self.files.folders.games.to_string_lossy();
                env.tell(t!("library-failed"), t!("folder-not-shown", folder = folder));
            }
        }
    }

    /// Tells of something that has happened to the files of the game on the screen.
    pub(super) fn report_file_event(&mut self, event: FileEvent) {
        self.env.ctx.request_repaint();
        if event.is_setback() {
            // The player would not have left without that save.
            self.leaving = None;
        }
        match event {
            // A notice that is already there says more.
            FileEvent::Copied if self.env.notice.is_some() => {}
            FileEvent::Copied => self.env.notify(t!("notice-copied-to-library")),
            FileEvent::KeptBoth => self.env.notify(t!("notice-kept-both")),
            FileEvent::BackedUp(path) => {
                self.env.notify_also(Some(t!("notice-backed-up", file = path.to_string_lossy())));
            }
            FileEvent::Saved(path) => {
                self.env.notify(t!("notice-saved", file = path.to_string_lossy()));
                if has_extension(&path, "pgn")
                    && let Some(document) = self.games.document()
                {
                    self.env.notify_also(faults::of_export(document.game()));
                }
            }
            FileEvent::SaveFailed(error) => {
                self.env.tell(t!("cannot-save"), faults::of_file(&error))
            }
            FileEvent::Changed(path) => {
                let text = t!("changed-text", file = phrases::file_name(&path));
                self.open_dialog(FileChanged(Message { title: t!("changed-title"), text }));
            }
            FileEvent::NeedsName => self.ask_where_to_save(Purpose::SaveAs),
        }
    }
}
