//! The settings. Each takes effect at once.

use egui::{Align, Layout, Ui, vec2};

use super::dialog::Dialog;
use super::online::relay_choice;
use super::solutions::SolutionList;
use crate::net;
use crate::store::{Speed, Theme};
use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::{Language, t};

#[derive(Default)]
pub struct Preferences {
    solutions: SolutionList,
}

/// The speed as a small control beside a board.
pub fn speed_list(ui: &mut Ui, env: &mut Env) {
    widgets::list(ui, t!("settings-speed"), &mut env.settings.speed, speeds().into())
        .on_hover_text(t!("settings-speed"));
}

fn speeds() -> [(Speed, String); 4] {
    [
        (Speed::Slow, t!("speed-slow")),
        (Speed::Normal, t!("speed-normal")),
        (Speed::Fast, t!("speed-fast")),
        (Speed::Instant, t!("speed-instant")),
    ]
}

/// A setting's name, with its controls to the right.
fn row(ui: &mut Ui, name: String, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let size = vec2(13.5 * GAP, CONTROL);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(name);
        });
        add(ui);
    });
}

impl Dialog for Preferences {
    fn title(&self) -> String {
        t!("settings-title")
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let settings = &mut env.settings;
        row(ui, t!("settings-speed"), |ui| {
            widgets::choice(ui, t!("settings-speed"), &mut settings.speed, speeds());
        });
        row(ui, t!("settings-theme"), |ui| {
            let themes = [
                (Theme::System, t!("theme-system")),
                (Theme::Light, t!("theme-light")),
                (Theme::Dark, t!("theme-dark")),
            ];
            widgets::choice(ui, t!("settings-theme"), &mut settings.theme, themes);
        });
        row(ui, t!("settings-language"), |ui| {
            let mut languages = vec![(None, t!("language-system"))];
            for Language { code, .. } in Language::ALL {
                languages.push((Some(code.to_owned()), t!(format!("language-{code}"))));
            }
            widgets::choice(ui, t!("settings-language"), &mut settings.language, languages);
        });
        let percent = (100.0 * settings.zoom).round() as u32;
        let mut zoom_command = None;
        row(ui, t!("settings-zoom", percent = percent), |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                for command in [Command::ZoomOut, Command::ZoomIn, Command::ZoomReset] {
                    if widgets::button(ui, command.label()) {
                        zoom_command = Some(command);
                    }
                }
            });
        });
        ui.checkbox(&mut settings.preview, t!("settings-preview"));
        ui.checkbox(&mut settings.only_move, t!("settings-only-move"));
        ui.checkbox(&mut settings.coach, t!("settings-coach"));
        ui.checkbox(&mut settings.reduced_motion, t!("settings-reduced-motion"));
        ui.checkbox(&mut settings.muted, t!("settings-muted"));
        ui.checkbox(&mut settings.system_dialogs, t!("settings-system-dialogs"));
        if net::AVAILABLE {
            row(ui, t!("online-relay"), |ui| relay_choice(ui, &mut settings.relay));
        }
        ui.separator();
        self.solutions.show(ui, env);
        if let Some(command) = zoom_command {
            env.ask(command);
        }
        false
    }
}
