//! The two boards.

use std::fmt;
use std::str::FromStr;

use super::VariantError;

/// A board, whatever the rules by which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Game {
    /// The mancala.
    Obridjie,
    /// Nine Men's Morris.
    Mill,
}

impl Game {
    /// Every game.
    pub const ALL: [Game; 2] = [Game::Obridjie, Game::Mill];

    /// The name in files and in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Game::Obridjie => "obridjie",
            Game::Mill => "mill",
        }
    }

    /// The game in whose notation a text begins. It need not be a valid position.
    pub fn of_position(text: &str) -> Option<Game> {
        let is_count = |field: &str| field.trim().parse::<u32>().is_ok();
        let is_row = |row: &str| !row.is_empty() && row.chars().all(|mark| "WBwb.".contains(mark));
        if text.split_once('-').is_some_and(|(first, _)| is_count(first)) {
            Some(Game::Obridjie)
        } else if text.split_once('/').is_some_and(|(first, _)| is_row(first.trim())) {
            Some(Game::Mill)
        } else {
            None
        }
    }
}

impl FromStr for Game {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Game, VariantError> {
        let known = Game::ALL.into_iter().find(|game| game.name() == name);
        known.ok_or_else(|| VariantError::UnknownGame(name.to_owned()))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
