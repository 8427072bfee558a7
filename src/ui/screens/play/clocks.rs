//! The clocks of the game that is being played, and the button that stops them.

use egui::Ui;

use crate::live::{Ability, Live, Request};
use crate::rules::BySide;
use crate::ui::look::icons::Icon;
use crate::ui::look::widgets;
use crate::ui::shell::clocks::Clocks;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::Names;
use crate::ui::text::words::t;

/// Call it after the footer, as it adds a warning to what that has to say.
pub fn show(ui: &mut Ui, env: &mut Env, live: &Live, names: &Names) {
    let Some(control) = live.game().time_control() else { return };
    let left = BySide::from_fn(|side| live.time_left(side).unwrap_or_default());
    let clocks = Clocks { control, left, running: live.running_clock() };
    clocks.show(ui, names, |ui| {
        let (icon, name) = match live.is_paused() {
            true => (Icon::Play, t!("clock-start")),
            false => (Icon::Pause, t!("clock-stop")),
        };
        if live.friend().is_none()
            && widgets::icon_button(ui, live.allows(Ability::Pause), icon, name)
        {
            env.request(Request::Pause(!live.is_paused()));
        }
    });
    if live.allows(Ability::Move) && clocks.running.is_some_and(|side| clocks.is_short(side)) {
        env.spoken += &format!("\n{}", t!("clock-warning"));
    }
}
