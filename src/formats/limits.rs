//! How large a file may be.

use std::fmt;

/// Something of which a file may hold only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The bytes of a file.
    Bytes,
    /// The moves of a file, in all its games and variations.
    Moves,
    /// Variations within variations.
    Depth,
    /// The games of a file.
    Games,
    /// The PGN tags of a game.
    Tags,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Limit::Bytes => 16 << 20,
            Limit::Moves => 250_000,
            Limit::Depth => 100,
            Limit::Games => 10_000,
            Limit::Tags => 1_000,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Limit::Bytes => write!(f, "{} MB a file", most >> 20),
            Limit::Moves => write!(f, "{most} moves a file"),
            Limit::Depth => write!(f, "variations {most} deep"),
            Limit::Games => write!(f, "{most} games a file"),
            Limit::Tags => write!(f, "{most} tags a game"),
        }
    }
}
