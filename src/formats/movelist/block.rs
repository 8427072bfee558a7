//! Rows that belong together.

use super::line::TextLine;
use super::row::{Row, Spelling};
use crate::formats::{Cause, ReadError};

/// What stands between a block's last row and a later line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Nothing,
    EmptyLine,
    Text,
}

#[derive(Default)]
pub struct Block {
    /// The places of its rows among the lines.
    pub rows: Vec<usize>,
    pub spelling: Option<Spelling>,
    pub turns: usize,
    /// Whether its rows have prefixes, as a chat's messages do.
    pub is_chat: bool,
    /// Whether an empty line stands between any two of its rows.
    pub is_spaced: bool,
    pub has_result: bool,
    /// The place of a line of which it cannot be told whether it belongs to the block.
    pub ambiguous_line: Option<usize>,
}

impl Block {
    pub fn add(&mut self, place: usize, row: &Row<'_>, gap: Gap) {
        self.is_chat |= !row.prefix.is_empty() && row.turns > 0;
        self.is_spaced |= gap == Gap::EmptyLine;
        self.rows.push(place);
        self.spelling = self.spelling.or(row.spelling);
        self.turns += row.turns;
        self.has_result = row.score().is_some();
    }

    pub fn first_place(&self) -> usize {
        self.rows[0]
    }

    pub fn last_place(&self) -> usize {
        self.rows[self.rows.len() - 1]
    }

    pub fn gap_before(&self, place: usize, lines: &[TextLine<'_>]) -> Gap {
        if place > self.last_place() + 1 {
            Gap::Text
        } else if lines[place].follows_empty_line {
            Gap::EmptyLine
        } else {
            Gap::Nothing
        }
    }

    /// Whether a row is just the result of this block's game.
    pub fn ends_with(&self, row: &Row<'_>, gap: Gap) -> bool {
        !self.has_result && row.turns == 0 && row.score().is_some() && gap != Gap::Text
    }

    /// Whether a row's moves are spelt like this block's.
    pub fn is_spelt_like(&self, row: &Row<'_>) -> bool {
        match (self.spelling, row.spelling) {
            // Of pairs that are run together, the last may be half a pair.
            (Some(Spelling::PitsRunTogether), Some(Spelling::Pits)) => {
                row.turns == 1 && self.turns > 2
            }
            (Some(own), Some(other)) => own == other,
            _ => true,
        }
    }

    /// Why the block cannot be read for certain, if that is so.
    pub fn refusal(&self, lines: &[TextLine<'_>]) -> Option<ReadError> {
        let line = lines[self.ambiguous_line?].prose;
        Some(Cause::ambiguous(line.text).at(line.number))
    }
}
