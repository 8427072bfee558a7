//! The panel beside a replay: the way back, review, analysis, the moves, and the comment on one.

use egui::menu::MenuButton;
use egui::{Button, Frame, Margin, Panel, Ui, Vec2};

use super::moves::ListScene;
use super::review::ReviewRequest;
use super::state::{Replay, ReplayInput};
use super::{editing, keep};
use crate::engine::mill::solution::check_rules;
use crate::game::{Kind, Match};
use crate::live::Live;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::screens::line::Idea;
use crate::ui::screens::screen::{Screen, is_enabled};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::menu;
use crate::ui::text::words::t;

impl Replay {
    /// `game` is the record as it is shown, with any temporary variation.
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        game: &Match,
        live: &Live,
    ) -> Vec<ReplayInput> {
        let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(GAP);
        let width = (0.28 * ui.available_width()).clamp(232.0, 400.0).round();
        let mut inputs = Vec::new();
        Panel::right("replay").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            ui.spacing_mut().button_padding.x = GAP;
            if game.kind() == Kind::Study {
                inputs.extend(editing::name_field(ui, game).map(ReplayInput::Edit));
            } else if live.game().is_under_way() {
                ui.vertical_centered_justified(|ui| {
                    if widgets::primary(ui, Command::Resume.label()) {
                        env.ask(Command::Resume);
                    }
                });
            }
            ui.horizontal(|ui| {
                self.toggles(ui, env, live);
                MenuButton::from_button(widgets::plain(t!("replay-more"))).ui(ui, |ui| {
                    inputs.extend(self.more_menu(ui, env, game, live));
                });
            });
            // The moves always keep the larger part.
            widgets::scrolling(ui, 0.55 * ui.available_height(), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 2.0 * GAP;
                inputs.extend(self.findings(ui, env, game));
            });
            let frame = Frame::new().outer_margin(Margin { top: 4, ..Margin::ZERO });
            let bottom = Panel::bottom("note").frame(frame).show_separator_line(false);
            bottom.resizable(false).show(ui, |ui| {
                inputs.extend(self.variation_buttons(ui, game));
                if self.can(Command::Undo, Some(live))
                    && widgets::button(ui, t!("variation-restore"))
                {
                    env.ask(Command::Undo);
                }
                let (field, edit) = editing::comment_field(ui, self.id, game, self.stepper.node());
                if field.has_focus() {
                    self.stepper.stop();
                }
                inputs.extend(edit.map(ReplayInput::Edit));
            });
            ui.separator();
            inputs.extend(self.move_list(ui, env, game, live));
        });
        inputs
    }

    fn toggles(&self, ui: &mut Ui, env: &mut Env, live: &Live) {
        for (command, on) in
            [(Command::Review, self.review.is_some()), (Command::Analyse, self.analysis.is_some())]
        {
            let toggle = |ui: &mut Ui| widgets::toggle(ui, on, command.label());
            if ui.add_enabled_ui(self.can(command, Some(live)), toggle).inner.clicked() {
                env.ask(command);
            }
        }
    }

    /// "More" has all that a move's context menu has, for those without a mouse.
    fn more_menu(&self, ui: &mut Ui, env: &mut Env, game: &Match, live: &Live) -> Vec<ReplayInput> {
        let enabled = |command| is_enabled(command, self, Some(live));
        menu::entries(ui, env, &enabled, &[&[Command::PlayOn, Command::Flip]]);
        let can_be_solved =
            game.variant().mill_rules().is_some_and(|rules| check_rules(rules).is_ok());
        if can_be_solved && ui.button(t!("solve-link")).clicked() {
            env.ask(Command::Solve);
        }
        let mut edits = Vec::new();
        if let Some(review) = &self.review
            && ui.add_enabled(review.is_done(), Button::new(t!("review-keep"))).clicked()
        {
            edits = keep::edits(review, game);
            env.notify(t!("notice-review-kept"));
        }
        edits.extend(editing::menu_entries(ui, game, self.stepper.node()));
        edits.into_iter().map(ReplayInput::Edit).collect()
    }

    /// What the analysis and the review have found.
    fn findings(&mut self, ui: &mut Ui, env: &mut Env, game: &Match) -> Option<ReplayInput> {
        let (node, names) = (self.stepper.node(), &self.board.names);
        let mut input = None;

        if let Some(analysis) = &self.analysis {
            ui.add_space(GAP / 2.0);
            let is_mid_move = !self.board.is_at_rest() && !self.board.is_running();
            if let Some((mv, value)) = analysis.show(ui, names, is_mid_move) {
                input = Some(ReplayInput::Explain(analysis.node, Idea::good(mv, Some(value))));
            }
        }
        if let Some(review) = &self.review {
            let ply = game.is_on_line(node).then(|| self.stepper.ply());
            match review.show(ui, game, names, ply) {
                Some(ReviewRequest::Seek(ply)) => {
                    input = Some(ReplayInput::GoTo(game.played()[ply.min(game.turns())]));
                }
                Some(ReviewRequest::Cancel) => self.review = None,
                None => {}
            }
        }
        if let Some(analysis) = &mut self.analysis {
            input = input.or(analysis.explorer.show(ui, env).map(ReplayInput::Move));
        }
        input
    }

    /// "Show me" and "Why not?" at an error, or the two ways out of the variation they bring up.
    fn variation_buttons(&self, ui: &mut Ui, game: &Match) -> Option<ReplayInput> {
        let mut input = None;
        if let Some(temporary) = &self.temporary {
            ui.horizontal(|ui| {
                if widgets::button(ui, t!("show-back")) {
                    input = Some(ReplayInput::Back);
                }
                // The second half of a double click was meant for "Why not?", which stood here.
                let is_meant = !widgets::is_second_click(ui);
                if widgets::button_if(ui, !temporary.added.is_empty(), t!("variation-keep"))
                    && is_meant
                {
                    input = Some(ReplayInput::KeepVariation);
                }
            });
        } else if let Some((from, error)) = self.error_in_focus(game) {
            ui.horizontal(|ui| {
                for (text, idea) in [
                    (t!("show-me"), Idea::good(error.best, Some(error.best_value))),
                    (t!("show-why-not"), Idea::error(error.played, Some(error.value))),
                ] {
                    if ui.add(widgets::plain(text)).on_hover_text(idea.title()).clicked() {
                        input = Some(ReplayInput::Explain(from, idea));
                    }
                }
            });
        }
        input
    }

    fn move_list(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        game: &Match,
        live: &Live,
    ) -> Option<ReplayInput> {
        // The list is taken out while it is drawn, as its menu asks the whole screen.
        let mut list = std::mem::take(&mut self.list);
        let scene = ListScene {
            game,
            current: self.stepper.node(),
            review: self.review.as_ref(),
            temporary: self.temporary.as_ref().map_or(&[], |temporary| &temporary.added),
        };
        let mut edit = None;
        let mut context_menu = |ui: &mut Ui| {
            let enabled = |command| is_enabled(command, self, Some(live));
            menu::entries(ui, env, &enabled, &[&[Command::PlayOn, Command::CopyPosition]]);
            edit = editing::menu_entries(ui, game, scene.current);
        };
        let clicked = list.show(ui, &scene, Some(&mut context_menu));
        self.list = list;
        edit.map(ReplayInput::Edit).or(clicked.map(ReplayInput::GoTo))
    }
}
