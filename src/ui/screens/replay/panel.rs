//! The panel beside a replay: review, analysis, the moves, and the comment on one.

use egui::menu::MenuButton;
use egui::{Button, Frame, Panel, Ui, vec2};

use super::controls::Step;
use super::practice::Practice;
use super::review::Request;
use super::state::Replay;
use crate::game::{Match, NodeId};
use crate::live::Live;
use crate::ui::look::editor;
use crate::ui::look::theme::{CONTROL, GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::screens::screen::{Screen, is_enabled};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::menu;
use crate::ui::shell::stage;
use crate::ui::text::words::t;

impl Replay {
    pub(super) fn panel(&mut self, ui: &mut Ui, env: &mut Env, live: &mut Live) {
        let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(GAP);
        let width = (0.28 * ui.available_width()).clamp(232.0, 400.0).round();
        Panel::right("replay").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
            ui.spacing_mut().button_padding.x = GAP;
            self.switches(ui, env, live);
            let in_variation = !live.game().is_on_line(self.cursor.at);
            let height = ui.available_height() - if in_variation { 21.0 } else { 16.0 } * GAP;
            let estimated = self.review.as_ref().is_some_and(|review| review.estimated)
                || self
                    .analysis
                    .iter()
                    .flat_map(|own| &own.finding.values)
                    .any(|(_, value)| !value.is_exact());
            if estimated {
                stage::offer_solve(ui, env, live.game().variant());
            }
            widgets::scrolling(ui, height, |ui| self.findings(ui, live.game()));
            let below = Panel::bottom("note")
                .frame(Frame::new().outer_margin(egui::Margin { top: 4, ..Default::default() }));
            below
                .resizable(false)
                .show_separator_line(false)
                .show(ui, |ui| self.note(ui, env, live));
            ui.separator();
            let game = live.game();
            if let Some(id) = self.list.show(ui, game, self.cursor.at, self.review.as_ref()) {
                self.go_to(game, id);
            }
        });
    }

    fn switches(&self, ui: &mut Ui, env: &mut Env, live: &Live) {
        let enabled = |command| is_enabled(command, self, Some(live));
        ui.horizontal(|ui| {
            for (command, on) in [
                (Command::Review, self.review.is_some()),
                (Command::Analyse, self.analysis.is_some()),
            ] {
                if ui
                    .add_enabled_ui(enabled(command), |ui| widgets::toggle(ui, on, command.label()))
                    .inner
                    .clicked()
                {
                    env.ask(command);
                }
            }
            let more = Button::new(t!("replay-more")).min_size(vec2(0.0, CONTROL));
            let commands: [&[Command]; 2] = [
                &[Command::PlayOn, Command::Resume, Command::Keep],
                &[
                    Command::Flip,
                    Command::Save,
                    Command::SaveAs,
                    Command::ExportPgn,
                    Command::Settings,
                ],
            ];
            MenuButton::from_button(more).ui(ui, |ui| menu::entries(ui, env, &enabled, &commands));
        });
    }

    fn findings(&mut self, ui: &mut Ui, game: &Match) {
        if let Some(analysis) = &self.analysis {
            ui.add_space(GAP / 2.0);
            let mid_move = !self.board.is_at_rest() && !self.board.is_running();
            analysis.show(ui, &self.board.names, mid_move);
        }
        let Some(review) = &self.review else { return };
        let ply = game.is_on_line(self.cursor.at).then(|| self.cursor.ply(game));
        match review.show(ui, game, &self.board.names, ply) {
            Some(Request::Seek(ply)) => {
                self.go_to(game, NodeId::ROOT);
                self.step(game, Step::To(ply));
            }
            Some(Request::Practise) => {
                let errors = review.errors(game).map(|(index, verdict)| (index, verdict.clone()));
                self.practice = Practice::new(game, errors.collect());
            }
            Some(Request::Cancel) => self.review = None,
            None => {}
        }
    }

    fn note(&mut self, ui: &mut Ui, env: &mut Env, live: &mut Live) {
        if self.can(Command::Undo, Some(live)) && widgets::button(ui, t!("library-undelete")) {
            env.ask(Command::Undo);
        }
        let (document, at) = (&mut live.document, self.cursor.at);
        if !document.game().is_on_line(at) {
            ui.horizontal(|ui| {
                let promote = Button::new(t!("variation-promote")).min_size(vec2(0.0, CONTROL));
                let promote = ui.add_enabled(document.game().can_promote(at), promote);
                if promote.on_disabled_hover_text(t!("variation-first")).clicked() {
                    self.edit(document).promote(at);
                    self.relist(document.game(), at);
                }
                if widgets::button(ui, t!("variation-delete")) {
                    let parent = document.game().tree()[at].parent.unwrap_or(NodeId::ROOT);
                    self.deletions.extend(document.game().place(at).map(|place| (at, place)));
                    document.edit().delete_variation(at);
                    self.relist(document.game(), parent);
                }
            });
        }
        let name = if at == NodeId::ROOT { t!("comment-game") } else { t!("comment-move") };
        let rows = if ui.ctx().content_rect().height() < 600.0 { 1 } else { 3 };
        let comment = &document.game().tree()[at].note.comment;
        let (field, edited) = editor::paragraphs(ui, self.id.with(at), comment, name, rows);
        self.playing &= !field.has_focus();
        if let Some(comment) = edited {
            self.edit(document).note_mut(at).comment = comment;
        }
    }
}
