//! Moves: which are legal, and what they do.

use super::{Phase, Point, Points, Position, Preset};
use crate::rules::{MoveError, Outcome, Reason, Rules, Side, Sink};

/// A whole turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A piece goes to `to`, from the hand if `from` is `None`, and perhaps takes another.
    Piece { from: Option<Point>, to: Point, take: Option<Point> },
    /// A blocked player lets the turn go.
    Pass,
}

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece comes from the hand.
    Place { to: Point },
    /// A piece moves or flies.
    Slide { from: Point, to: Point },
    /// These three points have become a mill.
    Mill { line: Points },
    /// An opposing piece leaves the board.
    Take { point: Point },
    /// The mover passes.
    Pass,
}

impl Position {
    /// Makes a legal move.
    #[inline]
    pub fn make<S: Sink<Event>>(&mut self, mv: Move, sink: &mut S) {
        let mover = self.turn;
        self.turn = !mover;
        self.quiet_turns = self.quiet_turns.saturating_add(1);
        let Move::Piece { from, to, take } = mv else {
            return sink.hear(Event::Pass);
        };
        self.pieces[mover] = self.pieces[mover] | Points::of(to);
        if let Some(from) = from {
            self.pieces[mover] = self.pieces[mover] ^ Points::of(from);
            sink.hear(Event::Slide { from, to });
        } else {
            self.hands[mover] -= 1;
            self.quiet_turns = 0;
            sink.hear(Event::Place { to });
        }
        if S::LISTENS {
            Points::lines()
                .filter(|&line| line.has(to) && line & self.pieces[mover] == line)
                .for_each(|line| sink.hear(Event::Mill { line }));
        }
        if let Some(point) = take {
            self.pieces[!mover] = self.pieces[!mover] ^ Points::of(point);
            self.quiet_turns = 0;
            sink.hear(Event::Take { point });
        }
    }

    #[inline]
    fn each_move_from(&self, from: Option<Point>, visit: &mut impl FnMut(Move)) {
        let takeable = self.takeable();
        let closing = if takeable.is_empty() { Points::NONE } else { self.closing(from) };
        let targets = self.targets(from);
        for to in targets & closing {
            takeable.for_each(|take| visit(Move::Piece { from, to, take: Some(take) }));
        }
        (targets & !closing).for_each(|to| visit(Move::Piece { from, to, take: None }));
    }

    fn check_step(&self, from: Option<Point>, to: Point) -> Result<(), MoveError> {
        match (self.phase(self.turn), from) {
            (Phase::Placing, Some(_)) => Err(MoveError::MustPlace),
            (Phase::Moving | Phase::Flying, None) => Err(MoveError::EmptyHand),
            (_, Some(from)) if !self.pieces[self.turn].has(from) => Err(MoveError::NotOwnPiece),
            _ if !self.free().has(to) => Err(MoveError::Occupied),
            _ if !self.targets(from).has(to) => Err(MoveError::NotAdjacent),
            _ => Ok(()),
        }
    }

    fn check_take(&self, closes: bool, take: Option<Point>) -> Result<(), MoveError> {
        match take {
            None if closes && !self.takeable().is_empty() => Err(MoveError::MustTake),
            Some(_) if !closes => Err(MoveError::NoMill),
            Some(point) if !self.pieces[!self.turn].has(point) => Err(MoveError::NothingToTake),
            Some(point) if !self.takeable().has(point) => Err(MoveError::Protected),
            _ => Ok(()),
        }
    }
}

impl Rules for Position {
    type Move = Move;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.outcome().is_some() {
        } else if self.hands[self.turn] > 0 {
            self.each_move_from(None, &mut visit);
        } else if self.is_blocked() {
            visit(Move::Pass);
        } else {
            self.pieces[self.turn].for_each(|from| self.each_move_from(Some(from), &mut visit));
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let mv: Move = text.parse()?;
        self.check(mv).map(|()| mv)
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            _ if self.outcome().is_some() => Err(MoveError::GameOver),
            Move::Pass if self.is_blocked() => Ok(()),
            Move::Pass => Err(MoveError::CannotPass),
            Move::Piece { from, to, take } => {
                self.check_step(from, to)?;
                self.check_take(self.closing(from).has(to), take)
            }
        }
    }

    #[inline]
    fn advance(&mut self, mv: Move) -> Option<Outcome> {
        self.make(mv, &mut ());
        None
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let reason = if self.material(self.turn) < 3 {
            Reason::TwoPieces
        } else if self.preset == Preset::Tournament && self.is_blocked() {
            Reason::Blocked
        } else {
            return None;
        };
        Some(Outcome { winner: Some(!self.turn), reason })
    }

    fn leader(&self) -> Option<Side> {
        None
    }

    fn identity(&self) -> Position {
        Position { quiet_turns: 0, ..*self }
    }
}
