//! Short messages and questions.

use egui::Ui;

use super::{Dialog, default_button};
use crate::ui::command::Command;
use crate::ui::env::{Action, Env};
use crate::ui::widgets;
use crate::ui::words::t;

/// Something that has to be read.
pub struct Message {
    pub title: String,
    pub text: String,
}

impl Dialog for Message {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        ui.label(&self.text);
        env.spoken = format!("{}\n{}", self.title, self.text);
        false
    }
}

/// A question whose yes is a command to the screen.
pub struct Confirm {
    pub question: Message,
    pub yes: String,
    pub command: Command,
}

impl Dialog for Confirm {
    fn title(&self) -> String {
        self.question.title()
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.question.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let agreed = default_button(ui, self.yes.clone());
        if agreed {
            env.ask(self.command);
        }
        widgets::button(ui, t!("play-on")) || agreed
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}

/// The last word before a game that could not be saved leaves the window.
pub struct Unsaved {
    pub cause: String,
    pub then: Option<Action>,
}

impl Dialog for Unsaved {
    fn title(&self) -> String {
        t!("unsaved-title")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        ui.label(&self.cause);
        ui.label(t!("unsaved-text"));
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let (save, stay, leave) = (
            widgets::primary(ui, Command::SaveAs.label()),
            widgets::button(ui, t!("cancel")),
            widgets::button(ui, t!("unsaved-leave")),
        );
        if save {
            env.ask(Command::SaveAs);
        }
        env.actions
            .extend(self.then.take_if(|_| leave).map(|then| Action::Discard(Box::new(then))));
        save || stay || leave
    }
}
