//! A whole turn, spelled out and packed into a number.

use super::{Point, Points};

/// A whole turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A piece goes to `to`, from the hand if `from` is `None`, and takes up to two others.
    Piece { from: Option<Point>, to: Point, take: Points },
    /// A blocked player lets the turn go.
    Pass,
}

/// A legal turn as a search stores it: five bits each for where to, where from, and two captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedMove(pub u32);

/// In place of a point: from the hand, or nothing taken.
const NOWHERE: u32 = 24;
const TARGET: u32 = 0;
const ORIGIN: u32 = 5;
const TAKEN: u32 = 10;
const ALSO_TAKEN: u32 = 15;

impl PackedMove {
    /// No turn at all.
    pub const NONE: PackedMove = PackedMove(0);
    pub const PASS: PackedMove = PackedMove(
        NOWHERE << TARGET | NOWHERE << ORIGIN | NOWHERE << TAKEN | NOWHERE << ALSO_TAKEN,
    );
    /// How many values [`Self::step`] has.
    pub const STEPS: usize = 1 << 10;

    #[inline]
    fn with(self, field: u32, point: Option<Point>) -> PackedMove {
        let number = point.map_or(NOWHERE, |point| point.index() as u32);
        PackedMove(self.0 & !(31 << field) | number << field)
    }

    #[inline]
    pub(super) fn new(from: Option<Point>, to: Point, take: Option<Point>) -> PackedMove {
        PackedMove::PASS.with(TARGET, Some(to)).with(ORIGIN, from).with(TAKEN, take)
    }

    #[inline]
    pub(super) fn double(from: Option<Point>, to: Point, one: Point, other: Point) -> PackedMove {
        PackedMove::new(from, to, Some(one.min(other))).with(ALSO_TAKEN, Some(one.max(other)))
    }

    /// Packs a legal move.
    #[inline]
    pub fn of(mv: Move) -> PackedMove {
        let Move::Piece { from, to, mut take } = mv else { return PackedMove::PASS };
        PackedMove::new(from, to, take.next()).with(ALSO_TAKEN, take.next())
    }

    #[inline]
    fn has(self, field: u32) -> bool {
        self.0 >> field & 31 != NOWHERE
    }

    #[inline]
    fn points(self, field: u32) -> Points {
        Points(1 << (self.0 >> field & 31)) & Points::ALL
    }

    #[inline]
    pub fn origin(self) -> Points {
        self.points(ORIGIN)
    }

    #[inline]
    pub fn target(self) -> Points {
        self.points(TARGET)
    }

    #[inline]
    pub fn taken(self) -> Points {
        self.points(TAKEN) | self.points(ALSO_TAKEN)
    }

    /// Whether the piece comes from the hand.
    #[inline]
    pub fn places(self) -> bool {
        !self.has(ORIGIN) && self.has(TARGET)
    }

    #[inline]
    pub fn takes(self) -> bool {
        self.has(TAKEN)
    }

    #[inline]
    pub fn takes_two(self) -> bool {
        self.has(ALSO_TAKEN)
    }

    /// Whether the turn neither places nor takes, so that the no-capture count runs on.
    #[inline]
    pub fn is_quiet(self) -> bool {
        !self.takes() && !self.places()
    }

    /// A number for the turn's origin and target.
    #[inline]
    pub fn step(self) -> usize {
        self.0 as usize % PackedMove::STEPS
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
