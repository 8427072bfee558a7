//! Moves: which are legal, and what they do.

use super::{Move, PackedMove, Point, Points, Position};
use crate::rules::{MoveError, Outcome, Reason, Rules, Side, Sink};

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
        if S::KEEPS_EVENTS {
            self.report_events(mv, sink);
        }
        let turn = PackedMove::of(mv);
        self.quiet_turns = if turn.is_quiet() { self.quiet_turns.saturating_add(1) } else { 0 };
        self.view = self.view.after(turn);
        self.turn = !self.turn;
    }

    fn report_events(&self, mv: Move, sink: &mut impl Sink<Event>) {
        let Move::Piece { from, to, take } = mv else {
            return sink.record(Event::Pass);
        };
        sink.record(from.map_or(Event::Place { to }, |from| Event::Slide { from, to }));
        let pieces = self.view.after(PackedMove::of(mv)).other.points;
        for line in self.rules.grid().lines() {
            if line.has(to) && line & pieces == line {
                sink.record(Event::Mill { line });
            }
        }
        // Of two pieces, one in a mill is taken second, once the last loose one is gone.
        let first = take & self.takeable();
        for point in first.chain(take ^ first) {
            sink.record(Event::Take { point });
        }
    }

    fn check_step(&self, from: Option<Point>, to: Point) -> Result<(), MoveError> {
        match from {
            Some(_) if !self.may_move() => Err(MoveError::MustPlace),
            None if self.view.own.hand == 0 => Err(MoveError::EmptyHand),
            Some(from) if !self.view.own.points.has(from) => Err(MoveError::NotOwnPiece),
            _ if !self.free().has(to) => Err(MoveError::Occupied),
            _ if !self.targets(from).has(to) => Err(MoveError::NotAdjacent),
            _ => Ok(()),
        }
    }

    fn check_take(&self, from: Option<Point>, to: Point, take: Points) -> Result<(), MoveError> {
        let due = self.captures_due(from, to);
        let may_take = |first, second| self.view.may_take(self.rules, first, second);
        let mut points = take;
        let is_allowed = match (points.next(), points.next()) {
            (None, _) => return if due == 0 { Ok(()) } else { Err(MoveError::MustTake) },
            (Some(only), None) => self.takeable().has(only),
            (Some(one), Some(other)) => may_take(one, other) || may_take(other, one),
        };
        if !self.closing(from).has(to) {
            Err(MoveError::NoMill)
        } else if take & self.view.other.points != take {
            Err(MoveError::NothingToTake)
        } else if take.size() > due {
            Err(MoveError::OnlyOne)
        } else if !is_allowed {
            Err(MoveError::Protected)
        } else if take.size() < due {
            Err(MoveError::MustTakeTwo)
        } else {
            Ok(())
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
        self.view.each_turn(self.rules, |turn| visit(turn.to_move()));
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let mv: Move = text.parse()?;
        self.check(mv)?;
        Ok(mv)
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            _ if self.outcome().is_some() => Err(MoveError::GameOver),
            Move::Pass if self.is_blocked() => Ok(()),
            Move::Pass => Err(MoveError::CannotPass),
            Move::Piece { from, to, take } => {
                self.check_step(from, to)?;
                self.check_take(from, to, take)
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
        if self.view.is_full() {
            return Some(Outcome { winner: None, reason: Reason::FullBoard });
        }
        let reason = if self.view.own.material < 3 { Reason::TwoPieces } else { Reason::Blocked };
        self.view.is_lost(self.rules).then_some(Outcome { winner: Some(!self.turn), reason })
    }

    fn leader(&self) -> Option<Side> {
        None
    }

    fn identity(&self) -> Position {
        Position { quiet_turns: 0, ..*self }
    }

    fn quiet_count(&self) -> Option<(u32, u32)> {
        Some((self.quiet_turns, self.rules.quiet.into()))
    }

    fn forced_pass(&self) -> Option<Move> {
        self.check(Move::Pass).is_ok().then_some(Move::Pass)
    }
}
