//! The sheet of shortcuts, and what the program is.

use egui::{Grid, Id, Ui};

use super::dialog::{Dialog, default_button};
use super::licences::Licences;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets::{self, strong};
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

/// What the program is, or in its place the licences.
#[derive(Default)]
pub struct About(Option<Licences>);

impl Dialog for About {
    fn title(&self) -> String {
        match self.0 {
            Some(_) => t!("licences"),
            None => t!("about-title", version = env!("CARGO_PKG_VERSION")),
        }
    }

    fn id(&self) -> Id {
        Id::unique(("about", self.0.is_some()))
    }

    fn width(&self) -> f32 {
        if self.0.is_some() { 640.0 } else { 440.0 }
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if let Some(licences) = &mut self.0 {
            env.spoken = licences.title();
            licences.body(ui);
        } else {
            ui.label(t!("about-text"));
            ui.weak(t!("about-licence"));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        if let Some(licences) = &mut self.0 {
            // Enter in the search field gives up the focus, and must not close the dialog.
            let done = widgets::button(ui, t!("close"));
            licences.controls(ui);
            return done;
        }
        let done = default_button(ui, t!("close"));
        if widgets::button(ui, t!("licences")) {
            self.0 = Some(Licences::new());
        }
        done
    }
}
