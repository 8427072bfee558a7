//! What surrounds every screen: the menu, the lines under it, and notices.

use egui::{
    Align, Align2, Area, Frame, Id, Label, Layout, Margin, Order, Panel, RichText, Ui, vec2,
};

use crate::document::Document;
use crate::rules::Variant;
use crate::store::FileError;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::menu;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

pub fn menu(ui: &mut Ui, env: &mut Env, state: &menu::MenuState<'_>) {
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(4, 2));
    Panel::top("menu").frame(frame).show(ui, |ui| menu::bar(ui, env, state));
}

/// A line under the menu, with `controls` on the right and the text in the room that is left.
fn line(ui: &mut Ui, id: &'static str, text: RichText, controls: impl FnOnce(&mut Ui)) {
    let frame =
        Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(GAP as i8, 3));
    Panel::top(id).frame(frame).resizable(false).show(ui, |ui| {
        widgets::from_right(ui, |ui| {
            controls(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(text).wrap())
            });
        });
    });
}

/// Stays for as long as the game cannot be saved.
pub fn save_warning(ui: &mut Ui, env: &mut Env, error: &FileError) {
    let text = widgets::strong(warning_text(error), 14.0).color(Palette::of(ui).error);
    line(ui, "unsaved", text, |ui| {
        if widgets::primary(ui, Command::SaveAs.label()) {
            env.ask(Command::SaveAs);
        }
    });
}

pub fn warning_text(error: &FileError) -> String {
    t!("unsaved-banner", cause = faults::of_disk(error))
}

/// For a record that is not among the saved games, or that names no rules. Those can be chosen here.
pub fn outside_record(
    ui: &mut Ui,
    env: &mut Env,
    document: &Document,
    possible_rules: Option<&[Variant]>,
) {
    let text = if possible_rules.is_some() { t!("outside-no-rules") } else { t!("outside-record") };
    line(ui, "outside", RichText::new(text).size(13.0), |ui| {
        if !document.is_in_library() && widgets::button(ui, Command::AddToLibrary.label()) {
            env.ask(Command::AddToLibrary);
        }
        let Some(possible_rules) = possible_rules else { return };
        let variant = document.game().variant();
        let mut options = possible_rules.to_vec();
        if !options.contains(&variant) {
            options.push(variant);
        }
        let options = options.into_iter().map(|rules| (rules, phrases::rules(rules))).collect();
        let mut chosen = variant;
        widgets::list(ui, t!("group-rules"), &mut chosen, options);
        if chosen != variant {
            env.actions.push(Action::ChangeRules(chosen));
        }
    });
}

/// Shows the notice, if there is one, just below `top`.
pub fn notice(ui: &Ui, env: &mut Env, top: f32) {
    let now = env.now();
    let Some((text, until)) = &mut env.notice else { return };
    let reading_time = 3.0 + text.len() as f64 / 25.0;
    let (text, until) = (text.clone(), *until.get_or_insert(now + reading_time));
    if env.reached(until) || ui.input(|input| input.pointer.any_pressed()) {
        env.notice = None;
        return;
    }
    let palette = Palette::of(ui);
    let area = Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, top + 2.0)).show(ui.ctx(), |ui| {
        widgets::card(ui).fill(palette.text).inner_margin(Margin::symmetric(16, 4)).show(
            ui,
            |ui| {
                ui.set_max_width((ui.ctx().content_rect().width() - 8.0 * GAP).clamp(100.0, 640.0));
                ui.label(RichText::new(text).color(palette.table));
            },
        );
    });
}
