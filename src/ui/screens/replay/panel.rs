//! The panel beside a replay: review, analysis, the moves, and the comment on one.

use egui::menu::MenuButton;
use egui::{Frame, Panel, Ui};

use super::controls::Step;
use super::keep;
use super::moves::{GLYPHS, MoveList};
use super::practice::Practice;
use super::review::Request;
use super::state::Replay;
use crate::game::{Match, NodeId};
use crate::live::{Document, Live};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::{editor, widgets};
use crate::ui::screens::screen::{Screen, is_enabled};
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::{menu, stage};
use crate::ui::text::values;
use crate::ui::text::words::t;

/// A change to the game that a menu or a button asks for, at the current move.
#[derive(Clone, Copy)]
enum Edit {
    Promote,
    Delete,
    Glyph(Option<u8>),
    KeepReview,
}

impl Replay {
    pub(super) fn panel(&mut self, ui: &mut Ui, env: &mut Env, live: &mut Live) {
        let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(GAP);
        let width = (0.28 * ui.available_width()).clamp(232.0, 400.0).round();
        let mut edit = None;
        Panel::right("replay").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
            ui.spacing_mut().button_padding.x = GAP;
            edit = self.switches(ui, env, live);
            // The moves always keep the larger part.
            widgets::scrolling(ui, 0.55 * ui.available_height(), |ui| {
                self.findings(ui, env, live.game())
            });
            let below = Panel::bottom("note")
                .frame(Frame::new().outer_margin(egui::Margin { top: 4, ..Default::default() }));
            below.resizable(false).show_separator_line(false).show(ui, |ui| {
                self.offer_ideas(ui, env, live.game());
                self.note(ui, env, live);
            });
            ui.separator();
            let (game, at) = (live.game(), self.cursor.at);
            let mut list = std::mem::take(&mut self.list);
            let mut context = |ui: &mut Ui| {
                let commands = [&[Command::PlayOn, Command::CopyPosition][..]];
                menu::entries(ui, env, &|command| is_enabled(command, self, Some(live)), &commands);
                edit = edit.or(edits(ui, game, at));
            };
            let clicked =
                list.show_with_menu(ui, game, at, self.review.as_ref(), Some(&mut context));
            self.list = list;
            clicked.into_iter().for_each(|id| self.go_to(game, id));
        });
        edit.into_iter().for_each(|edit| self.apply(edit, env, &mut live.document));
    }

    fn apply(&mut self, edit: Edit, env: &mut Env, document: &mut Document) {
        let mut at = self.cursor.at;
        match edit {
            Edit::Promote => self.edit(document).promote(at),
            Edit::Delete => {
                self.deletions.extend(document.game().place(at).map(|place| (at, place)));
                document.edit().delete_variation(at);
                at = document.game().tree()[at].parent.unwrap_or(NodeId::ROOT);
            }
            Edit::Glyph(glyph) => self.edit(document).note_mut(at).glyph = glyph,
            Edit::KeepReview => {
                let game = self.edit(document);
                self.review.iter().for_each(|review| keep::write(review, game, &self.board.names));
                env.notify(t!("notice-review-kept"));
            }
        }
        self.relist(document.game(), at);
    }

    /// "More" has all that a move's context menu has, for those without a mouse.
    fn switches(&self, ui: &mut Ui, env: &mut Env, live: &Live) -> Option<Edit> {
        let enabled = |command| is_enabled(command, self, Some(live));
        let mut edit = None;
        ui.horizontal(|ui| {
            for (command, on) in [
                (Command::Review, self.review.is_some()),
                (Command::Analyse, self.analysis.is_some()),
            ] {
                let toggle = |ui: &mut Ui| widgets::toggle(ui, on, command.label());
                if ui.add_enabled_ui(enabled(command), toggle).inner.clicked() {
                    env.ask(command);
                }
            }
            let commands: [&[Command]; 2] = [
                &[Command::PlayOn, Command::Resume, Command::Keep],
                &[Command::Flip, Command::Save, Command::ExportPgn],
            ];
            MenuButton::from_button(widgets::plain(t!("replay-more"))).ui(ui, |ui| {
                menu::entries(ui, env, &enabled, &commands);
                let done = self.review.as_ref().is_some_and(|review| review.is_done());
                let keep = ui.add_enabled(done, egui::Button::new(t!("review-keep"))).clicked();
                edit = keep.then_some(Edit::KeepReview).or(edits(ui, live.game(), self.cursor.at));
            });
        });
        edit
    }

    fn findings(&mut self, ui: &mut Ui, env: &mut Env, game: &Match) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 2.0 * GAP;
        let mut estimated = false;
        if let Some(analysis) = &self.analysis {
            ui.add_space(GAP / 2.0);
            let mid_move = !self.board.is_at_rest() && !self.board.is_running();
            analysis.show(ui, env, &self.board.names, mid_move);
            estimated = analysis.values.iter().any(|(_, value)| !value.is_exact());
        }
        let ply = game.is_on_line(self.cursor.at).then(|| self.cursor.ply(game));
        let request =
            self.review.as_ref().and_then(|own| own.show(ui, game, &self.board.names, ply));
        if estimated || self.review.as_ref().is_some_and(|review| review.estimated) {
            stage::offer_solve(ui, env, game.variant());
        }
        match request {
            Some(Request::Seek(ply)) => {
                self.go_to(game, NodeId::ROOT);
                self.step(game, Step::To(ply));
            }
            Some(Request::Practise) => {
                let errors = self.review.iter().flat_map(|review| review.errors(game));
                self.practice =
                    Practice::new(game, errors.map(|(index, own)| (index, own.clone())).collect());
            }
            Some(Request::Cancel) => self.review = None,
            None => {}
        }
    }

    fn offer_ideas(&self, ui: &mut Ui, env: &mut Env, game: &Match) {
        let Some(ideas) = self.ideas(game) else { return };
        ui.horizontal(|ui| {
            let texts = [t!("show-me"), t!("show-why-not")];
            for ((idea, text), kind) in ideas.into_iter().zip(texts).zip(["good", "bad"]) {
                let help = t!("show-title", kind = kind, move = values::name(idea.moves[0]));
                if ui.button(text).on_hover_text(help).clicked() {
                    env.actions.push(Action::ShowMe(Box::new(idea)));
                }
            }
        });
    }

    fn note(&mut self, ui: &mut Ui, env: &mut Env, live: &mut Live) {
        if self.can(Command::Undo, Some(live)) && widgets::button(ui, t!("library-undelete")) {
            env.ask(Command::Undo);
        }
        let (document, at) = (&mut live.document, self.cursor.at);
        let name = if at == NodeId::ROOT { t!("comment-game") } else { t!("comment-move") };
        let rows = if ui.ctx().content_rect().height() < 600.0 { 1 } else { 2 };
        let comment = &document.game().tree()[at].note.comment;
        let was_empty = comment.is_empty();
        let (field, edited) = editor::paragraphs(ui, self.id.with(at), comment, name, rows);
        self.playing &= !field.has_focus();
        if let Some(comment) = edited {
            let relist = was_empty || comment.is_empty();
            self.edit(document).note_mut(at).comment = comment;
            if relist {
                self.list = MoveList::new(document.game());
            }
        }
    }
}

/// The entries of a menu that change a move.
fn edits(ui: &mut Ui, game: &Match, at: NodeId) -> Option<Edit> {
    let mut chosen = None;
    if at == NodeId::ROOT {
        return None;
    }
    ui.separator();
    for (enabled, text, edit) in [
        (game.can_promote(at), t!("variation-promote"), Edit::Promote),
        (!game.is_on_line(at), t!("variation-delete"), Edit::Delete),
    ] {
        chosen =
            chosen.or(ui.add_enabled(enabled, egui::Button::new(text)).clicked().then_some(edit));
    }
    ui.horizontal(|ui| {
        for (sign, number) in GLYPHS.into_iter().zip(1..) {
            let set = game.tree()[at].note.glyph == Some(number);
            let button =
                ui.selectable_label(set, sign).accessible_name(t!(format!("glyph-{number}")));
            chosen = chosen.or(button.clicked().then_some(Edit::Glyph((!set).then_some(number))));
        }
    });
    chosen.inspect(|_| ui.close())
}
