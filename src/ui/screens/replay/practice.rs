//! Learning from mistakes: each error of a review comes back as a position to try again.

use egui::Ui;

use crate::engine::review::{Mark, Verdict};
use crate::game::Match;
use crate::ui::board::Board;
use crate::ui::look::widgets;
use crate::ui::screens::quiz::{Question, Quiz};
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::values;
use crate::ui::text::words::t;

pub struct Practice {
    /// Each error's index among the turns, and the verdict on it.
    errors: Vec<(usize, Verdict)>,
    place: usize,
    pub quiz: Quiz,
}

fn quiz(game: &Match, (index, verdict): &(usize, Verdict)) -> Quiz {
    let position = game.tree()[game.played()[*index]].position;
    let known = verdict.values.iter().map(|&(mv, value)| (value, vec![mv]));
    let (wrong, right) =
        known.partition(|(_, line)| verdict.mark_of(line[0]).is_some_and(Mark::is_error));
    let bad = Some((verdict.played, verdict.value));
    Quiz::new(Board::facing(game), Question { position, right, wrong, bad, goes_on: false })
}

impl Practice {
    pub fn new(game: &Match, errors: Vec<(usize, Verdict)>) -> Option<Practice> {
        Some(Practice { quiz: quiz(game, errors.first()?), place: 0, errors })
    }

    /// False once it is over.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, game: &Match) -> bool {
        let mut leave = false;
        stage::header(ui, |ui| {
            ui.label(widgets::strong(t!("review-practise"), 16.0));
            ui.weak(t!("step-of", step = self.place + 1, steps = self.errors.len()));
            leave = widgets::button(ui, t!("practice-leave"));
            if !self.errors[self.place].1.is_exact() {
                stage::offer_solve(ui, env, game.variant());
            }
        });
        let verdict = &self.errors[self.place].1;
        let task = Status::new(
            t!("practice-task", name = &self.quiz.board.names[verdict.side]),
            t!("practice-note", move = verdict.played.to_string(), mark = values::mark(verdict.mark)),
        );
        let last = self.place + 1 == self.errors.len();
        if self.quiz.show(
            ui,
            env,
            task,
            if last { t!("practice-finish") } else { t!("practice-next") },
            |_, _| (),
        ) {
            self.place += 1;
            let Some(error) = self.errors.get(self.place) else { return false };
            self.quiz = quiz(game, error);
        }
        !leave
    }
}
