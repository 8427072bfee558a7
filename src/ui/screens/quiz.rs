//! One position in which to find a move, for puzzles and for learning from mistakes.

use egui::Ui;

use super::line::LinePlayer;
use crate::engine::Value;
use crate::game::Match;
use crate::rules::{Move, Position};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::look::widgets;
use crate::ui::shell::action::Idea;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::values;
use crate::ui::text::words::t;

/// What is known of a move: its value, and a line that begins with it.
pub type Known = (Value, Vec<Move>);

/// What is asked.
pub struct Question {
    pub position: Position,
    /// The moves that count as right, the best first.
    pub right: Vec<Known>,
    /// Any of the others.
    pub wrong: Vec<Known>,
    /// The error that was made here in a game.
    pub bad: Option<(Move, Value)>,
    /// Whether the player goes on after the first move, until the gain is on the board.
    pub goes_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Wrong,
    Right,
    /// The answer was asked for.
    Shown,
}

/// A first move, and how far its line has been played.
struct Answer {
    attempt: Attempt,
    player: LinePlayer,
    /// Whether the line plays by itself.
    watching: bool,
    /// Whether the player has missed the line's next move, which is then marked.
    missed: bool,
}

pub struct Quiz {
    pub board: Board,
    question: Question,
    answer: Option<Answer>,
    revealed: bool,
}

impl Quiz {
    pub fn new(mut board: Board, question: Question) -> Quiz {
        board.set(question.position);
        board.face(question.position.turn());
        Quiz { board, question, answer: None, revealed: false }
    }

    /// Whether the move was found without being shown.
    pub fn is_solved(&self) -> bool {
        self.attempt() == Some(Attempt::Right) && !self.revealed
    }

    /// The moves on the board, once there is nothing left to find.
    pub fn outcome(&self) -> Option<Match> {
        let answer = self.answer.as_ref().filter(|own| own.attempt != Attempt::Wrong)?;
        (!self.goes_on(answer)).then(|| answer.player.game())
    }

    fn attempt(&self) -> Option<Attempt> {
        self.answer.as_ref().map(|answer| answer.attempt)
    }

    /// Whether the player is still playing the solution out.
    fn goes_on(&self, answer: &Answer) -> bool {
        self.question.goes_on
            && answer.attempt == Attempt::Right
            && !answer.watching
            && !answer.player.is_done()
    }

    /// The move that the player is to find as the solution goes on.
    fn next_own(&self) -> Option<Move> {
        let answer = self.answer.as_ref().filter(|own| self.goes_on(own))?;
        let passes = self.board.position().is_ok_and(|now| now.forced_pass().is_some());
        answer.player.next().filter(|_| answer.player.played % 2 == 0 && !passes)
    }

    fn begin(&mut self, attempt: Attempt, mv: Move, env: &Env) {
        let Question { position, right, wrong, .. } = &self.question;
        let known = right.iter().chain(wrong).find(|(_, line)| line[0] == mv);
        let value = known.map(|known| known.0);
        let mut idea = match attempt {
            Attempt::Wrong => Idea::against(*position, mv, value),
            Attempt::Right | Attempt::Shown => Idea::of(*position, mv, value),
        };
        idea.moves = known.map_or(idea.moves, |known| known.1.clone());
        let mut player = LinePlayer::new(idea, env);
        if attempt == Attempt::Shown {
            self.revealed = true;
            self.board.set(*position);
        } else {
            player.played = 1;
            self.board.tell(*position, mv);
        }
        self.answer = Some(Answer { attempt, player, watching: false, missed: false });
    }

    fn make(&mut self, mv: Move, env: &Env) {
        match (self.next_own(), &mut self.answer) {
            (Some(next), Some(answer)) if next == mv => {
                answer.missed = false;
                answer.player.step(&mut self.board);
            }
            (Some(next), Some(answer)) => {
                answer.missed = true;
                self.board.refuse(t!("quiz-other-way", move = values::name(next)));
            }
            _ if self.question.right.iter().any(|known| known.1[0] == mv) => {
                self.begin(Attempt::Right, mv, env)
            }
            _ => self.begin(Attempt::Wrong, mv, env),
        }
    }

