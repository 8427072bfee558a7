//! How a game ended.

use std::fmt;

use super::Side;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Obridjie: the player to move has no seed in their row.
    NoMove,
    /// Obridjie: a relay never ends.
    Endless,
    /// A position occurred for the third time.
    Repetition,
    /// Mølle: a player is down to two pieces.
    TwoPieces,
    /// Mølle, tournament rules: the player to move cannot.
    Blocked,
    /// Mølle: 100 turns passed with no placement and no capture.
    NoCapture,
    /// A player gave up.
    Resigned,
    /// The players agreed to stop.
    Agreed,
}

impl Reason {
    /// The name in files and in the protocol, such as `two-pieces`.
    pub fn name(self) -> &'static str {
        match self {
            Reason::NoMove => "no-move",
            Reason::Endless => "endless",
            Reason::Repetition => "repetition",
            Reason::TwoPieces => "two-pieces",
            Reason::Blocked => "blocked",
            Reason::NoCapture => "no-capture",
            Reason::Resigned => "resigned",
            Reason::Agreed => "agreed",
        }
    }
}

/// The result of a finished game. It prints as `1-0 two-pieces`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}

impl Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn score(self) -> &'static str {
        match self.winner {
            Some(Side::First) => "1-0",
            Some(Side::Second) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.score(), self.reason.name())
    }
}
