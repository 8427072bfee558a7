//! What surrounds every screen: the menu, warnings, notices and the work on the endgame tables.

use egui::accesskit::Live;
use egui::{Align2, Area, Frame, Id, Margin, Order, Panel, Rect, RichText, Role, Sense, Ui, vec2};

use crate::engine::Job;
use crate::engine::mill::TableError;
use crate::rules::Preset;
use crate::store::{Fault, OpenError};
use crate::ui::command::Command;
use crate::ui::env::Env;
use crate::ui::screens::Screen;
use crate::ui::theme::{GAP, Palette};
use crate::ui::words::t;
use crate::ui::{faults, menu, widgets};

pub fn top(
    ui: &mut Ui,
    env: &mut Env,
    screen: &dyn Screen,
    progress: Option<f32>,
    unsaved: Option<&OpenError>,
) {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(4, 2));
    Panel::top("menu").frame(frame).show(ui, |ui| menu::bar(ui, env, screen, progress));
    let Some(error) = unsaved else { return };
    Panel::top("unsaved").frame(frame.inner_margin(GAP)).show(ui, |ui| {
        widgets::from_right(ui, |ui| {
            if widgets::primary(ui, Command::SaveAs.label()) {
                env.ask(Command::SaveAs);
            }
            let text = t!("unsaved-banner", cause = faults::of_disk(&error.cause));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let label = egui::Label::new(widgets::strong(text, 14.0).color(palette.error));
                let id = ui.add(label.wrap()).on_hover_text(faults::of_file(error)).id;
                ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Assertive));
            });
        });
    });
}

pub fn notice(ui: &Ui, env: &mut Env) {
    let Some((text, until)) = env.notice.clone() else { return };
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
                let id = ui.label(RichText::new(text).color(palette.table)).id;
                ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
            },
        );
    });
}

/// An unseen node whose changes a screen reader speaks.
pub fn live_region(ui: &Ui, topic: &str, text: &str) {
    let nowhere = Rect::from_min_size(ui.max_rect().min, vec2(1.0, 1.0));
    let id = ui.interact(nowhere, Id::unique(("spoken", topic)), Sense::hover()).id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

/// Builds a preset's endgame tables when that preset first comes onto the board.
pub struct TableWork {
    /// The presets that need no more work.
    settled: Vec<Preset>,
    job: Option<Job<Result<f32, Fault>>>,
    share: Option<f32>,
}

impl TableWork {
    pub fn new(wanted: bool) -> TableWork {
        let settled = if wanted { Vec::new() } else { Preset::ALL.into() };
        TableWork { settled, job: None, share: None }
    }

    /// How far the work has come, while there is any.
    pub fn advance(&mut self, preset: Option<Preset>, env: &mut Env) -> Option<f32> {
        match self.job.as_mut().and_then(Job::latest) {
            Some(Ok(share)) => self.share = Some(share),
            Some(Err(fault)) => {
                env.notify(t!("notice-tables-unsaved", cause = faults::of_disk(&fault)))
            }
            None => {}
        }
        self.job.take_if(|job| job.is_done());
        if self.job.is_none() {
            self.share = None;
            let preset = preset.filter(|preset| !self.settled.contains(preset))?;
            self.settled.push(preset);
            let tables = env.tables.clone();
            self.job = Some(env.job(move |stop, send| {
                let built = tables.build(preset, stop, &|share| send(Ok(share)));
                if let Err(TableError::Cache { source, .. }) = built {
                    send(Err(source.into()));
                }
            }));
        }
        self.share
    }
}
