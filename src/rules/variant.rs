//! Which game is played, and by which rules.

use std::fmt;

use super::{Position, PositionError, Preset, mill, obridjie};

/// A game, whatever its preset.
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

    /// The game under `preset`, if it has presets.
    pub fn variant(self, preset: Preset) -> Variant {
        match self {
            Game::Obridjie => Variant::Obridjie,
            Game::Mill => Variant::Mill(preset),
        }
    }
}

/// A game with its rules settled. It prints as in the protocol: `obridjie`, `mill molle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Obridjie.
    Obridjie,
    /// Mølle under one of its presets.
    Mill(Preset),
}

impl Variant {
    /// Reads `obridjie`, `mill` or `mill PRESET`.
    pub fn from_name(name: &str) -> Option<Variant> {
        match name.split_whitespace().collect::<Vec<&str>>()[..] {
            ["obridjie"] => Some(Variant::Obridjie),
            ["mill"] => Some(Variant::Mill(Preset::default())),
            ["mill", preset] => Preset::from_name(preset).map(Variant::Mill),
            _ => None,
        }
    }

    /// The position in which the game begins.
    pub fn start(self) -> Position {
        match self {
            Variant::Obridjie => Position::Obridjie(obridjie::Position::START),
            Variant::Mill(preset) => Position::Mill(mill::Position::start(preset)),
        }
    }

    /// Reads a position of this game.
    pub fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        match self {
            Variant::Obridjie => text.parse().map(Position::Obridjie),
            Variant::Mill(preset) => mill::Position::parse(text, preset).map(Position::Mill),
        }
    }

    #[doc(hidden)]
    pub fn game(self) -> Game {
        match self {
            Variant::Obridjie => Game::Obridjie,
            Variant::Mill(_) => Game::Mill,
        }
    }

    /// The preset, if the game has any.
    pub fn preset(self) -> Option<Preset> {
        match self {
            Variant::Obridjie => None,
            Variant::Mill(preset) => Some(preset),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game().name())?;
        self.preset().map_or(Ok(()), |preset| write!(f, " {}", preset.name()))
    }
}
