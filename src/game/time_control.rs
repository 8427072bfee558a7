//! How much time the players have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use thiserror::Error;

/// Each side's time, and what every move adds to it. It prints as in PGN: `180+2`, or `300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: u32,
    increment: u32,
}

impl TimeControl {
    /// `None` if that leaves no time at all.
    pub fn from_seconds(base: u32, increment: u32) -> Option<TimeControl> {
        (base > 0 || increment > 0).then_some(TimeControl { base, increment })
    }

    /// The time with which each side begins.
    pub fn base(self) -> Duration {
        Duration::from_secs(self.base.into())
    }

    /// The time that a side gets for each move that it has made.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a time control is seconds and an increment, such as 180+2 or 300")]
pub struct TimeControlError;

impl FromStr for TimeControl {
    type Err = TimeControlError;

    /// Reads what it prints. PGN's other kinds, such as `40/7200` and `*180`, are errors.
    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let seconds = |text: &str| text.trim().parse().map_err(|_| TimeControlError);
        TimeControl::from_seconds(seconds(base)?, seconds(increment)?).ok_or(TimeControlError)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.increment {
            0 => write!(f, "{}", self.base),
            increment => write!(f, "{}+{increment}", self.base),
        }
    }
}
