//! A game as it was written, before any rule is applied.

use std::fmt;

use super::words::Score;
use crate::formats::ReadError;
use crate::rules::mill::Point;

/// A point of the board as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Named(Point),
    /// From 1, in reading order.
    Numbered(u32),
}

/// The pieces that a turn takes, in the order in which they were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taken([Option<Spot>; 2]);

/// A turn as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Pit(char),
    Pass,
    Piece {
        from: Option<Spot>,
        to: Spot,
        take: Taken,
    },
    /// Removals with no move before them, as at the head of one of Sanmill's variations.
    Take(Taken),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// A move number of the main line.
    Number(u32),
    Turn(Written),
    Unknown(&'a str),
    /// The bracket of a variation that replaces the move before it.
    Open,
    /// That of a variation which, by its number, replaces the move after it.
    Onward,
    Close,
    Comment(&'a str),
    /// A comment that was not marked as one, and may hold moves.
    Remark(&'a str),
    Glyph(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub kind: Kind<'a>,
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub raw: &'a str,
    pub line: usize,
}

/// A line of words above or below the moves.
#[derive(Clone, Copy, Debug)]
pub struct Prose<'a> {
    pub text: &'a str,
    pub line: usize,
}

/// One game as it was written.
#[derive(Debug, Default)]
pub struct Record<'a> {
    pub tags: Vec<Tag<'a>>,
    /// The prose above the moves.
    pub heading: Vec<Prose<'a>>,
    /// The prose below them.
    pub footing: Vec<Prose<'a>>,
    pub items: Vec<Item<'a>>,
    pub score: Option<Score>,
    /// Whether a removal stood apart from its move.
    pub removals_apart: bool,
    /// The first thing that is wrong with its shape.
    pub flaw: Option<ReadError>,
}

impl Spot {
    pub fn point(self) -> Option<Point> {
        match self {
            Spot::Named(point) => Some(point),
            Spot::Numbered(number) => {
                Point::READING_ORDER.get((number as usize).checked_sub(1)?).copied()
            }
        }
    }
}

impl Taken {
    pub fn one(spot: Spot) -> Taken {
        Taken([Some(spot), None])
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.0.into_iter().flatten()
    }

    /// Both, one after the other, unless that makes more than two.
    pub fn then(self, more: Taken) -> Option<Taken> {
        let mut spots = self.spots().chain(more.spots());
        let both = Taken([spots.next(), spots.next()]);
        spots.next().is_none().then_some(both)
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spots().try_for_each(|spot| write!(f, "x{spot}"))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spot::Named(point) => point.fmt(f),
            Spot::Numbered(number) => number.fmt(f),
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Written::Pit(letter) => letter.fmt(f),
            Written::Pass => f.write_str("pass"),
            Written::Take(take) => take.fmt(f),
            Written::Piece { from, to, take } => {
                from.map_or(Ok(()), |from| write!(f, "{from}-"))?;
                write!(f, "{to}{take}")
            }
        }
    }
}
