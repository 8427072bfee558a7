//! What a local and a remote match have in common: the document, the clock, and forced moves.

use std::time::Duration;

use super::clock::Clock;
use super::request::{MatchEvent, Pace};
use super::series::Series;
use crate::document::Document;
use crate::game::{Level, Match, NodeId};
use crate::rules::{Game, Move, Position, Side};

/// How long a blocked player is told so, before the pass is made.
const PASS_NOTICE: Duration = Duration::from_millis(1400);
/// The same for a player who has only one move.
const ONLY_MOVE_NOTICE: Duration = Duration::from_millis(700);
/// With no more seeds in play than this, a move that captures nothing is a small one.
const FEW_SEEDS: u8 = 12;

pub(super) struct Tabletop {
    pub document: Document,
    pub clock: Clock,
    pub events: Vec<MatchEvent>,
    /// The score of the games before this one, if it is a rematch.
    pub earlier_games: Series,
    /// As the last tick's [`Pace`] had it.
    pub makes_only_move: bool,
    /// When the last move was seen to end.
    shown_at: Option<Duration>,
}

impl Tabletop {
    pub fn new(document: Document) -> Tabletop {
        Tabletop {
            document,
            clock: Clock::default(),
            events: Vec::new(),
            earlier_games: Series::default(),
            makes_only_move: false,
            shown_at: None,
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

    pub fn begin_turn(&mut self, event: MatchEvent) {
        (self.clock, self.shown_at) = (Clock::default(), None);
        self.events.push(event);
    }

    /// The move that is made for a person who has no other. A decided game waits all the same, as
    /// the person may want to finish it.
    pub fn only_move_in(&self, position: &Position) -> Option<Move> {
        let applies = self.makes_only_move
            && position.game() == Game::Obridjie
            && self.level(position.turn()).is_none();
        match position.legal_moves()[..] {
            [only] if applies && position.decided().is_none() => Some(only),
            _ => None,
        }
    }

    /// The pass or the only move that is to be made now, and how long the player is told so first.
    pub fn forced_move(&self) -> Option<(Move, Duration)> {
        let position = self.game().position();
        match position.forced_pass() {
            Some(pass) => Some((pass, PASS_NOTICE)),
            None => Some((self.only_move_in(&position)?, ONLY_MOVE_NOTICE)),
        }
    }

    /// When a move is due that comes `wait` after the last one has been shown.
    pub fn due_after(&mut self, wait: Duration, now: Duration, pace: Pace) -> Option<Duration> {
        self.is_shown(pace).then(|| *self.shown_at.get_or_insert(now) + wait)
    }

    /// Starts the wait for the next move anew, as nobody has been watching.
    pub fn forget_showing(&mut self) {
        self.shown_at = None;
    }

    /// Whether the picture has caught up. It cannot have while it has not been told of a change.
    pub fn is_shown(&self, pace: Pace) -> bool {
        !pace.animating && self.events.is_empty()
    }

    /// Whether the last move only pushed a few seeds along, and so needs no time to be taken in.
    pub fn was_quiet(&self) -> bool {
        let (tree, head) = (self.game().tree(), self.game().head());
        let seeds = |id: NodeId| match tree[id].position {
            Position::Obridjie(board) => Some(board.seeds_left()),
            Position::Mill(_) => None,
        };
        self.game().outcome().is_none()
            && seeds(head).is_some_and(|left| left <= FEW_SEEDS)
            && tree[head].parent.and_then(seeds) == seeds(head)
    }

    /// What a side's clock showed at the last tick, if the match has clocks.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let used = if side == self.mover() { self.clock.unrecorded() } else { Duration::ZERO };
        Some(self.game().time_left(side)?.saturating_sub(used))
    }

    /// The mover's thinking in this turn.
    pub fn thinking(&self) -> Duration {
        self.game().thinking().saturating_add(self.clock.unrecorded())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.clock.is_running() && self.time_left(self.mover()) == Some(Duration::ZERO)
    }

    /// Puts the thinking so far into the match, and so on its way to the disk.
    pub fn record_thinking(&mut self) {
        let thinking = self.thinking();
        if !self.clock.take().is_zero() {
            self.document.edit_as_last_played().set_thinking(thinking);
        }
    }

    /// Starts or stops the mover's clock, and returns when it next needs a tick.
    pub fn run_clock(
        &mut self,
        now: Duration,
        should_run: bool,
        is_shown: bool,
    ) -> Option<Duration> {
        self.clock.set(now, should_run && self.game().is_on_clock(self.mover()), is_shown);
        if self.clock.until_record().is_zero() {
            self.record_thinking();
        }
        let left = self.time_left(self.mover())?;
        self.clock.is_running().then(|| now + left.min(self.clock.until_record()))
    }
}
