//! Short messages and questions.

use egui::Ui;

use super::dialog::{Dialog, default_button};
use crate::live::Request;
use crate::ui::look::widgets;
use crate::ui::shell::action::Message;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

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

/// A question whose yes is a request to the match.
pub struct Confirm {
    pub question: Message,
    pub yes: String,
    pub request: Request,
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
            env.request(self.request.clone());
        }
        widgets::button(ui, t!("play-on")) || agreed
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}
