//! Who plays a side.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// The computer's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// The first-timer's partner.
    pub const MIN: Level = Level(1);
    /// Full strength.
    pub const MAX: Level = Level(8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        (Level::MIN.0..=Level::MAX.0).contains(&number).then_some(Level(number))
    }

    /// All levels, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::MIN.0..=Level::MAX.0).map(Level)
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a text is no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a level is a number from {} to {}", Level::MIN, Level::MAX)]
#[non_exhaustive]
pub struct LevelError;

impl FromStr for Level {
    type Err = LevelError;

    /// Reads a level's number.
    ///
    /// ```
    /// use sowmill::Level;
    ///
    /// assert_eq!("8".parse(), Ok(Level::MAX));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a number from 1 to 8.
    fn from_str(text: &str) -> Result<Level, LevelError> {
        text.parse().ok().and_then(Level::new).ok_or(LevelError)
    }
}

/// A person or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Any text. If it is empty, the window names the side or the level.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
}

impl Player {
    /// A person with this name.
    pub fn person(name: impl Into<String>) -> Player {
        Player { name: name.into(), level: None }
    }

    /// The computer at this level.
    pub fn computer(level: Level) -> Player {
        Player { name: String::new(), level: Some(level) }
    }
}
