//! Playing a match: the seats, their turns, hints and offers.

use std::time::Duration;

use super::clock::Clock;
use super::friend::Friend;
use super::request::{Event, Pace, Request};
use super::turn::Turn;
use super::{Document, Workers};
use crate::engine::{Budget, GameEngine, SearchLimit};
use crate::game::{Level, Match, NodeId};
use crate::jobs::Job;
use crate::rules::{Game, Move, Position, Side};

/// How long a blocked player is told so, before the pass is made.
const PASS_NOTICE: Duration = Duration::from_millis(1400);
/// The same for a player who has only one move.
const ONLY_MOVE_NOTICE: Duration = Duration::from_millis(700);
/// With no more seeds in play than this, a move that captures nothing is a small one.
const FEW_SEEDS: u8 = 12;
const HINT: Budget = Budget::Nodes(2_000_000);

/// A match and its document. It moves on by requests and by [`Live::tick`].
pub struct Live {
    pub document: Document,
    pub(super) turn: Turn,
    pub(super) clock: Clock,
    pub(super) friend: Option<Friend>,
    pub(super) paused: bool,
    /// As the last tick's [`Pace`] had it.
    makes_only_move: bool,
    pub(super) events: Vec<Event>,
}

impl Live {
    /// A match whose clocks have been running before begins paused.
    pub fn new(document: Document) -> Live {
        let game = document.game();
        let paused = game.outcome().is_none() && game.is_on_clock(game.position().turn());
        Live {
            document,
            turn: Turn::default(),
            clock: Clock::default(),
            friend: None,
            paused,
            makes_only_move: false,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Match {
        self.document.game()
    }

    pub fn mover(&self) -> Side {
        self.game().position().turn()
    }

    pub fn level(&self, side: Side) -> Option<Level> {
        self.game().player(side).level
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The person who would resign or offer to end: the one to move, if there are two.
    pub fn person(&self) -> Option<Side> {
        let here =
            [self.mover(), !self.mover()].into_iter().find(|&side| self.level(side).is_none());
        self.friend.as_ref().map(Friend::own_side).or(here)
    }

    /// Whether a person may move.
    pub fn awaits_person(&self) -> bool {
        !self.is_over()
            && self.level(self.mover()).is_none()
            && !self.awaits_friend()
            && self.game().position().forced_pass().is_none()
    }

    /// The move that is about to be made for a person who has no other.
    pub fn only_move(&self) -> Option<Move> {
        self.only_move_in(&self.game().position())
            .filter(|_| !self.is_over() && !self.awaits_friend())
    }

    /// Whether the last move only pushed a few seeds along, and so needs no time to be taken in.
    pub fn was_quiet(&self) -> bool {
        let (tree, head) = (self.game().tree(), self.game().head());
        let seeds = |id: NodeId| match tree[id].position {
            Position::Obridjie(board) => Some(board.seeds_left()),
            Position::Mill(_) => None,
        };
        !self.is_over()
            && seeds(head).is_some_and(|left| left <= FEW_SEEDS)
            && tree[head].parent.and_then(seeds) == seeds(head)
    }

    pub fn hint(&self) -> Option<Move> {
        self.turn.hint
    }

    pub fn is_hinting(&self) -> bool {
        self.turn.hinting.is_some()
    }

    /// Whether the computer is considering an offer.
    pub fn is_offering(&self) -> bool {
        self.turn.offering.is_some()
    }

    pub fn can_undo(&self) -> bool {
        if self.friend.is_some() { self.take_back().is_some() } else { self.steps_back().is_some() }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn request(&mut self, request: Request, workers: &Workers) {
        match request {
            _ if self.friend.is_some() => self.ask_friend(request),
            Request::Move(mv) if self.awaits_person() => {
                self.paused = false;
                self.make(mv);
            }
            Request::Undo if self.can_undo() => self.undo(),
            Request::Redo if self.game().undone() > 0 => {
                while self.document.play().redo() && !self.stops_at(&self.game().position()) {}
                self.begin_turn(Event::Changed);
            }
            // By values, which in Obridjie are exact however long that takes.
            Request::Hint if self.awaits_person() => {
                let history = self.game().history();
                self.turn.hinting = Some(workers.engine.run(move |engine, stop| {
                    engine.values_in(&history, HINT, stop).first().map(|&(mv, _)| mv)
                }));
            }
            Request::Offer(side) if !self.is_over() => {
                let history = self.game().history();
                self.turn.offering = Some(
                    workers
                        .engine
                        .run(move |engine, stop| engine.accepts_end(&history, !side, stop)),
                );
            }
            Request::Agree if !self.is_over() => self.change(|game| _ = game.agree()),
            Request::Resign(side) if !self.is_over() => self.change(|game| _ = game.resign(side)),
            Request::Pause(paused) => self.paused = paused,
            Request::Seat(players) => {
                self.paused = false;
                self.record_thinking();
                match self.is_over() {
                    true => self.document.edit().set_players(players),
                    false => self.document.play().set_players(players),
                }
                self.begin_turn(Event::Changed);
            }
            Request::Move(_)
            | Request::Undo
            | Request::Redo
            | Request::Hint
            | Request::Offer(_)
            | Request::Agree
            | Request::Resign(_)
            | Request::Want(_)
            | Request::Refuse(_) => {}
        }
    }

    /// Does what is due, and saves. Returns when it next has something to do, unless it waits only
    /// for a person, the picture or a worker.
    pub fn tick(&mut self, now: Duration, pace: Pace, workers: &Workers) -> Option<Duration> {
        self.makes_only_move = pace.only_move;
        // A friend does not wait while the player looks elsewhere.
        let pace = Pace { held: pace.held && self.friend.is_none(), ..pace };
        self.charge(now);
        self.hear_engine(workers);
        self.hear_friend();
        let due = [
            self.advance(now, pace, workers),
            self.run_clock(now, pace),
            // The friend comes first, and again once the document has heard from the disk.
            self.tell_friend(now, workers),
            self.document.tick(now, &workers.saver),
            self.tell_friend(now, workers),
        ];
        due.into_iter().flatten().min()
    }

    /// Stops the clock, writes all that can be written, and waits for it.
    pub fn flush(&mut self, now: Duration, workers: &Workers) {
        self.clock.stop();
        self.record_thinking();
        self.tell_friend(now, workers);
        self.document.flush(now, &workers.saver);
        self.tell_friend(now, workers);
    }

    fn hear_engine(&mut self, workers: &Workers) {
        match Job::finish(&mut self.turn.thinking) {
            Some(Ok(mv)) => self.turn.ready = mv,
            Some(Err(crash)) => {
                self.paused = true;
                self.events.push(Event::Crashed(crash));
            }
            None => {}
        }
        match Job::finish(&mut self.turn.hinting) {
            Some(Ok(hint)) => self.turn.hint = hint,
            Some(Err(crash)) => self.events.push(Event::Crashed(crash)),
            None => {}
        }
        match Job::finish(&mut self.turn.offering) {
            Some(Ok(true)) => self.request(Request::Agree, workers),
            Some(Ok(false)) => self.events.push(Event::Declined),
            Some(Err(crash)) => self.events.push(Event::Crashed(crash)),
            None => {}
        }
    }

    /// Lets the computer think, even while the last move is still being shown, and makes its move
    /// or a forced one once that has been seen.
    fn advance(&mut self, now: Duration, pace: Pace, workers: &Workers) -> Option<Duration> {
        if pace.held {
            self.turn = Turn { hint: self.turn.hint, ..Turn::default() };
        }
        if pace.held || self.paused || self.is_over() || self.awaits_friend() {
            return None;
        }
        let (ready, wait) = match (self.game().position().forced_pass(), self.only_move()) {
            (pass @ Some(_), _) => (pass, PASS_NOTICE),
            (_, only @ Some(_)) => (only, ONLY_MOVE_NOTICE),
            _ if self.awaits_person() => return None,
            _ => (self.turn.ready, if self.was_quiet() { pace.pause / 2 } else { pace.pause }),
        };
        if let (None, None, Some(level)) = (ready, &self.turn.thinking, self.level(self.mover())) {
            let history = self.game().history();
            self.turn.thinking = Some(workers.engine.run(move |engine, stop| {
                engine.choose(&history, SearchLimit::Level(level), stop, &mut |_| ())
            }));
        }
        // The picture has not heard of a change yet, so it cannot have shown it.
        if self.has_events() {
            return Some(now);
        }
        if pace.animating || self.is_offering() {
            return None;
        }
        let due = *self.turn.shown.get_or_insert(now) + wait;
        if now >= due {
            self.make(ready?);
        }
        Some(due)
    }

    fn make(&mut self, mv: Move) {
        if self.friend.is_some() {
            return self.send_move(mv);
        }
        let left = self.time_after_move();
        if self.game().position().play(mv).is_ok() && self.document.play().play(mv).is_ok() {
            let head = self.game().head();
            left.into_iter().for_each(|left| self.document.play().set_clock(head, left));
            self.begin_turn(Event::Moved);
        }
    }

    fn undo(&mut self) {
        self.paused = self.person().is_none();
        let steps = self.steps_back().unwrap_or(0);
        self.change(|game| (0..steps).for_each(|_| _ = game.undo()));
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Match)) {
        self.record_thinking();
        change(self.document.play());
        self.begin_turn(Event::Changed);
    }

    pub(super) fn begin_turn(&mut self, event: Event) {
        (self.turn, self.clock) = Default::default();
        self.events.push(event);
    }

    /// A decided game waits all the same, as the person may want to finish it.
    fn only_move_in(&self, position: &Position) -> Option<Move> {
        let applies = self.makes_only_move
            && position.game() == Game::Obridjie
            && self.level(position.turn()).is_none();
        match position.legal_moves()[..] {
            [only] if applies && position.decided().is_none() => Some(only),
            _ => None,
        }
    }

    /// Whether play stops at a position: to wait for a person's choice, or with none, always.
    fn stops_at(&self, position: &Position) -> bool {
        position.forced_pass().is_none()
            && self.only_move_in(position).is_none()
            && (self.level(position.turn()).is_none() || self.person().is_none())
    }

    /// How many steps lead back to the last choice that a person made.
    fn steps_back(&self) -> Option<usize> {
        let game = self.game();
        if game.ending().is_some() && game.undone() == 0 {
            return Some(1);
        }
        let mut earlier = game.played().iter().rev().skip(1);
        earlier.position(|&id| self.stops_at(&game.tree()[id].position)).map(|steps| steps + 1)
    }
}
