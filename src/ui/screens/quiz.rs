//! One position in which to find a move, for puzzles and for learning from mistakes.

use egui::Ui;

use crate::engine::{Budget, GameEngine, Value};
use crate::jobs::Job;
use crate::rules::{Move, Position};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::phrases::{self};
use crate::ui::text::words::t;

const BUDGET: Budget = Budget::Nodes(300_000);
const LINE: usize = 6;

/// What a move is worth, and the best play that begins with it.
type Refutation = (Value, Vec<Move>);

enum State {
    Asking,
    Wrong {
        tried: Move,
        job: Option<Job<Option<Refutation>>>,
        found: Option<Refutation>,
        reply_due: Option<f64>,
    },
    Solved(Move, Value),
    Shown,
}

pub struct Quiz {
    pub board: Board,
    position: Position,
    /// The moves that count as right, the best first.
    answers: Vec<(Move, Value)>,
    /// The error that was made here.
    bad: Option<Move>,
    state: State,
    revealed: bool,
}

impl Quiz {
    pub fn new(
        mut board: Board,
        position: Position,
        answers: Vec<(Move, Value)>,
        bad: Option<Move>,
    ) -> Quiz {
        board.set(position);
        board.face(position.turn());
        Quiz { board, position, answers, bad, state: State::Asking, revealed: false }
    }

    /// Whether the move was found without being shown.
    pub fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved(..)) && !self.revealed
    }

    fn restart(&mut self, state: State) {
        self.board.set(self.position);
        self.revealed |= matches!(state, State::Shown);
        self.state = state;
    }

    fn attempt(&mut self, tried: Move, env: &Env) {
        let position = self.position;
        self.board.tell(position, tried);
        if let Some(&(mv, value)) = self.answers.iter().find(|(mv, _)| *mv == tried) {
            return self.state = State::Solved(mv, value);
        }
        let job = env.workers.engine.run(move |engine, stop| {
            let values = engine.values(&position, BUDGET, stop);
            let &(_, value) = values.iter().find(|(mv, _)| *mv == tried)?;
            Some((value, engine.best_line(&position, tried, LINE, stop)))
        });
        self.state = State::Wrong { tried, job: Some(job), found: None, reply_due: None };
    }

    /// Answers a wrong try on the board, once that has been seen.
    fn refute(&mut self, env: &mut Env) {
        let State::Wrong { tried, job, found, reply_due } = &mut self.state else { return };
        if !self.board.is_at_rest() || found.is_some() {
            return;
        }
        if env.reached(*reply_due.get_or_insert(env.now() + env.pause())) {
            *found = env.answer(Job::finish(job)).flatten();
        }
        if let Some((_, line)) = found
            && let (Some(&reply), Ok((after, None))) = (line.get(1), self.position.play(*tried))
        {
            self.board.tell(after, reply);
            env.ctx.request_repaint();
        }
    }

    fn status(&self, task: Status) -> Status {
        let names = &self.board.names;
        let after = |mv: Move, value: Value| {
            let prospect = phrases::after(mv, value, self.position.turn(), names);
            match self.position.play(mv) {
                Ok((end, Some(outcome))) => {
                    format!("{prospect} {}", phrases::reason(outcome, &end, names))
                }
                _ => prospect,
            }
        };
        match &self.state {
            State::Asking if self.board.is_entering() => {
                Status::new(self.board.prompt(), task.headline)
            }
            State::Asking => task,
            State::Wrong { tried, found, .. } => {
                let why = found.as_ref().map(|(value, line)| match &line[..] {
                    [] | [_] => after(*tried, *value),
                    [_, rest @ ..] => format!(
                        "{} {}",
                        after(*tried, *value),
                        t!("best-line", moves = phrases::line(rest))
                    ),
                });
                let slow = matches!(found, Some((Value::Win(_), _)));
                let verdict = if slow { "quiz-slow" } else { "quiz-wrong" };
                Status::new(t!(verdict, move = tried.to_string()), why.unwrap_or_default())
            }
            State::Solved(mv, value) => Status::new(t!("quiz-right"), after(*mv, *value)),
            State::Shown => {
                let (mv, value) = self.answers[0];
                Status::new(t!("quiz-answer", move = mv.to_string()), after(mv, value))
            }
        }
    }

    /// Shows the position with `task` under it. True if the player asks for the next one.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, task: Status, next: String) -> bool {
        self.refute(env);
        let (mut wanted, mut onward) = (None, false);
        stage::footer(ui, env, &self.board, (self.status(task), 2), |ui, _| {
            let wrong = matches!(self.state, State::Wrong { .. });
            if wrong && stage::onward(ui, &self.board, t!("quiz-again")) {
                wanted = Some(State::Asking);
            }
            if wrong || matches!(self.state, State::Asking) {
                if widgets::button(ui, t!("quiz-show")) {
                    wanted = Some(State::Shown);
                }
            } else {
                onward = stage::onward(ui, &self.board, next);
            }
        });
        let (mode, marks) = match self.state {
            State::Asking => (Mode::Open, Marks { bad: self.bad, ..Marks::default() }),
            State::Shown => {
                (Mode::Open, Marks { good: Some(self.answers[0].0), ..Marks::default() })
            }
            State::Wrong { .. } => (Mode::Locked(t!("refused-try-again")), Marks::default()),
            State::Solved(..) => (Mode::Locked(t!("refused-solved")), Marks::default()),
        };
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            self.attempt(mv, env);
        }
        wanted.into_iter().for_each(|state| self.restart(state));
        onward
    }
}
