//! What the app needs of a dialog, and the frame in which it is shown.

use egui::{Id, Modal, Role, Ui, Vec2};

use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

pub trait Dialog {
    fn title(&self) -> String;

    /// The id under which egui remembers its size and focus. It must not change while the dialog is open.
    fn id(&self) -> Id {
        Id::unique(("dialog", self.title()))
    }

    fn width(&self) -> f32 {
        440.0
    }

    /// Shows the content, which scrolls if it must. Returns true to close the dialog.
    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool;

    /// Shows the buttons, from right to left. Returns true to close the dialog.
    fn buttons(&mut self, ui: &mut Ui, _env: &mut Env) -> bool {
        default_button(ui, t!("close"))
    }

    /// Whether it stays open when the screen changes. One that acts on that screen must not.
    fn outlives_screen(&self) -> bool {
        true
    }
}

/// Shows the newest dialog.
pub fn show(ui: &Ui, env: &mut Env, dialogs: &mut Vec<Box<dyn Dialog>>) {
    let Some(dialog) = dialogs.last_mut() else { return };
    let room = ui.ctx().content_rect().size() - Vec2::splat(6.0 * GAP);
    let title = dialog.title();
    env.spoken = title.clone();
    let modal = Modal::new(dialog.id());
    let answer = modal.frame(widgets::card(ui).inner_margin(2.0 * GAP)).show(ui.ctx(), |ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_modal();
            node.set_label(title.as_str());
        });
        ui.set_width(dialog.width().min(room.x).max(GAP));
        ui.set_max_height(room.y.max(GAP));
        ui.heading(&title);
        let mut done = false;
        widgets::scrolling(ui, room.y - 2.0 * CONTROL - 2.0 * GAP, |ui| {
            done = dialog.body(ui, env)
        });
        widgets::from_right(ui, |ui| done |= dialog.buttons(ui, env));
        done
    });
    if answer.inner || answer.should_close() {
        dialogs.pop();
        // A screen reader hears only of changes, and would miss the same dialog opening again.
        env.spoken.clear();
        ui.ctx().request_repaint();
    }
}

/// The dialog's main button. Enter presses it too, while no control has the focus.
pub(super) fn default_button(ui: &mut Ui, text: String) -> bool {
    let nothing_focused = ui.memory(|memory| memory.focused().is_none());
    widgets::primary(ui, text)
        || nothing_focused && ui.input(|input| input.key_pressed(egui::Key::Enter))
}
