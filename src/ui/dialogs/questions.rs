//! Short messages and questions.

use egui::Ui;

use super::dialog::{Dialog, default_button};
use crate::live::{Live, Request};
use crate::rules::Side;
use crate::ui::look::widgets;
use crate::ui::shell::action::Message;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::Names;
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

/// A question that sends a request to the match if the player says yes.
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

/// Asks whether to resign. If two people play at this window, it also asks which of them does.
pub struct Resignation {
    side: Side,
    two_people: bool,
    names: Names,
}

impl Resignation {
    /// `None` if no person plays.
    pub fn new(live: &Live, names: &Names) -> Option<Resignation> {
        let side = live.person()?;
        let two_people = live.level(!side).is_none() && live.friend().is_none();
        Some(Resignation { side, two_people, names: names.clone() })
    }
}

impl Dialog for Resignation {
    fn title(&self) -> String {
        if self.two_people { t!("resign-who") } else { t!("resign-title") }
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if self.two_people {
            let sides = Side::BOTH.map(|side| (side, self.names[side].clone()));
            widgets::choice(ui, t!("resign-who"), &mut self.side, sides);
        }
        let text = t!("resign-text", name = &self.names[!self.side]);
        Message { title: self.title(), text }.body(ui, env)
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let resigned = default_button(ui, t!("resign-yes"));
        if resigned {
            env.request(Request::Resign(self.side));
        }
        widgets::button(ui, t!("play-on")) || resigned
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}
