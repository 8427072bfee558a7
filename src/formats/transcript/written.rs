//! A turn as it was written, which need not be legal or even possible.

use std::fmt;

use crate::rules::mill::{self, Point, Points};
use crate::rules::{Move, MoveError, Position};

/// A point of the board as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenPoint {
    Named(Point),
    /// From 1, in reading order.
    Numbered(u32),
}

/// The pieces that a turn takes, in the order in which they were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taken([Option<WrittenPoint>; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenTurn {
    Pit(char),
    Pass,
    Piece {
        from: Option<WrittenPoint>,
        to: WrittenPoint,
        take: Taken,
    },
    /// Removals with no move before them, as at the head of one of Sanmill's variations.
    Take(Taken),
}

impl WrittenPoint {
    fn point(self) -> Result<Point, MoveError> {
        match self {
            WrittenPoint::Named(point) => Ok(point),
            WrittenPoint::Numbered(number @ 1..=24) => {
                Ok(Point::READING_ORDER[number as usize - 1])
            }
            WrittenPoint::Numbered(_) => Err(MoveError::Syntax),
        }
    }
}

impl Taken {
    pub fn one(point: WrittenPoint) -> Taken {
        Taken([Some(point), None])
    }

    fn points(self) -> impl Iterator<Item = WrittenPoint> {
        self.0.into_iter().flatten()
    }

    /// Both, one after the other, unless that makes more than two.
    pub fn then(self, more: Taken) -> Option<Taken> {
        let mut points = self.points().chain(more.points());
        let both = Taken([points.next(), points.next()]);
        points.next().is_none().then_some(both)
    }
}

impl WrittenTurn {
    /// The move that it names in a position, legal or not.
    pub fn resolve(self, position: &Position) -> Result<Move, MoveError> {
        match self {
            WrittenTurn::Pit(letter) => position.parse_move(letter.encode_utf8(&mut [0; 4])),
            WrittenTurn::Pass => Ok(Move::Mill(mill::Move::Pass)),
            WrittenTurn::Piece { from, to, take: taken } => {
                let (from, to) = (from.map(WrittenPoint::point).transpose()?, to.point()?);
                let take: Points =
                    taken.points().map(WrittenPoint::point).collect::<Result<_, _>>()?;
                if take.size() as usize != taken.points().count() {
                    return Err(MoveError::Syntax);
                }
                Ok(Move::Mill(mill::Move::Piece { from, to, take }))
            }
            WrittenTurn::Take(_) => Err(MoveError::NoMill),
        }
    }

    /// The whole turn, where a variation gives only other pieces to take than the turn that it
    /// replaces. One piece in place of two stands for the second.
    pub fn in_place_of(self, replaced: WrittenTurn) -> WrittenTurn {
        let (WrittenTurn::Take(other), WrittenTurn::Piece { from, to, take }) = (self, replaced)
        else {
            return self;
        };
        let take = match take.0 {
            [Some(first), Some(_)] => Taken::one(first).then(other).unwrap_or(other),
            _ => other,
        };
        WrittenTurn::Piece { from, to, take }
    }
}

impl fmt::Display for WrittenPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WrittenPoint::Named(point) => point.fmt(f),
            WrittenPoint::Numbered(number) => number.fmt(f),
        }
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().try_for_each(|point| write!(f, "x{point}"))
    }
}

impl fmt::Display for WrittenTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            WrittenTurn::Pit(letter) => letter.fmt(f),
            WrittenTurn::Pass => f.write_str("pass"),
            WrittenTurn::Take(take) => take.fmt(f),
            WrittenTurn::Piece { from: Some(from), to, take } => write!(f, "{from}-{to}{take}"),
            WrittenTurn::Piece { from: None, to, take } => write!(f, "{to}{take}"),
        }
    }
}
