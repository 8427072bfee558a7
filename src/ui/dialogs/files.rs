//! The questions that keep a game from being lost.

use std::path::PathBuf;

use egui::Ui;

use super::dialog::{Dialog, default_button};
use crate::document::FileRequest;
use crate::document::opening::Source;
use crate::document::plan::Version;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Message};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

/// The last word before a game that could not be saved leaves the window.
pub struct NotSaved(pub Message);

impl Dialog for NotSaved {
    fn title(&self) -> String {
        self.0.title()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.0.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let save = widgets::primary(ui, Command::SaveAs.label());
        let stay = widgets::button(ui, t!("cancel"));
        let leave = widgets::button(ui, t!("unsaved-leave"));
        env.actions.extend(save.then_some(Action::Command(Command::SaveAs)));
        env.actions.extend(leave.then_some(Action::LeaveUnsaved));
        save || stay || leave
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}

/// A game is being closed, and the player's own file lacks its latest changes.
pub struct SaveChanges(pub Message);

impl Dialog for SaveChanges {
    fn title(&self) -> String {
        self.0.title()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.0.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let save = default_button(ui, Command::Save.label());
        let stay = widgets::button(ui, t!("cancel"));
        let leave = widgets::button(ui, t!("save-changes-no"));
        env.actions.extend(save.then_some(Action::SaveAndLeave));
        env.actions.extend(leave.then_some(Action::LeaveUnsaved));
        save || stay || leave
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}

/// Save has found that another program changed the game's file.
pub struct FileChanged(pub Message);

impl Dialog for FileChanged {
    fn title(&self) -> String {
        self.0.title()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.0.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let elsewhere = widgets::primary(ui, Command::SaveAs.label());
        let cancel = widgets::button(ui, t!("cancel"));
        let replace = widgets::button(ui, t!("browser-replace"));
        env.actions.extend(elsewhere.then_some(Action::Command(Command::SaveAs)));
        env.actions.extend(replace.then_some(Action::File(FileRequest::Replace)));
        elsewhere || cancel || replace
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}

/// A file is opened, and both it and its copy among the saved games have changed.
pub struct Conflict {
    pub question: Message,
    pub source: Source,
}

impl Dialog for Conflict {
    fn title(&self) -> String {
        self.question.title()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.question.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let library = widgets::primary(ui, t!("conflict-library")).then_some(Version::Library);
        let file = widgets::button(ui, t!("conflict-file")).then_some(Version::File);
        let version = library.or(file);
        if version.is_some() {
            env.actions.push(Action::Open(Source { version, ..self.source.clone() }));
        }
        widgets::button(ui, t!("cancel")) || version.is_some()
    }
}

/// A pasted game goes on from a saved one.
pub struct ContinueSaved {
    pub question: Message,
    pub saved: PathBuf,
    pub source: Source,
}

impl Dialog for ContinueSaved {
    fn title(&self) -> String {
        self.question.title()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.question.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let source = self.source.clone();
        if default_button(ui, t!("longer-continue")) {
            env.actions.push(Action::ContinueSaved { saved: self.saved.clone(), source });
        } else if widgets::button(ui, t!("longer-add")) {
            env.actions.push(Action::Open(Source { version: Some(Version::File), ..source }));
        } else {
            return widgets::button(ui, t!("cancel"));
        }
        true
    }
}
