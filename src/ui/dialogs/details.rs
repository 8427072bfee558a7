//! The event, site and round of a record. The event is its title, as in PGN.

use egui::{Grid, Ui};

use super::dialog::{Dialog, default_button};
use crate::game::Match;
use crate::ui::look::{editor, widgets};
use crate::ui::shell::action::Action;
use crate::ui::shell::edit::RecordEdit;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

/// The tags, by their names in PGN.
const TAGS: [&str; 2] = ["Site", "Round"];

pub struct GameDetails {
    title: String,
    values: [String; 2],
}

impl GameDetails {
    pub fn new(game: &Match) -> GameDetails {
        let values = TAGS.map(|name| game.details().tag(name).to_owned());
        GameDetails { title: game.title().to_owned(), values }
    }
}

fn field(ui: &mut Ui, name: String, text: &mut String) {
    ui.label(&name);
    editor::line(ui, text, name, f32::INFINITY);
    ui.end_row();
}

impl Dialog for GameDetails {
    fn title(&self) -> String {
        t!("details-title")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        Grid::new("details").num_columns(2).show(ui, |ui| {
            field(ui, t!("details-event"), &mut self.title);
            for (name, value) in TAGS.into_iter().zip(&mut self.values) {
                field(ui, t!(format!("details-{}", name.to_lowercase())), value);
            }
        });
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let confirmed = default_button(ui, t!("seating-apply"));
        if confirmed {
            env.actions.push(Action::Edit(RecordEdit::SetTitle(self.title.clone())));
            for (name, value) in TAGS.into_iter().zip(self.values.clone()) {
                env.actions.push(Action::Edit(RecordEdit::SetTag { name, value }));
            }
        }
        widgets::button(ui, t!("cancel")) || confirmed
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}
