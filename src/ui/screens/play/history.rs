//! The moves so far beside the board, to look back without leaving the game.

use egui::{Frame, Margin, Panel, Ui};

use crate::game::Match;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::look::widgets;
use crate::ui::screens::replay::moves::{ListScene, MoveList};
use crate::ui::text::words::t;

const WIDTH: f32 = 26.0 * GAP;
/// In a narrower window the board and its buttons need all the room.
const ROOM: f32 = 700.0 + WIDTH;

pub struct MovePanel {
    /// The moves that were played, without variations, comments or moves that were taken back.
    line: Match,
    list: MoveList,
}

impl MovePanel {
    pub fn new(game: &Match) -> MovePanel {
        let line = game.branch(game.head());
        MovePanel { list: MoveList::new(&line), line }
    }

    /// Marks the turn `at`, and returns a turn that the player wants to see.
    pub fn show(&mut self, ui: &mut Ui, at: usize) -> Option<usize> {
        if ui.available_width() < ROOM {
            return None;
        }
        let mut wanted = None;
        let frame = Frame::new().inner_margin(Margin { left: 0, ..Margin::same(GAP as i8) });
        let panel = Panel::right("history").frame(frame).show_separator_line(false);
        panel.resizable(false).exact_size(WIDTH).show(ui, |ui| {
            widgets::card(ui).inner_margin(GAP).show(ui, |ui| {
                let steps = Panel::bottom("steps").frame(Frame::new()).show_separator_line(false);
                steps.resizable(false).exact_size(CONTROL).show(ui, |ui| {
                    widgets::centred_row(ui, |ui| wanted = self.steps(ui, at));
                });
                let scene = ListScene {
                    game: &self.line,
                    current: self.line.played()[at],
                    review: None,
                    temporary: &[],
                };
                let clicked = self.list.show(ui, &scene, None);
                wanted = wanted.or(clicked.map(|id| self.line.tree()[id].ply));
            });
        });
        wanted
    }

    fn steps(&self, ui: &mut Ui, at: usize) -> Option<usize> {
        let back = widgets::icon_button(ui, at > 0, Icon::Back, t!("history-earlier"));
        let more = at < self.line.turns();
        let on = widgets::icon_button(ui, more, Icon::Forward, t!("history-later"));
        back.then(|| at - 1).or(on.then_some(at + 1))
    }
}
