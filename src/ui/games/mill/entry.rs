//! A move of Mølle while it is entered, and once it has been made.

use crate::rules::mill::{Event, Point, Points, Position, Setup};

/// How far the player has come with a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Idle,
    Chosen(Point),
    /// The piece has closed a mill, and a piece to take is being chosen.
    Taking {
        from: Option<Point>,
        to: Point,
        /// The first of two, once that is chosen.
        first: Option<Point>,
    },
}

impl Entry {
    /// The pieces that may be taken next.
    pub fn takeable(self, board: &Position) -> Points {
        match self {
            Entry::Taking { first: Some(first), .. } => board.takeable_after(first),
            Entry::Taking { .. } => board.takeable(),
            Entry::Idle | Entry::Chosen(_) => Points::NONE,
        }
    }
}

/// A move, and the board before it.
pub struct Story {
    pub before: Setup,
    pub events: Vec<Event>,
}

/// Spots are numbered in reading order, which is how a screen reader lists them.
pub fn point(spot: usize) -> Point {
    Point::READING_ORDER[spot]
}
