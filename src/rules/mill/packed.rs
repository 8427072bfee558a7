//! A whole turn, spelled out and in two bytes.

use super::{Point, Points};

/// A whole turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A piece goes to `to`, from the hand if `from` is `None`, and takes up to two others.
    Piece { from: Option<Point>, to: Point, take: Points },
    /// A blocked player lets the turn go.
    Pass,
}

/// A legal turn as a search stores it: five bits each for where to, where from and what is taken.
///
/// Only a placement closes two mills: a slide leaves one of the two lines through its target, and
/// a flier has too few pieces. So a second capture takes the place of the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedMove(pub u16);

/// In place of a point: from the hand, or nothing taken.
const NOWHERE: u16 = 24;
const TAKES_TWO: u16 = 1 << 15;

impl PackedMove {
    /// No turn at all.
    pub const NONE: PackedMove = PackedMove(0);
    pub const PASS: PackedMove = PackedMove(NOWHERE << 10 | NOWHERE << 5 | NOWHERE);
    /// How many values [`Self::step`] has.
    pub const STEPS: usize = 1 << 10;

    #[inline]
    pub(super) fn new(from: Option<Point>, to: Point, take: Option<Point>) -> PackedMove {
        let field = |point: Option<Point>| point.map_or(NOWHERE, |point| point.index() as u16);
        PackedMove(field(take) << 10 | field(from) << 5 | field(Some(to)))
    }

    #[inline]
    pub(super) fn double(to: Point, one: Point, other: Point) -> PackedMove {
        PackedMove(PackedMove::new(Some(one.max(other)), to, Some(one.min(other))).0 | TAKES_TWO)
    }

    /// Packs a legal move.
    #[inline]
    pub fn of(mv: Move) -> PackedMove {
        let Move::Piece { from, to, mut take } = mv else { return PackedMove::PASS };
        match (take.next(), take.next()) {
            (Some(one), Some(other)) => PackedMove::double(to, one, other),
            (take, _) => PackedMove::new(from, to, take),
        }
    }

    #[inline]
    fn field(self, shift: u16) -> Points {
        Points(1 << (self.0 >> shift & 31)) & Points::ALL
    }

    #[inline]
    pub fn origin(self) -> Points {
        if self.takes_two() { Points::NONE } else { self.field(5) }
    }

    #[inline]
    pub fn target(self) -> Points {
        self.field(0)
    }

    #[inline]
    pub fn taken(self) -> Points {
        if self.takes_two() { self.field(10) | self.field(5) } else { self.field(10) }
    }

    #[inline]
    pub fn takes(self) -> bool {
        self.0 >> 10 != NOWHERE
    }

    #[inline]
    pub fn takes_two(self) -> bool {
        self.0 & TAKES_TWO != 0
    }

    /// Whether the turn neither places nor takes, so that the no-capture count runs on.
    #[inline]
    pub fn is_quiet(self) -> bool {
        !self.takes() && (!self.origin().is_empty() || self == PackedMove::PASS)
    }

    /// A number for the turn's origin and target.
    #[inline]
    pub fn step(self) -> usize {
        usize::from(self.0) % PackedMove::STEPS
    }

    /// The turn spelled out.
    #[inline]
    pub fn to_move(self) -> Move {
        self.target().next().map_or(Move::Pass, |to| Move::Piece {
            from: self.origin().next(),
            to,
            take: self.taken(),
        })
    }
}
