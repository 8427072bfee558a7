//! A valid position, and what can be read off it.

use super::{Force, MillRules, MoverView, Point, Points, Slide};
use crate::rules::{BySide, PositionError, Side};

/// How a side gets a piece to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// From the hand. Under `slide=early` a piece may move along a line instead.
    Placing,
    /// Along a line.
    Moving,
    /// From anywhere.
    Flying,
}

/// Pieces laid out freely, which may or may not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who stands on each point, by its number.
    pub points: [Option<Side>; 24],
    /// The pieces not yet placed.
    pub hands: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// The turns since the last placement or capture.
    pub quiet_turns: u32,
    /// The rules.
    pub rules: MillRules,
}

/// A position with a possible number of pieces on the board and in each hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) view: MoverView,
    pub(super) turn: Side,
    pub(super) quiet_turns: u32,
    pub(super) rules: MillRules,
}

impl Position {
    /// The empty board, White to move.
    pub fn start(rules: MillRules) -> Position {
        let force = Force::new(Points::NONE, rules.pieces);
        let view = MoverView { own: force, other: force };
        Position { view, turn: Side::First, quiet_turns: 0, rules }
    }

    /// Checks a set-up.
    pub fn new(setup: Setup) -> Result<Position, PositionError> {
        let Setup { points, hands, turn, quiet_turns, rules } = setup;
        let [own, other] = [turn, !turn].map(|side| {
            let pieces = Points::ALL.filter(|point| points[point.index()] == Some(side));
            Force::new(pieces.collect(), hands[side])
        });
        let [white, black] = hands.0.map(u32::from);
        let hands_fit = match turn {
            Side::First => white == black,
            Side::Second => black == white + 1 || white + black == 0,
        };
        if own.material.max(other.material) > rules.pieces {
            Err(PositionError::TooManyPieces)
        } else if own.material < 2 || other.material < 3 {
            Err(PositionError::TooFewPieces)
        } else if rules.slide == Slide::Late && !hands_fit {
            Err(PositionError::Hands)
        } else {
            Ok(Position { view: MoverView { own, other }, turn, quiet_turns, rules })
        }
    }

    /// The position laid out for editing.
    pub fn setup(&self) -> Setup {
        Setup {
            points: std::array::from_fn(|index| self.piece_at(Point::new(index))),
            hands: BySide::from_fn(|side| self.hand(side)),
            turn: self.turn,
            quiet_turns: self.quiet_turns,
            rules: self.rules,
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> MillRules {
        self.rules
    }

    /// The pieces as the mover sees them.
    #[inline]
    pub fn mover_view(&self) -> MoverView {
        self.view
    }

    fn force(&self, side: Side) -> Force {
        if side == self.turn { self.view.own } else { self.view.other }
    }

    /// A side's pieces on the board.
    pub fn pieces(&self, side: Side) -> Points {
        self.force(side).points
    }

    /// Whose piece stands on a point.
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).has(point))
    }

    /// The pieces that a side has yet to place.
    pub fn hand(&self, side: Side) -> u8 {
        self.force(side).hand
    }

    /// A side's pieces, board and hand together.
    pub fn material(&self, side: Side) -> u32 {
        self.force(side).material.into()
    }

    /// The turns since the last placement or capture.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// The free points.
    pub fn free(&self) -> Points {
        self.view.free()
    }

    /// Whether a side places, moves or flies.
    pub fn phase(&self, side: Side) -> Phase {
        if self.hand(side) > 0 {
            Phase::Placing
        } else if self.rules.flying && self.material(side) == 3 {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The pieces that the side to move may take on closing a mill.
    pub fn takeable(&self) -> Points {
        self.rules.takeable(self.view.other.points)
    }

    /// The pieces that a double mill may take once `first` is gone.
    pub fn takeable_after(&self, first: Point) -> Points {
        self.rules.takeable(self.view.other.points & !Points::of(first))
    }

    /// Whether the side to move may move a piece that is on the board.
    pub fn may_move(&self) -> bool {
        self.view.own.may_move(self.rules)
    }

    /// Where the mover's piece on `from` can go, or a new piece if `from` is `None`.
    pub fn targets(&self, from: Option<Point>) -> Points {
        match from {
            None if self.view.own.hand > 0 => self.free(),
            Some(from) if self.may_move() => self.view.own.reach(self.rules, from) & self.free(),
            _ => Points::NONE,
        }
    }

    /// The points on which the mover's piece from `from`, or a new piece, would close a mill.
    pub fn closing(&self, from: Option<Point>) -> Points {
        (self.view.own.points & !from.map_or(Points::NONE, Points::of))
            .completions(self.rules.grid())
    }

    /// How many pieces the mover must take after this step: none, one or two.
    pub fn captures_due(&self, from: Option<Point>, to: Point) -> u32 {
        let takes = self.closing(from).has(to) && !self.view.other.points.is_empty();
        u32::from(takes) + u32::from(takes && self.view.takes_two(self.rules, from, to))
    }

    /// Whether the side to move has nowhere to go.
    pub fn is_blocked(&self) -> bool {
        self.view.is_blocked(self.rules)
    }
}
