//! The panel beside a replay: review, analysis, the moves, and the comment on one.

use egui::menu::MenuButton;
use egui::{Button, Frame, Panel, TextEdit, Ui, vec2};

use super::Replay;
use super::controls::Step;
use super::practice::Practice;
use super::review::Request;
use crate::game::NodeId;
use crate::ui::command::Command;
use crate::ui::env::Env;
use crate::ui::screens::Screen;
use crate::ui::theme::{CONTROL, GAP, Palette};
use crate::ui::words::t;
use crate::ui::{menu, widgets};

impl Replay {
    pub(super) fn panel(&mut self, ui: &mut Ui, env: &mut Env) {
        let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(GAP);
        let width = (0.28 * ui.available_width()).clamp(232.0, 400.0).round();
        Panel::right("replay").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
            ui.spacing_mut().button_padding.x = GAP;
            self.switches(ui, env);
            let in_variation = !self.document.game.is_on_line(self.cursor.at);
            let height = ui.available_height() - if in_variation { 21.0 } else { 16.0 } * GAP;
            widgets::scrolling(ui, height, |ui| self.findings(ui));
            let below = Panel::bottom("note")
                .frame(Frame::new().outer_margin(egui::Margin { top: 4, ..Default::default() }));
            below.resizable(false).show_separator_line(false).show(ui, |ui| self.note(ui, env));
            ui.separator();
            let game = &self.document.game;
            if let Some(id) = self.list.show(ui, game, self.cursor.at, self.review.as_ref()) {
                self.go_to(id);
            }
        });
    }

    fn switches(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            for (command, on) in [
                (Command::Review, self.review.is_some()),
                (Command::Analyse, self.analysis.is_some()),
            ] {
                if ui
                    .add_enabled_ui(self.can(command), |ui| {
                        widgets::toggle(ui, on, command.label())
                    })
                    .inner
                    .clicked()
                {
                    env.ask(command);
                }
            }
            let more = Button::new(t!("replay-more")).min_size(vec2(0.0, CONTROL));
            let commands: [&[Command]; 2] = [
                &[Command::PlayOn, Command::Resume, Command::Keep],
                &[Command::Flip, Command::SaveAs, Command::ExportPgn, Command::Settings],
            ];
            MenuButton::from_button(more).ui(ui, |ui| menu::entries(ui, env, self, &commands));
        });
    }

    fn findings(&mut self, ui: &mut Ui) {
        let game = &self.document.game;
        if let Some(analysis) = &self.analysis {
            ui.add_space(GAP / 2.0);
            let mid_move = !self.board.is_at_rest() && !self.board.is_running();
            analysis.show(ui, &self.board.names, mid_move);
        }
        let Some(review) = &self.review else { return };
        let ply = game.is_on_line(self.cursor.at).then(|| self.cursor.ply(game));
        match review.show(ui, game, &self.board.names, ply) {
            Some(Request::Seek(ply)) => {
                self.go_to(NodeId::ROOT);
                self.step(Step::To(ply));
            }
            Some(Request::Practise) => {
                let errors = review.errors(game).map(|(index, verdict)| (index, verdict.clone()));
                self.practice = Practice::new(game, errors.collect());
            }
            Some(Request::Cancel) => self.review = None,
            None => {}
        }
    }

    fn note(&mut self, ui: &mut Ui, env: &mut Env) {
        let at = self.cursor.at;
        if self.can(Command::Undo) && widgets::button(ui, t!("library-undelete")) {
            env.ask(Command::Undo);
        }
        if !self.document.game.is_on_line(at) {
            ui.horizontal(|ui| {
                let promote = Button::new(t!("variation-promote")).min_size(vec2(0.0, CONTROL));
                let promote = ui.add_enabled(self.document.game.can_promote(at), promote);
                if promote.on_disabled_hover_text(t!("variation-first")).clicked() {
                    self.document.game.promote(at);
                    self.save(env);
                    self.relist(at);
                }
                if widgets::button(ui, t!("variation-delete")) {
                    let parent = self.document.game.tree()[at].parent.unwrap_or(NodeId::ROOT);
                    self.deletions.push((self.document.game.clone(), at));
                    self.document.game.delete_variation(at);
                    self.document.save(env);
                    self.relist(parent);
                }
            });
        }
        let name = if at == NodeId::ROOT { t!("comment-game") } else { t!("comment-move") };
        let rows = if ui.ctx().content_rect().height() < 600.0 { 1 } else { 3 };
        let comment = &mut self.document.game.note_mut(at).comment;
        let edit = TextEdit::multiline(comment).id_salt(at).hint_text(name.clone());
        let edit = edit.desired_rows(rows).desired_width(f32::INFINITY).margin(GAP / 2.0);
        let height = 2.5 * GAP * (rows + 1) as f32;
        let area = egui::ScrollArea::vertical().id_salt(at).max_height(height);
        let field = area
            .min_scrolled_height(height)
            .show(ui, |ui| ui.add(edit).accessible_name(name))
            .inner;
        self.playing &= !field.has_focus();
        if field.changed() {
            self.save(env);
        }
    }
}
