//! Positions in which playing on cannot change the result.

use std::collections::{HashSet, VecDeque};

use super::Position;
use crate::rules::{Rules, Side};

/// Why the result is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decided {
    /// The lead is larger than the seeds left.
    Lead,
    /// No sequence of moves captures again.
    NoCaptures,
}

impl Position {
    /// Why no further play can change the result, if that is so.
    pub fn decided(&self) -> Option<Decided> {
        if self.lead(Side::First).abs() > i32::from(self.seeds_left()) {
            Some(Decided::Lead)
        } else {
            (!self.can_capture()).then_some(Decided::NoCaptures)
        }
    }

    /// Whether any sequence of moves captures. Breadth first, because a full board is a move or
    /// two from a capture and a sparse one reaches few positions.
    pub fn can_capture(&self) -> bool {
        let mut seen = HashSet::from([*self]);
        let mut queue = VecDeque::from([*self]);
        let mut found = false;
        while !found && let Some(position) = queue.pop_front() {
            position.each_move(|pit| {
                let mut next = position;
                let endless = next.sow(pit, &mut ());
                found |= next.seeds_left() < self.seeds_left();
                if !endless && seen.insert(next) {
                    queue.push_back(next);
                }
            });
        }
        found
    }
}
