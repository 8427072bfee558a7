//! Playing a match.

mod footer;

use egui::Ui;

use self::footer::Wish;
use super::{Replay, Screen};
use crate::engine::{Budget, GameEngine, Job, SearchLimit};
use crate::game::{Level, Match, Player};
use crate::rules::obridjie::Decided;
use crate::rules::{BySide, Move, Outcome, Position, Reason, Side};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::command::Command;
use crate::ui::dialogs::{Confirm, Message};
use crate::ui::document::{self, Document};
use crate::ui::env::Env;
use crate::ui::phrases::{self};
use crate::ui::stage;
use crate::ui::words::t;

/// How many seconds a blocked player is told so, before the pass is made.
const PASS_NOTICE: f64 = 1.4;
const HINT: Budget = Budget::Nodes(2_000_000);

/// What belongs to one turn. Any change to the match replaces it, which cancels its searches.
#[derive(Default)]
struct Turn {
    thinking: Option<Job<Option<Move>>>,
    /// A move that waits for the board, and from then on for the time in `due`.
    ready: Option<Move>,
    due: Option<f64>,
    hinting: Option<Job<Option<Move>>>,
    hint: Option<Move>,
    offering: Option<Job<bool>>,
    decided: Option<Decided>,
}

pub struct Play {
    document: Document,
    board: Board,
    turn: Turn,
    /// Whether two computers have been told to wait.
    paused: bool,
}

impl Play {
    pub fn new(document: Document) -> Play {
        let board = Board::facing(&document.game);
        let mut play = Play { document, board, turn: Turn::default(), paused: false };
        play.begin_turn(false);
        play
    }

    fn record(&self) -> &Match {
        &self.document.game
    }

    fn level(&self, side: Side) -> Option<Level> {
        self.record().player(side).level
    }

    fn mover(&self) -> Side {
        self.record().position().turn()
    }

    fn is_over(&self) -> bool {
        self.record().outcome().is_some()
    }

    /// The person who would resign or offer to end: the one to move, if there are two.
    fn person(&self) -> Option<Side> {
        [self.mover(), !self.mover()].into_iter().find(|&side| self.level(side).is_none())
    }

    /// Whether play stops at a position: to wait for a person's choice, or with none, always.
    fn is_a_stop(&self, position: &Position) -> bool {
        position.forced_pass().is_none()
            && (self.level(position.turn()).is_none() || self.person().is_none())
    }

    fn awaits_person(&self) -> bool {
        !self.is_over() && self.person().is_some() && self.is_a_stop(&self.record().position())
    }

    fn begin_turn(&mut self, animate: bool) {
        let game = &self.document.game;
        self.board.tell_node(game.tree(), game.head());
        if !animate {
            self.board.playhead().finish();
        }
        self.turn = Turn { decided: game.position().decided(), ..Turn::default() };
        if self.is_over() {
            self.board.close();
        }
    }

    fn changed(&mut self, animate: bool, env: &mut Env) {
        self.document.save_as_current(env);
        self.begin_turn(animate);
        env.ctx.request_repaint();
    }

    fn make(&mut self, mv: Move, env: &mut Env) {
        if self.document.game.play(mv).is_ok() {
            self.changed(true, env);
        }
    }

    fn search(&self, level: Level, env: &Env) -> Job<Option<Move>> {
        let history = self.record().history();
        env.think(move |engine, stop, send| {
            send(engine.choose(&history, SearchLimit::Level(level), stop, &mut |_| ()));
        })
    }

    /// By values, which in Obridjie are exact however long that takes.
    fn look_for_hint(&mut self, env: &Env) {
        self.board.cancel();
        let history = self.record().history();
        self.turn.hinting = Some(env.think(move |engine, stop, send| {
            send(engine.values_in(&history, HINT, stop).first().map(|&(mv, _)| mv));
        }));
    }

    /// Lets the computer think, even while the last move is still being shown, and makes its move
    /// or a forced pass once that has been seen.
    fn advance(&mut self, env: &mut Env) {
        self.turn.hint = self.turn.hint.or(Job::finish(&mut self.turn.hinting).flatten());
        match Job::finish(&mut self.turn.offering) {
            Some(true) => self.obey(Command::Agree, env),
            Some(false) => env.notify(t!("play-declined")),
            None => {}
        }
        if self.is_over() || self.paused || self.awaits_person() {
            return;
        }
        let pass = self.record().position().forced_pass();
        self.turn.ready =
            self.turn.ready.or(pass).or(Job::finish(&mut self.turn.thinking).flatten());
        if let (None, None, Some(level)) =
            (self.turn.ready, &self.turn.thinking, self.level(self.mover()))
        {
            self.turn.thinking = Some(self.search(level, env));
        }
        if self.board.is_at_rest() && self.turn.offering.is_none() {
            let soonest =
                if pass.is_some() { env.now() + PASS_NOTICE } else { env.after_a_breath() };
            if env.reached(*self.turn.due.get_or_insert(soonest))
                && let Some(mv) = self.turn.ready
            {
                self.make(mv, env);
            }
        }
    }

