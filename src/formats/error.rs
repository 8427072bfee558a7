//! Why a text holds no game. The fields are data, not prose, as the window words them itself.

use std::fmt;

use thiserror::Error;

use super::Limit;
use crate::rules::{MoveError, PositionError, VariantError};

/// Why a text holds no game. It prints as one line with the cause, and the line and the turn if
/// there is one. Where a move, the start position or the rules named are wrong, its
/// [`source`](std::error::Error::source) is a [`MoveError`], [`PositionError`] or [`VariantError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    #[doc(hidden)]
    pub cause: Cause,
    /// The line of the text, counted from 1.
    pub line: Option<usize>,
}

/// What is wrong. A text from the file is cut short, and fits on one line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is a picture, not a game")]
    Picture,
    /// Other binary data, or a text without moves.
    #[error("no game of Obridjie or Mølle was found")]
    NotAGame,
    #[error("this is a Ludii trial, which Sowmill does not read")]
    Ludii,
    #[error("the file is past the limit of {0}")]
    Limit(Limit),
    /// The file has this format version.
    #[error("the file is from a newer Sowmill (format version {0}); update to open it")]
    Newer(u64),
    /// The name of a game that we do not play.
    #[error("Sowmill does not play \"{0}\"")]
    Variant(String),
    /// One of our games, with a preset, a switch or a value that it does not have.
    #[error(transparent)]
    Rules(VariantError),
    /// The RON library's own message.
    #[error("the file is damaged: {0}")]
    Syntax(String),
    /// A word or a value that means nothing where it stands.
    #[error("\"{0}\" makes no sense here")]
    Unexpected(String),
    /// A line or a word that may be a move, and may be a remark.
    #[error("\"{0}\" may be a move or a remark; number it like the other moves, or remove it")]
    Ambiguous(String),
    /// A field of our own file, with a value that it cannot have.
    #[error("`{field}` is {allowed}, not \"{given}\"")]
    Field { field: &'static str, given: String, allowed: Allowed },
    /// A line above the opening bracket of our own file.
    #[error("only `//` comments may stand above the game; \"{0}\" can go in the field `title`")]
    Above(String),
    /// The bracket that opens a comment, a variation or a tag.
    #[error("this \"{0}\" is never closed")]
    Unclosed(char),
    #[error("the start position is impossible: {0}")]
    Position(PositionError),
    #[error("turn {}, \"{}\": {}", .0.turn, .0.text, .0.error)]
    Move(BadMove),
}

/// What a field may hold.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Allowed {
    #[error("a whole number from {0} to {1}")]
    Range(usize, usize),
    /// A list, the same in every language.
    #[error("one of {0}")]
    OneOf(String),
    #[error("the number of the variation in the list, here {0}")]
    Place(usize),
    #[error("a turn that has no note yet")]
    FreeTurn,
    #[error("a day with the year first, such as 2026-05-02")]
    Date,
    #[error("seconds and an increment, such as 180+2 or 300")]
    TimeControl,
    #[error("a time such as 0:02:58")]
    Time,
    #[error("a list of at most one time for each move")]
    TimePerMove,
    #[error("a colour and one or two places, such as `green d6` or `red A-c`")]
    Drawing,
}

/// A move that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Counted from 1, each side's turn by itself.
    pub turn: usize,
    /// The move as the file has it.
    pub text: String,
    pub error: MoveError,
}

impl Cause {
    pub(super) fn unexpected(text: &str) -> Cause {
        Cause::Unexpected(excerpt(text, 40))
    }

    pub(super) fn ambiguous(text: &str) -> Cause {
        Cause::Ambiguous(excerpt(text.trim(), 40))
    }

    pub(super) fn field(field: &'static str, given: &str, allowed: Allowed) -> Cause {
        Cause::Field { field, given: excerpt(given, 40), allowed }
    }

    pub(super) fn variant(name: &str) -> Cause {
        Cause::Variant(excerpt(name, 60))
    }

    pub(super) fn syntax(message: &str) -> Cause {
        Cause::Syntax(excerpt(message, 240))
    }

    pub(super) fn bad_move(turn: usize, text: &str, error: MoveError) -> Cause {
        Cause::Move(BadMove { turn, text: excerpt(text, 40), error })
    }

    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { cause: self, line: Some(line) }
    }
}

impl Limit {
    pub(super) fn check(self, count: usize) -> Result<(), ReadError> {
        if count > self.most() { Err(Cause::Limit(self).into()) } else { Ok(()) }
    }
}

#[doc(hidden)]
impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { cause, line: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.cause {
            Cause::Move(bad) => Some(&bad.error),
            Cause::Position(error) => Some(error),
            Cause::Rules(error) => Some(error),
            _ => None,
        }
    }
}

/// The beginning of a stranger's text, made safe for a terminal.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let mut chars = text.chars();
    let mut short: String =
        chars.by_ref().take(length).map(|c| if c.is_control() { ' ' } else { c }).collect();
    short.extend(chars.next().map(|_| '…'));
    short
}

/// The words that name rules, cut so short that an error can keep them. What is cut off was wrong.
pub(super) fn rule_words<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let words = words.filter(|word| !word.is_empty()).take(10).map(|word| excerpt(word, 60));
    words.collect::<Vec<_>>().join(" ")
}
