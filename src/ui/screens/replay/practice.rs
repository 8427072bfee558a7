//! Learning from mistakes: each error of a review comes back as a position to try again.

use egui::Ui;

use super::review::Review;
use crate::engine::review::{Mark, Verdict};
use crate::game::Match;
use crate::ui::board::Board;
use crate::ui::look::widgets;
use crate::ui::screens::quiz::{Candidate, Question, Quiz};
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::values;
use crate::ui::text::words::t;

pub struct Practice {
    /// Each error's index among the turns, and the verdict on it.
    errors: Vec<(usize, Verdict)>,
    /// The index in `errors` of the one that is being tried.
    current: usize,
    pub quiz: Quiz,
}

fn quiz(game: &Match, (turn, verdict): &(usize, Verdict)) -> Quiz {
    let candidates = verdict.values.iter().map(|&(mv, value)| Candidate { value, line: vec![mv] });
    let (wrong, right) = candidates
        .partition(|candidate| verdict.mark_of(candidate.line[0]).is_some_and(Mark::is_error));
    let question = Question {
        position: game.tree()[game.played()[*turn]].position,
        right,
        wrong,
        error: Some(verdict.clone()),
        is_played_out: false,
    };
    Quiz::new(Board::new(game.start()), question)
}

impl Practice {
    /// `None` if the review found nothing to try again.
    pub fn new(game: &Match, review: &Review) -> Option<Practice> {
        let errors: Vec<_> =
            review.errors(game).map(|(turn, verdict)| (turn, verdict.clone())).collect();
        Some(Practice { quiz: quiz(game, errors.first()?), current: 0, errors })
    }

    /// False once it is over.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, game: &Match) -> bool {
        let (_, verdict) = &self.errors[self.current];
        let mut leave = false;
        stage::header(ui, |ui| {
            ui.label(widgets::strong(t!("review-practise"), 16.0));
            ui.weak(t!("step-of", step = self.current + 1, steps = self.errors.len()));
            leave = widgets::button(ui, t!("practice-leave"));
            if !verdict.is_exact() {
                stage::offer_solve(ui, env, game.variant());
            }
        });
        let task = Status::new(
            t!("practice-task", name = &self.quiz.board.names[verdict.side]),
            t!("practice-note", move = verdict.played.to_string(), mark = values::mark(verdict.mark)),
        );
        let is_last = self.current + 1 == self.errors.len();
        let next = if is_last { t!("practice-finish") } else { t!("practice-next") };
        if self.quiz.show(ui, env, task, next, |_, _| ()) {
            self.current += 1;
            let Some(error) = self.errors.get(self.current) else { return false };
            self.quiz = quiz(game, error);
        }
        !leave
    }
}
