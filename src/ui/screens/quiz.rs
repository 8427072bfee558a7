//! One position in which to find a move, for puzzles and for learning from mistakes.

use egui::Ui;

use super::line::{Idea, IdeaLine};
use super::stepper::{StepRequest, Stepper};
use crate::engine::Value;
use crate::engine::review::Verdict;
use crate::game::{Match, NodeId};
use crate::rules::{Move, Position};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::values;
use crate::ui::text::words::t;

/// A first move whose value is known.
pub struct Candidate {
    pub value: Value,
    /// The move, and as much of the play after it as is known.
    pub line: Vec<Move>,
}

pub struct Question {
    pub position: Position,
    /// The moves that count as right, the best first.
    pub right: Vec<Candidate>,
    /// Any of the others.
    pub wrong: Vec<Candidate>,
    /// The error that was made here in a game.
    pub error: Option<Verdict>,
    /// Whether the player goes on after the first move, until the gain is on the board.
    pub is_played_out: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Wrong,
    Right,
    /// The answer was asked for.
    Revealed,
}

/// A first move, and the line that follows it.
struct QuizAnswer {
    attempt: Attempt,
    line: IdeaLine,
    /// The line as a record, for the stepper.
    game: Match,
    stepper: Stepper,
    /// Whether "Show me" has brought up the controls of a replay.
    is_replaying: bool,
    /// Whether the player has missed the line's next move, which is then marked.
    missed: bool,
    reply_due: Option<f64>,
}

impl QuizAnswer {
    /// Adds the moves of the line that the record still lacks.
    fn extend_game(&mut self) {
        for mv in self.line.moves().into_iter().skip(self.game.turns()) {
            if self.game.play(mv).is_err() {
                break;
            }
        }
        self.stepper.end_line_at(&self.game, self.game.head());
    }

    fn next_move(&self) -> Option<Move> {
        self.game.tree()[self.stepper.next_node()?].mv
    }

    fn is_at_end(&self) -> bool {
        !self.line.is_searching() && self.next_move().is_none()
    }
}

pub struct Quiz {
    pub board: Board,
    question: Question,
    answer: Option<QuizAnswer>,
    was_revealed: bool,
}

impl Quiz {
    pub fn new(mut board: Board, question: Question) -> Quiz {
        board.set(question.position);
        board.face(question.position.turn());
        Quiz { board, question, answer: None, was_revealed: false }
    }

    /// Whether the move was found without being shown.
    pub fn is_solved(&self) -> bool {
        self.attempt() == Some(Attempt::Right) && !self.was_revealed
    }

    /// The solution's line and the place in it, once there is nothing left to find.
    pub fn solution(&self) -> Option<(&Match, NodeId)> {
        let answer = self.answer.as_ref()?;
        let is_done = answer.attempt != Attempt::Wrong && !self.is_playing_out();
        is_done.then(|| (&answer.game, answer.stepper.node()))
    }

    fn attempt(&self) -> Option<Attempt> {
        self.answer.as_ref().map(|answer| answer.attempt)
    }

    /// Whether the player has found the first move, and has more of the solution to play.
    fn is_playing_out(&self) -> bool {
        let Some(answer) = &self.answer else { return false };
        self.question.is_played_out
            && answer.attempt == Attempt::Right
            && !answer.is_replaying
            && !answer.is_at_end()
    }

    /// The move that the player is to find next while playing the solution out.
    fn expected_move(&self) -> Option<Move> {
        let answer = self.answer.as_ref()?;
        let position = answer.game.tree()[answer.stepper.node()].position;
        let has_choice =
            position.turn() == self.question.position.turn() && position.forced_pass().is_none();
        if self.is_playing_out() && has_choice { answer.next_move() } else { None }
    }

    fn begin_answer(&mut self, attempt: Attempt, mv: Move, env: &Env) {
        let Question { position, right, wrong, .. } = &self.question;
        let candidate = right.iter().chain(wrong).find(|candidate| candidate.line[0] == mv);
        let value = candidate.map(|candidate| candidate.value);
        let idea = Idea { mv, value, is_error: attempt == Attempt::Wrong };
        let mut game = Match::new(*position);
        let line = match candidate {
            Some(known) if known.line.len() > 1 => IdeaLine::known(idea, *position, &known.line),
            _ => IdeaLine::search(idea, game.history(), env),
        };
        if game.play(mv).is_err() {
            return;
        }
        self.was_revealed |= attempt == Attempt::Revealed;
        let node = if attempt == Attempt::Revealed { NodeId::ROOT } else { game.head() };
        self.board.tell_node(game.tree(), node);
        let mut answer = QuizAnswer {
            attempt,
            line,
            stepper: Stepper::new(&game, node),
            game,
            is_replaying: false,
            missed: false,
            reply_due: None,
        };
        answer.extend_game();
        self.answer = Some(answer);
    }

