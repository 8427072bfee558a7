//! One exercise or puzzle on the board.

use egui::Ui;

use super::drill::{Drill, NOTE_LINES};
use crate::engine::review::Mark;
use crate::game::Match;
use crate::jobs::Job;
use crate::rules::Move;
use crate::training::attempt::{Attempt, Feedback};
use crate::training::judge::Refutation;
use crate::training::task::Task;
use crate::ui::board::Marks;
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::merit::MeritWatch;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::words::t;
use crate::ui::text::{practice, values};

/// No more of the other right moves are named.
const MOST_OTHERS: usize = 5;

/// The words that differ between an exercise and a puzzle.
pub struct QuizWords {
    /// Under the goal, before the first move.
    pub task: String,
    /// What follows from the result, once the task is done.
    pub outcome: String,
    /// The button that leads on.
    pub next: String,
}

pub struct Quiz {
    pub drill: Drill,
    attempt: Attempt,
    refuting: Option<Job<Refutation>>,
    merit: MeritWatch,
    is_reported: bool,
}

impl Quiz {
    pub fn new(task: Task) -> Quiz {
        Quiz {
            drill: Drill::new(task.position),
            attempt: Attempt::new(task),
            refuting: None,
            merit: MeritWatch::default(),
            is_reported: false,
        }
    }

    pub fn task(&self) -> &Task {
        self.attempt.task()
    }

    pub fn finished_game(&self) -> Option<&Match> {
        self.attempt.is_done().then(|| self.attempt.game())
    }

    pub fn hint(&mut self) {
        self.drill.show_hint(self.attempt.hint());
    }

    /// Whether it was solved. That is given once: at the first miss or hint, or else at the end.
    pub fn take_result(&mut self) -> Option<bool> {
        let is_solved = self.attempt.is_clean();
        if self.is_reported || is_solved && !self.attempt.is_done() {
            return None;
        }
        self.is_reported = true;
        Some(is_solved)
    }

    fn play(&mut self, mv: Move, env: &Env) {
        match self.attempt.play(mv) {
            Some(Feedback::Right { reply }) => {
                self.drill.propose(mv);
                self.drill.accept(reply);
            }
            Some(Feedback::Wrong(miss)) => {
                self.drill.propose(mv);
                self.refuting =
                    Some(env.engine.run(move |engine, stop| miss.explain(engine, stop)));
            }
            Some(feedback @ (Feedback::Slower | Feedback::Unproved)) => {
                let id = if feedback == Feedback::Slower { "quiz-slower" } else { "quiz-unproved" };
                self.drill.reset(self.attempt.game().position());
                self.drill.board.refuse(t!(id, move = values::name(mv)));
            }
            None => {}
        }
        env.ctx.request_repaint();
    }

    fn tick(&mut self, env: &mut Env) {
        if let Some(end) = Job::finish(&mut self.refuting) {
            match env.answer(Some(end)) {
                Some(refutation) => self.drill.refute(refutation),
                None => self.drill.reset(self.attempt.game().position()),
            }
        }
        self.drill.tick(env);
        let game = self.attempt.game();
        let subject = match self.drill.hinted() {
            Some(hint) => Some((game.position(), hint)),
            None => game.moves().next().map(|first| (game.start(), first)),
        };
        self.merit.follow(subject, env);
    }

    fn status(&self, words: &QuizWords) -> Status {
        let (task, game) = (self.task(), self.attempt.game());
        let goal = practice::goal(&task.position, task.goal);
        if self.drill.hinted().is_some() {
            return Status::new(goal, self.merit.hint().unwrap_or_default());
        }
        let Some(first) = game.moves().next() else { return Status::new(goal, words.task.clone()) };
        if !self.attempt.is_done() {
            return Status::new(t!("quiz-go-on"), self.drill.board.summary().unwrap_or_default());
        }
        let mut others = task.answers();
        others.retain(|&mv| mv != first);
        let others = (!others.is_empty())
            .then(|| t!("quiz-others", moves = practice::moves(&others, MOST_OTHERS)));
        let said: Vec<String> = self.merit.sentence().into_iter().chain(others).collect();
        let headline = if self.attempt.is_clean() { t!("quiz-right") } else { t!("quiz-helped") };
        Status::new(headline, format!("{}\n{}", said.join(" "), words.outcome).trim().to_owned())
    }

    /// `more` adds buttons at the start of the row. True if the player wants the next task.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        words: QuizWords,
        more: impl FnOnce(&mut Ui, &mut Env),
    ) -> bool {
        self.tick(env);
        let status = self.drill.status().unwrap_or_else(|| self.status(&words));
        let (is_done, mut go_on) = (self.attempt.is_done(), false);
        stage::controls(ui, |ui| {
            // The first half of a double click has brought up the next task, with other buttons.
            if widgets::is_second_click(ui) {
                ui.disable();
            }
            more(ui, env);
            if is_done {
                if widgets::button(ui, t!("setup-analyse")) {
                    env.ask(Command::Analyse);
                }
                go_on = stage::onward(ui, &self.drill.board, words.next);
                return;
            }
            go_on = widgets::button(ui, t!("quiz-skip"));
            if self.drill.is_refuting() {
                self.drill.refutation_buttons(ui);
            } else if widgets::button_if(ui, self.drill.is_open(), Command::Hint.label()) {
                env.ask(Command::Hint);
            }
        });
        stage::caption(ui, env, &self.drill.board, (status, NOTE_LINES));
        let is_at_start = self.attempt.game().turns() == 0 && self.drill.is_open();
        let played = if is_at_start { self.task().played } else { None };
        let marks = Marks { bad: played.map(|mv| (mv, Mark::Blunder)), ..Marks::default() };
        if let Some(mv) = self.drill.show(ui, env, is_done, marks) {
            self.play(mv, env);
        }
        go_on
    }
}