    fn headline(&self, answer: &Answer) -> String {
        let Idea { moves, value, .. } = &answer.player.idea;
        let (mv, rank) = (moves[0].to_string(), value.map(Value::rank));
        let (best, bad) = (&self.question.right[0], self.question.bad);
        match answer.attempt {
            Attempt::Shown => t!("quiz-answer", move = mv),
            Attempt::Right if self.goes_on(answer) => t!("quiz-go-on"),
            Attempt::Right if rank < Some(best.0.rank()) => {
                t!("quiz-good", move = values::name(best.1[0]))
            }
            Attempt::Right => t!("quiz-right"),
            Attempt::Wrong if bad.is_some_and(|bad| rank > Some(bad.1.rank())) => {
                t!("quiz-better", move = mv)
            }
            Attempt::Wrong if matches!(value, Some(Value::Win(_))) => t!("quiz-slow", move = mv),
            Attempt::Wrong => t!("quiz-wrong", move = mv),
        }
    }

    fn status(&self, task: Status) -> Status {
        let names = &self.board.names;
        match &self.answer {
            _ if self.board.is_entering() => Status::new(self.board.prompt(), task.headline),
            None => task,
            Some(answer) if self.goes_on(answer) => {
                Status::new(self.headline(answer), self.board.summary().unwrap_or_default())
            }
            Some(answer) => {
                let point = answer.player.point(names).filter(|_| answer.player.is_done());
                let sentences: Vec<String> =
                    point.into_iter().chain(answer.player.prospect(names)).collect();
                Status::new(self.headline(answer), sentences.join(" "))
            }
        }
    }

    /// Shows the position with `task` under it. Once it is answered, `more` adds buttons before the
    /// one that says `next`. True if the player presses that.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        task: Status,
        next: String,
        more: impl FnOnce(&mut Ui, &mut Env),
    ) -> bool {
        let replying =
            self.answer.as_ref().is_some_and(|own| self.goes_on(own)) && self.next_own().is_none();
        if let Some(answer) = &mut self.answer {
            answer.player.hear(env);
            if answer.watching || replying {
                answer.player.play_on(&mut self.board, env);
            }
        }
        let (attempt, answered) = (self.attempt(), self.outcome().is_some());
        let (mut again, mut reveal, mut watch, mut onward) = (false, false, false, false);
        stage::footer(ui, env, &self.board, (self.status(task), 2), |ui, env| {
            watch = attempt.is_some() && widgets::button(ui, t!("show-me"));
            if matches!(attempt, None | Some(Attempt::Wrong)) {
                reveal = widgets::button(ui, t!("quiz-show"));
                again = attempt.is_some() && stage::onward(ui, &self.board, t!("quiz-again"));
            } else if answered {
                more(ui, env);
                onward = stage::onward(ui, &self.board, next);
            }
        });
        let (mode, marks) = self.offer();
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            self.make(mv, env);
        }
        if again {
            self.answer = None;
            self.board.set(self.question.position);
        } else if reveal {
            self.begin(Attempt::Shown, self.question.right[0].1[0], env);
        } else if let Some(answer) = self.answer.as_mut().filter(|_| watch) {
            answer.watching = true;
            answer.player.rewind(&mut self.board);
        }
        onward
    }

    /// What the board takes, and what it marks.
    fn offer(&self) -> (Mode, Marks) {
        let good = |good: Option<Move>| (Mode::Open, Marks { good, ..Marks::default() });
        let locked = |why: String| (Mode::Locked(why), Marks::default());
        match (&self.answer, self.next_own()) {
            (None, _) => {
                (Mode::Open, Marks { bad: self.question.bad.map(|bad| bad.0), ..Marks::default() })
            }
            (Some(answer), Some(next)) => good(answer.missed.then_some(next)),
            (Some(answer), None) => match answer.attempt {
                Attempt::Shown if !answer.watching => good(Some(answer.player.idea.moves[0])),
                Attempt::Wrong => locked(t!("refused-try-again")),
                _ if self.goes_on(answer) => locked(t!("refused-not-your-turn")),
                _ => locked(t!("refused-solved")),
            },
        }
    }
}