    /// How many steps lead back to the last choice that a person made.
    fn steps_back(&self) -> Option<usize> {
        let game = self.record();
        if game.ending().is_some() && game.undone() == 0 {
            return Some(1);
        }
        let mut earlier = game.played().iter().rev().skip(1);
        earlier.position(|&id| self.is_a_stop(&game.tree()[id].position)).map(|steps| steps + 1)
    }

    fn rematch(&self, env: &mut Env) {
        let mut players = document::players(self.record());
        players.0.reverse();
        env.show(Play::new(Document::fresh(Match::new(self.record().start()), players, env)));
    }

    /// Asks the other person, or the computer. One who would lose by it is told so first.
    fn offer_to_end(&mut self, person: Side, env: &mut Env) {
        let (position, names) = (self.record().position(), &self.board.names);
        let (text, yes, command) = if self.level(!person).is_none() {
            let text = t!("offer-text", name = &names[!person], game = position.game().name());
            (text, t!("offer-accept"), Command::Agree)
        } else if position.leader() == Some(!person) {
            let outcome = Outcome { winner: Some(!person), reason: Reason::Agreed };
            let result = phrases::result(outcome, &position, names);
            (t!("offer-computer", result = result), t!("offer-make"), Command::Propose)
        } else {
            return self.propose(person, env);
        };
        env.dialog(Confirm { question: Message { title: t!("offer-title"), text }, yes, command });
    }

    fn propose(&mut self, person: Side, env: &Env) {
        let history = self.record().history();
        self.turn.offering =
            Some(env.think(move |engine, stop, send| {
                send(engine.accepts_end(&history, !person, stop))
            }));
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.advance(env);
        let mut wish = Wish::None;
        stage::footer(ui, env, &self.board, (self.status(), 2), |ui, env| {
            wish = self.buttons(ui, env)
        });
        let mode = match self.awaits_person() {
            true => Mode::Open,
            false if self.is_over() => Mode::Locked(t!("refused-over")),
            false => Mode::Locked(t!("refused-not-your-turn")),
        };
        let marks = Marks { good: self.turn.hint, ..Marks::default() };
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, env, mode, &marks)) {
            self.make(mv, env);
        }
        match wish {
            Wish::None => {}
            Wish::Cancel => self.board.cancel(),
            Wish::Finish => self.obey(Command::Agree, env),
            Wish::Pause => self.paused ^= true,
            Wish::Rematch => self.rematch(env),
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn document(&self) -> Option<&Document> {
        Some(&self.document)
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.steps_back().is_some(),
            Command::Redo => self.record().undone() > 0,
            Command::Hint => self.awaits_person(),
            Command::Offer | Command::Resign => !self.is_over() && self.person().is_some(),
            Command::Review => self.record().played().len() > 1,
            Command::Players | Command::Replay | Command::Analyse => true,
            _ => false,
        }
    }

    fn obey(&mut self, command: Command, env: &mut Env) {
        let person = self.person().unwrap_or(self.mover());
        let changed = match command {
            Command::Undo | Command::Redo if self.board.is_entering() => {
                return self.board.cancel();
            }
            Command::Undo => {
                self.paused = self.person().is_none();
                (0..self.steps_back().unwrap_or(0)).all(|_| self.document.game.undo())
            }
            Command::Redo => {
                while self.document.game.redo() && !self.is_a_stop(&self.record().position()) {}
                true
            }
            Command::Agree => self.document.game.agree().is_ok(),
            Command::GiveUp(side) => self.document.game.resign(side).is_ok(),
            Command::Hint => return self.look_for_hint(env),
            Command::Propose => return self.propose(person, env),
            Command::Offer => return self.offer_to_end(person, env),
            Command::Resign => {
                let text = t!("resign-text", name = &self.board.names[!person]);
                let question = Message { title: t!("resign-title"), text };
                return env.dialog(Confirm {
                    question,
                    yes: t!("resign-yes"),
                    command: Command::GiveUp(person),
                });
            }
            Command::Replay | Command::Review | Command::Analyse => {
                let mut replay = Replay::new(self.document.clone());
                replay.board_mut().into_iter().for_each(|board| board.flipped = self.board.flipped);
                if command == Command::Analyse || !self.is_over() {
                    replay.go_to_end();
                }
                replay.obey(command, env);
                return env.show(replay);
            }
            _ => false,
        };
        if changed {
            self.changed(false, env);
        }
    }

    fn seat(&mut self, players: BySide<Player>, env: &mut Env) {
        self.document.seat(players);
        self.board.seat(&self.document.game);
        self.paused = false;
        self.changed(false, env);
    }
}
