//! How a game ended.

use std::fmt;
use std::str::FromStr;

use super::{OutcomeError, Side};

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
    /// Mølle, where that loses: the player to move cannot.
    Blocked,
    /// Mølle: too many turns passed with no placement and no capture.
    NoCapture,
    /// A player gave up.
    Resigned,
    /// The players agreed to stop.
    Agreed,
    /// A player's clock ran out.
    Time,
    /// Mølle with twelve pieces: no point is free, which is a draw.
    FullBoard,
}

impl Reason {
    const ALL: [Reason; 10] = [
        Reason::NoMove,
        Reason::Endless,
        Reason::Repetition,
        Reason::TwoPieces,
        Reason::Blocked,
        Reason::NoCapture,
        Reason::Resigned,
        Reason::Agreed,
        Reason::Time,
        Reason::FullBoard,
    ];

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
            Reason::Time => "time",
            Reason::FullBoard => "full-board",
        }
    }
}

impl FromStr for Reason {
    type Err = OutcomeError;

    /// Reads an ending's [name](Reason::name).
    ///
    /// ```
    /// assert_eq!("two-pieces".parse(), Ok(sowmill::Reason::TwoPieces));
    /// ```
    ///
    /// # Errors
    ///
    /// `UnknownReason` for any other text.
    fn from_str(name: &str) -> Result<Reason, OutcomeError> {
        let reason = Reason::ALL.into_iter().find(|reason| reason.name() == name);
        reason.ok_or_else(|| OutcomeError::UnknownReason(name.to_owned()))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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

impl FromStr for Outcome {
    type Err = OutcomeError;

    /// Reads a score and an ending, as they are printed.
    ///
    /// ```
    /// use sowmill::{Outcome, Reason};
    ///
    /// let draw = Outcome { winner: None, reason: Reason::Agreed };
    /// assert_eq!("1/2-1/2 agreed".parse(), Ok(draw));
    /// ```
    ///
    /// # Errors
    ///
    /// Names the score or the ending that is not known.
    fn from_str(text: &str) -> Result<Outcome, OutcomeError> {
        let text = text.trim();
        let (score, reason) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let winner = match score {
            "1-0" => Some(Side::First),
            "0-1" => Some(Side::Second),
            "1/2-1/2" => None,
            _ => return Err(OutcomeError::UnknownScore(score.to_owned())),
        };
        Ok(Outcome { winner, reason: reason.trim().parse()? })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.score(), self.reason)
    }
}
