//! What surrounds every screen: the menu, warnings and notices.

use egui::{Align2, Area, Frame, Id, Margin, Order, Panel, RichText, Ui, vec2};

use crate::store::Fault;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::menu;
use crate::ui::text::faults;
use crate::ui::text::words::t;

pub fn top(ui: &mut Ui, env: &mut Env, bar: &menu::Bar<'_>, unsaved: Option<&Fault>) {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(4, 2));
    Panel::top("menu").frame(frame).show(ui, |ui| menu::bar(ui, env, bar));
    let Some(fault) = unsaved else { return };
    Panel::top("unsaved").frame(frame.inner_margin(GAP)).show(ui, |ui| {
        widgets::from_right(ui, |ui| {
            if widgets::primary(ui, Command::SaveAs.label()) {
                env.ask(Command::SaveAs);
            }
            let text = warning(fault);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let label = egui::Label::new(widgets::strong(text, 14.0).color(palette.error));
                ui.add(label.wrap()).on_hover_text(env.folders.games.to_string_lossy());
            });
        });
    });
}

pub fn warning(unsaved: &Fault) -> String {
    t!("unsaved-banner", cause = faults::of_disk(unsaved))
}

pub fn notice(ui: &Ui, env: &mut Env) {
    let now = env.now();
    let Some((text, until)) = &mut env.notice else { return };
    let (text, until) = (text.clone(), *until.get_or_insert(now + 3.0 + text.len() as f64 / 25.0));
    if env.reached(until) || ui.input(|input| input.pointer.any_pressed()) {
        env.notice = None;
        return;
    }
    let palette = Palette::of(ui);
    let area = Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 1.0)).show(ui.ctx(), |ui| {
        widgets::card(ui).fill(palette.text).inner_margin(Margin::symmetric(16, 4)).show(
            ui,
            |ui| {
                ui.set_max_width((ui.ctx().content_rect().width() - 8.0 * GAP).clamp(100.0, 640.0));
                ui.label(RichText::new(text).color(palette.table));
            },
        );
    });
}