    fn try_move(&mut self, mv: Move, env: &Env) {
        if let (Some(expected), Some(answer)) = (self.expected_move(), &mut self.answer) {
            answer.missed = mv != expected;
            if answer.missed {
                self.board.refuse(t!("quiz-other-way", move = values::name(expected)));
            } else {
                answer.stepper.step(StepRequest::Forward, &answer.game, &mut self.board);
            }
        } else if self.question.right.iter().any(|candidate| candidate.line[0] == mv) {
            self.begin_answer(Attempt::Right, mv, env);
        } else {
            self.begin_answer(Attempt::Wrong, mv, env);
        }
    }

    /// Takes the engine's line, and makes the moves that are not the player's.
    fn tick(&mut self, env: &mut Env) {
        let must_reply = self.is_playing_out() && self.expected_move().is_none();
        let Some(answer) = &mut self.answer else { return };
        if answer.line.poll(env) {
            answer.extend_game();
            if answer.is_replaying {
                answer.stepper.play();
            }
        }
        if answer.is_replaying {
            answer.stepper.read_keys(&env.ctx, &answer.game, &mut self.board);
            answer.stepper.tick(&env.ctx, &answer.game, &mut self.board);
        } else if must_reply
            && self.board.is_at_rest()
            && env.reached(*answer.reply_due.get_or_insert(env.now() + 0.4 + env.pause()))
        {
            answer.reply_due = None;
            answer.stepper.step(StepRequest::Forward, &answer.game, &mut self.board);
            env.ctx.request_repaint();
        }
    }

    fn headline(&self, answer: &QuizAnswer) -> String {
        let Idea { mv, value, .. } = answer.line.idea;
        let (mv, rank) = (mv.to_string(), value.map(Value::rank));
        let best = &self.question.right[0];
        let error = self.question.error.as_ref();
        match answer.attempt {
            Attempt::Revealed => t!("quiz-answer", move = mv),
            Attempt::Right if self.is_playing_out() => t!("quiz-go-on"),
            Attempt::Right if rank < Some(best.value.rank()) => {
                t!("quiz-good", move = values::name(best.line[0]))
            }
            Attempt::Right => t!("quiz-right"),
            Attempt::Wrong if error.is_some_and(|error| rank > Some(error.value.rank())) => {
                t!("quiz-better", move = mv)
            }
            Attempt::Wrong if matches!(value, Some(Value::Win(_))) => t!("quiz-slow", move = mv),
            Attempt::Wrong => t!("quiz-wrong", move = mv),
        }
    }

    fn status(&self, task: Status) -> Status {
        if self.board.is_entering() {
            return Status::new(self.board.prompt(), task.headline);
        }
        let Some(answer) = &self.answer else { return task };
        let note = if answer.is_at_end() {
            Some(answer.line.conclusion(&self.board.names))
        } else if self.is_playing_out() || answer.is_replaying {
            self.board.summary()
        } else {
            answer.line.prospect(&self.board.names)
        };
        Status::new(self.headline(answer), note.unwrap_or_default())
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
        self.tick(env);
        let (mut try_again, mut reveal, mut replay, mut go_on) = (false, false, false, false);
        let mut step = None;
        stage::footer(ui, env, &self.board, (self.status(task), 2), |ui, env| {
            match &self.answer {
                Some(answer) if answer.is_replaying => {
                    step = answer.stepper.buttons(ui, &self.board);
                }
                Some(_) => replay = widgets::button(ui, t!("show-me")),
                None => {}
            }
            if self.solution().is_some() {
                more(ui, env);
                go_on = stage::onward(ui, &self.board, next);
            } else if !self.is_playing_out() {
                reveal = widgets::button(ui, t!("quiz-show"));
                try_again =
                    self.answer.is_some() && stage::onward(ui, &self.board, t!("quiz-again"));
            }
        });
        let (mode, marks) = (self.mode(), self.marks());
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            self.try_move(mv, env);
        }
        if try_again {
            self.answer = None;
            self.board.set(self.question.position);
        } else if reveal {
            self.begin_answer(Attempt::Revealed, self.question.right[0].line[0], env);
        } else if let Some(answer) = &mut self.answer {
            if replay {
                answer.is_replaying = true;
                answer.stepper.step(StepRequest::To(0), &answer.game, &mut self.board);
                answer.stepper.play();
            } else if let Some(request) = step {
                answer.stepper.step(request, &answer.game, &mut self.board);
            }
        }
        go_on
    }

    fn mode(&self) -> Mode {
        let Some(answer) = &self.answer else { return Mode::Open };
        match answer.attempt {
            Attempt::Revealed if !answer.is_replaying => Mode::Open,
            Attempt::Right if self.expected_move().is_some() => Mode::Open,
            Attempt::Right if self.is_playing_out() => Mode::Locked(t!("refused-not-your-turn")),
            Attempt::Right | Attempt::Revealed => Mode::Locked(t!("refused-solved")),
            Attempt::Wrong => Mode::Locked(t!("refused-try-again")),
        }
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        match (&self.answer, &self.question.error) {
            (None, Some(error)) => marks.bad = Some((error.played, error.mark)),
            (Some(answer), _) if answer.missed => marks.good = self.expected_move(),
            (Some(answer), _) if answer.attempt != Attempt::Wrong && answer.stepper.ply() == 0 => {
                marks.good = Some(answer.line.idea.mv);
            }
            _ => {}
        }
        marks
    }
}
