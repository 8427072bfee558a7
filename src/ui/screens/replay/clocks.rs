//! The clocks as they stood at a move, and the time that it took.

use egui::{Label, Ui};

use crate::game::{Match, NodeId};
use crate::rules::BySide;
use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::shell::clocks::Clocks;
use crate::ui::text::phrases::Names;
use crate::ui::text::times;
use crate::ui::text::words::t;

/// Shows nothing for a record that names a time control but gives no times.
pub fn show(ui: &mut Ui, game: &Match, at: NodeId, names: &Names) {
    let has_times = || game.line().iter().any(|&id| game.tree()[id].clock.is_some());
    let Some(control) = game.time_control() else { return };
    if !has_times() {
        return;
    }
    let left = BySide::from_fn(|side| {
        let left = if at == game.head() { game.time_left(side) } else { game.time_at(at, side) };
        left.unwrap_or_default()
    });
    Clocks { control, left, running: None }.show(ui, names, |ui| {
        let spent = game.time_spent(at).map(times::spent);
        let text = spent.clone().unwrap_or_else(|| times::control(control));
        let label = ui.add_sized([7.0 * GAP, CONTROL], Label::new(text).truncate());
        if let Some(time) = spent {
            let name = t!("clock-spent", time = time);
            label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
            label.on_hover_text(name);
        } else {
            label.on_hover_text(times::control_in_words(control));
        }
    });
}
