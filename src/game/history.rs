//! What an engine needs to know of a match.

use crate::rules::Position;

/// A position, and those that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The position to move in.
    pub position: Position,
    /// The positions before it, the oldest first.
    pub earlier: Vec<Position>,
    /// Whether `repetition` and `no-capture` end the match.
    pub draw_rules: bool,
}

impl History {
    /// A position with no past.
    pub fn new(position: Position) -> History {
        History { position, earlier: Vec::new(), draw_rules: true }
    }
}
