//! A sitting of the exercises that are due, which ends with a score.

use std::collections::VecDeque;

use egui::Ui;

use super::drill::{self, Activity, Drill};
use super::quiz::{Quiz, QuizWords};
use crate::game::Match;
use crate::rules::Game;
use crate::training::exercise::Exercise;
use crate::training::progress::ProgressChange;
use crate::ui::look::widgets;
use crate::ui::shell::action::PracticeAction;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{practice, values};

/// A sitting has no more exercises, however many are due.
const SITTING: usize = 15;

pub struct Exercises {
    game: Game,
    coming: VecDeque<Exercise>,
    current: Option<(Exercise, Quiz)>,
    all: usize,
    answered: usize,
    solved: usize,
}

impl Exercises {
    pub fn new(game: Game, env: &Env) -> Exercises {
        let due = env.trainer.progress().due(game, env.today());
        let coming: VecDeque<Exercise> = due.into_iter().take(SITTING).cloned().collect();
        let all = coming.len();
        let mut sitting = Exercises { game, coming, current: None, all, answered: 0, solved: 0 };
        sitting.go_on();
        sitting
    }

    fn go_on(&mut self) {
        self.current = self.coming.pop_front().map(|exercise| {
            let quiz = Quiz::new(exercise.next_task(&mut fastrand::Rng::new()));
            (exercise, quiz)
        });
    }

    fn show_score(&self, ui: &mut Ui, env: &mut Env) -> bool {
        let headline = t!("exercises-score", solved = self.solved, answered = self.answered);
        let due = env.trainer.progress().due(self.game, env.today()).len();
        drill::message(ui, env, headline, t!("exercises-left", due = due))
    }
}

fn words(exercise: &Exercise, quiz: &Quiz, is_last: bool, env: &Env) -> QuizWords {
    let task = quiz.task();
    let origin = match task.played {
        _ if task.position != exercise.position => t!("exercise-mirrored"),
        Some(played) => t!("exercise-played", move = values::name(played)),
        None => t!("exercise-puzzle"),
    };
    let mut exercises = env.trainer.progress().exercises.iter();
    let stored = exercises.find(|own| own.position == exercise.position);
    let days = stored.map(|own| (own.schedule.due - env.today()).get_days());
    QuizWords {
        task: format!("{origin}\n{}", practice::rules(&task.position)),
        outcome: days.map(|days| t!("exercise-returns", days = days)).unwrap_or_default(),
        next: if is_last { t!("practice-finish") } else { t!("practice-next") },
    }
}

impl Activity for Exercises {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let Some((exercise, quiz)) = &mut self.current else { return !self.show_score(ui, env) };
        let place = t!("step-of", step = self.all - self.coming.len(), steps = self.all);
        let leave = drill::header(ui, t!("exercises-title"), |ui| _ = ui.weak(place));
        let (words, mut remove) = (words(exercise, quiz, self.coming.is_empty(), env), false);
        let go_on =
            quiz.show(ui, env, words, |ui, _| remove = widgets::button(ui, t!("exercise-remove")));
        let (position, today) = (exercise.position, env.today());
        if let Some(solved) = quiz.take_result() {
            self.answered += 1;
            self.solved += usize::from(solved);
            env.practise(PracticeAction::Change(ProgressChange::Answered {
                position,
                solved,
                today,
            }));
        }
        if remove {
            env.practise(PracticeAction::Change(ProgressChange::Removed(position)));
            env.notify(t!("exercise-removed"));
        }
        if go_on || remove {
            self.go_on();
            env.ctx.request_repaint();
        }
        !leave
    }

    fn drill(&self) -> Option<&Drill> {
        Some(&self.current.as_ref()?.1.drill)
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        Some(&mut self.current.as_mut()?.1.drill)
    }

    fn finished_game(&self) -> Option<&Match> {
        self.current.as_ref()?.1.finished_game()
    }

    fn hint(&mut self) {
        if let Some((_, quiz)) = &mut self.current {
            quiz.hint();
        }
    }
}
