//! "Show me": a line is played on the board, and its point is said.

use egui::{Key, Ui};

use super::line::LinePlayer;
use super::screen::Screen;
use crate::live::Live;
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Idea};
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::values;
use crate::ui::text::words::t;

pub struct Demonstration {
    board: Board,
    player: LinePlayer,
}

impl Demonstration {
    pub fn new(mut board: Board, idea: Idea, env: &Env) -> Demonstration {
        board.set(idea.position);
        Demonstration { board, player: LinePlayer::new(idea, env) }
    }

    fn status(&self) -> Status {
        let (names, idea) = (&self.board.names, &self.player.idea);
        let kind = if idea.side == idea.position.turn() { "good" } else { "bad" };
        let headline = t!("show-title", kind = kind, move = values::name(idea.moves[0]));
        let sentences = match self.player.is_done() {
            true => [self.player.point(names), self.player.prospect(names)],
            false => [self.board.summary(), None],
        };
        Status::new(headline, sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

impl Screen for Demonstration {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        self.player.hear(env);
        self.player.play_on(&mut self.board, env);
        let mut again = false;
        stage::footer(ui, env, &self.board, (self.status(), 2), |ui, env| {
            again = widgets::button(ui, t!("lesson-again"));
            let escaped =
                widgets::keys_are_free(ui.ctx()) && widgets::take_key(ui.ctx(), Key::Escape);
            if stage::onward(ui, &self.board, t!("show-back")) || escaped {
                env.actions.push(Action::Back);
            }
        });
        let mode = Mode::Locked(t!("refused-watching"));
        stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &Marks::default()));
        if again {
            self.player.rewind(&mut self.board);
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }
}
