//! What reading a record gives.

use std::fmt;

use crate::game::Match;

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Imported {
    pub game: Match,
    /// Whether this is a Mølle record that named no preset, so that its moves chose the rules.
    pub guessed_preset: bool,
    /// Where the record may hold more than the game does, in the order of its lines.
    pub notices: Vec<Notice>,
}

/// A part of a record that was read as text, and not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notice {
    /// The line on which it begins, counted from 1.
    pub line: usize,
    pub kept: Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    /// A title that names a point of the board.
    Title,
    /// Prose or a diagram, now a comment.
    Prose,
    /// A last move that closes a mill and lacks its capture, now a comment.
    HalfTurn,
    /// Text outside a PGN game, such as the rest of a mail, which is left out.
    Outside,
}

impl From<Match> for Imported {
    /// A game of which there is nothing to tell.
    fn from(game: Match) -> Imported {
        Imported { game, guessed_preset: false, notices: Vec::new() }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.kept {
            Kept::Title => "read as the title, not as moves",
            Kept::Prose => "kept as a comment, not read as moves",
            Kept::Outside => "this text stands outside the game, and is left out",
            Kept::HalfTurn => "the last move lacks its capture, and is kept as a comment",
        };
        write!(f, "line {}: {text}", self.line)
    }
}
