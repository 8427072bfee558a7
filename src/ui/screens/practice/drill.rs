//! The board of an exercise, a puzzle or an ending. It makes the replies, and answers a wrong move.

use std::collections::VecDeque;

use egui::Ui;

use crate::game::Match;
use crate::rules::{Move, Position};
use crate::training::judge::Refutation;
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::look::icons::Icon;
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::practice;
use crate::ui::text::words::t;

/// The lines of text under the board.
pub const NOTE_LINES: usize = 3;

/// One of the things that the overview leads to.
pub trait Activity {
    /// False once the player wants to be back at the overview.
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool;

    fn drill(&self) -> Option<&Drill>;

    fn drill_mut(&mut self) -> Option<&mut Drill>;

    /// The moves of the task, once there is nothing left to find.
    fn finished_game(&self) -> Option<&Match>;

    fn hint(&mut self);
}

/// The line above the board, with the way back first. True if that is taken.
pub fn header(ui: &mut Ui, title: String, more: impl FnOnce(&mut Ui)) -> bool {
    let mut leave = false;
    stage::header(ui, |ui| {
        leave = widgets::icon_button(ui, true, Icon::Back, t!("practice-leave"));
        ui.label(widgets::strong(title, 16.0));
        more(ui);
    });
    leave
}

/// A page with no board: a headline, a sentence, and the way back. True if that is taken.
pub fn message(ui: &mut Ui, env: &mut Env, headline: String, text: String) -> bool {
    env.spoken = format!("{headline}\n{text}");
    stage::centre(ui, |ui| {
        ui.add_space(0.3 * ui.available_height());
        let mut leave = false;
        ui.vertical_centered(|ui| {
            ui.label(widgets::strong(headline, 22.0));
            ui.label(text);
            let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
            leave = widgets::primary(ui, t!("practice-leave"))
                || is_unclaimed && widgets::take_enter(ui.ctx());
        });
        leave
    })
}

pub struct Drill {
    pub board: Board,
    /// The position after the last move that has begun to be shown.
    shown: Position,
    /// The moves that are still to be shown, and when the next is due.
    queue: VecDeque<Move>,
    due: Option<f64>,
    /// Whether the player's move is being judged.
    is_waiting: bool,
    refutation: Option<Refutation>,
    hint: Option<Move>,
}

impl Drill {
    pub fn new(position: Position) -> Drill {
        let mut board = Board::new(position);
        board.face(position.turn());
        Drill {
            board,
            shown: position,
            queue: VecDeque::new(),
            due: None,
            is_waiting: false,
            refutation: None,
            hint: None,
        }
    }

    /// Whether the player may move.
    pub fn is_open(&self) -> bool {
        self.queue.is_empty() && !self.is_waiting && self.refutation.is_none()
    }

    pub fn is_refuting(&self) -> bool {
        self.refutation.is_some()
    }

    pub fn hinted(&self) -> Option<Move> {
        self.hint
    }

    pub fn show_hint(&mut self, hint: Option<Move>) {
        self.board.cancel();
        self.hint = hint;
    }

    fn begin_move(&mut self, mv: Move) {
        if let Ok((next, outcome)) = self.shown.play(mv) {
            self.board.tell(self.shown, mv);
            if let Some(outcome) = outcome {
                self.board.close(outcome.winner);
            }
            (self.shown, self.due, self.hint) = (next, None, None);
        }
    }

    /// Shows the player's move, and waits for [`Self::accept`] or [`Self::refute`].
    pub fn propose(&mut self, mv: Move) {
        self.begin_move(mv);
        self.is_waiting = true;
    }

    pub fn accept(&mut self, reply: Option<Move>) {
        self.is_waiting = false;
        self.queue.extend(reply);
    }

    /// Answers with the first reply. "Show me" plays the whole line.
    pub fn refute(&mut self, refutation: Refutation) {
        self.accept(refutation.line.get(1).copied());
        self.refutation = Some(refutation);
    }

    /// Drops all that is being shown, and stands at `position`.
    pub fn reset(&mut self, position: Position) {
        self.board.set(position);
        self.queue.clear();
        (self.shown, self.due, self.is_waiting, self.refutation) = (position, None, false, None);
    }

    /// Makes the next move once the last has been seen. Call it every frame.
    pub fn tick(&mut self, env: &Env) {
        if !self.queue.is_empty()
            && self.board.is_at_rest()
            && env.reached(*self.due.get_or_insert(env.now() + 0.2 + env.pause()))
            && let Some(mv) = self.queue.pop_front()
        {
            self.begin_move(mv);
            env.ctx.request_repaint();
        }
    }

    /// What is said under the board, unless it is the task's turn to speak.
    pub fn status(&self) -> Option<Status> {
        if let Some(refutation) = &self.refutation {
            Some(Status::new(practice::verdict(refutation), practice::reason(refutation)))
        } else {
            self.board.is_entering().then(|| Status::new(self.board.prompt(), String::new()))
        }
    }

    /// The buttons after a wrong move.
    pub fn refutation_buttons(&mut self, ui: &mut Ui) {
        let Some(refutation) = self.refutation.clone() else { return };
        if widgets::button(ui, t!("show-me")) {
            self.reset(refutation.position);
            self.queue.extend(&refutation.line);
            self.refutation = Some(refutation.clone());
        }
        if stage::onward(ui, &self.board, t!("quiz-again")) {
            self.reset(refutation.position);
        }
    }

    /// Shows the board, and returns the player's move. A forced pass is made for them.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        is_done: bool,
        mut marks: Marks,
    ) -> Option<Move> {
        let mode = match self.refutation {
            Some(_) => Mode::Locked(t!("refused-try-again")),
            None if is_done => Mode::Locked(t!("refused-solved")),
            None if self.is_open() => Mode::Open,
            None => Mode::Locked(t!("refused-not-your-turn")),
        };
        let may_pass = matches!(mode, Mode::Open) && self.board.is_at_rest();
        marks.good = self.hint;
        let entered = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks));
        if may_pass { entered.or(self.shown.forced_pass()) } else { entered }
    }
}
