//! A move of Mølle while it is entered, and once it has been made.

use crate::rules::mill::{Event, Point, Setup};

/// How far the player has come with a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Idle,
    Chosen(Point),
    /// The piece has closed a mill, and the piece to take is being chosen.
    Taking {
        from: Option<Point>,
        to: Point,
    },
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
