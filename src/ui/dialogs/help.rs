//! The sheet of shortcuts, and what the program is.

use egui::{Grid, Id, Ui};

use super::dialog::{Dialog, default_button};
use super::licences::Licences;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets::{self, strong};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

pub struct Shortcuts;

/// Wide enough for any keys, so that the columns of all groups line up.
const KEYS_WIDTH: f32 = 19.0 * GAP;

/// The groups of the sheet. Each has the id of its title, the ids of the keys that belong to no
/// command, and its commands.
const GROUPS: [(&str, &[&str], &[Command]); 5] = [
    (
        "keys-group-playing",
        &["arrows", "enter", "name", "space", "escape"],
        &[Command::Undo, Command::Redo, Command::Hint, Command::ShowMoveAgain, Command::Flip],
    ),
    (
        "keys-group-replaying",
        &["step", "ends", "mark"],
        &[Command::Replay, Command::Review, Command::Analyse],
    ),
    (
        "keys-group-files",
        &[],
        &[
            Command::NewGame,
            Command::Library,
            Command::Open,
            Command::Save,
            Command::SaveAs,
            Command::CopyPosition,
            Command::Paste,
        ],
    ),
    (
        "keys-group-window",
        &["tab", "menu", "pages"],
        &[
            Command::Home,
            Command::FullScreen,
            Command::ZoomIn,
            Command::ZoomOut,
            Command::ZoomReset,
            Command::Mute,
            Command::Settings,
            Command::Shortcuts,
            Command::Quit,
        ],
    ),
    ("keys-group-speech", &[], &[Command::SayMove, Command::SayBoard]),
];

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        Command::Shortcuts.label()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        for (title, keys, commands) in GROUPS {
            ui.label(strong(t!(title), 16.0));
            let grid = Grid::new(title).num_columns(2).striped(true).min_col_width(KEYS_WIDTH);
            grid.spacing([2.0 * GAP, 2.0]).show(ui, |ui| {
                for id in keys {
                    shortcut_row(ui, t!(format!("keys-{id}")), t!(format!("keys-{id}-does")));
                }
                for command in commands {
                    shortcut_row(ui, command.keys(ui.ctx()), command.label().replace('…', ""));
                }
            });
            ui.add_space(GAP / 2.0);
        }
        false
    }
}

fn shortcut_row(ui: &mut Ui, keys: String, effect: String) {
    ui.label(strong(keys, 14.0));
    ui.add(egui::Label::new(effect).wrap());
    ui.end_row();
}

/// What the program is.
#[derive(Default)]
pub struct About {
    /// Shown in place of that, once the player has asked for them.
    licences: Option<Licences>,
}

impl Dialog for About {
    fn title(&self) -> String {
        match self.licences {
            Some(_) => t!("licences"),
            None => t!("about-title", version = env!("CARGO_PKG_VERSION")),
        }
    }

    fn id(&self) -> Id {
        Id::unique(("about", self.licences.is_some()))
    }

    fn width(&self) -> f32 {
        if self.licences.is_some() { 640.0 } else { 440.0 }
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if let Some(licences) = &mut self.licences {
            env.spoken = licences.title();
            licences.body(ui);
        } else {
            ui.label(t!("about-text"));
            ui.weak(t!("about-licence"));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        if let Some(licences) = &mut self.licences {
            // Enter in the search field gives up the focus, and must not close the dialog.
            let done = widgets::button(ui, t!("close"));
            licences.controls(ui);
            return done;
        }
        let done = default_button(ui, t!("close"));
        if widgets::button(ui, t!("licences")) {
            self.licences = Some(Licences::new());
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::GROUPS;
    use crate::ui::shell::command::SHORTCUTS;

    #[test]
    fn the_sheet_has_every_shortcut() {
        for (command, _) in SHORTCUTS {
            let is_listed = GROUPS.iter().any(|(_, _, commands)| commands.contains(&command));
            assert!(is_listed, "{command:?}");
        }
    }
}
