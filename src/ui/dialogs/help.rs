//! The sheet of shortcuts, and what the program is.

use egui::{Grid, Ui};

use super::dialog::Dialog;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets::strong;
use crate::ui::shell::command::{Command, SHORTCUTS};
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

pub struct Shortcuts;

/// The keys that belong to no command, as the ids of their messages.
const KEYS: [&str; 11] =
    ["tab", "menu", "arrows", "enter", "name", "mark", "escape", "space", "step", "ends", "pages"];

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        Command::Shortcuts.label()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        let mut rows: Vec<(String, String)> =
            KEYS.map(|id| (t!(format!("keys-{id}")), t!(format!("keys-{id}-does")))).into();
        let mut commands: Vec<(String, String)> = SHORTCUTS
            .map(|(command, _)| (command.keys(ui.ctx()), command.label().replace('…', "")))
            .into();
        commands.sort();
        commands.dedup();
        rows.extend(commands);
        let grid = Grid::new("keys").num_columns(2).striped(true).spacing([2.0 * GAP, 2.0]);
        grid.show(ui, |ui| {
            for (keys, effect) in rows {
                ui.label(strong(keys, 14.0));
                ui.add(egui::Label::new(effect).wrap());
                ui.end_row();
            }
        });
        false
    }
}

pub struct About;

impl Dialog for About {
    fn title(&self) -> String {
        t!("about-title", version = env!("CARGO_PKG_VERSION"))
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        ui.label(t!("about-text"));
        ui.weak(t!("about-licence"));
        false
    }
}
