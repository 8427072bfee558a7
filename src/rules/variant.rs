//! Which game is played, and by which rules.

use std::fmt;
use std::str::FromStr;

use super::{Game, MillRules, Preset, VariantError};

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
    /// As [`str::parse`], without the reason for a refusal.
    pub fn from_name(name: &str) -> Option<Variant> {
        name.parse().ok()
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
        self.mill_rules()?.preset()
    }

    #[doc(hidden)]
    pub fn mill_rules(self) -> Option<MillRules> {
        match self {
            Variant::Obridjie => None,
            Variant::Mill(preset) => Some(preset.rules()),
        }
    }
}

impl Game {
    /// The game under `preset`, if it has presets.
    pub fn variant(self, preset: Preset) -> Variant {
        match self {
            Game::Obridjie => Variant::Obridjie,
            Game::Mill => Variant::Mill(preset),
        }
    }

    /// The game under the rules that hold when none are named.
    pub fn default_variant(self) -> Variant {
        self.variant(Preset::default())
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    /// Reads `obridjie`, `mill` or `mill PRESET`.
    ///
    /// ```
    /// use sowmill::{Preset, Variant};
    ///
    /// assert_eq!("mill tournament".parse(), Ok(Variant::Mill(Preset::Tournament)));
    /// assert!("chess".parse::<Variant>().is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Names the word that is not known, and lists those that are.
    fn from_str(text: &str) -> Result<Variant, VariantError> {
        let text = text.trim();
        let (name, rules) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (name.parse()?, rules.trim()) {
            (game, "") => Ok(Game::default_variant(game)),
            (Game::Mill, preset) => preset.parse().map(Variant::Mill),
            (Game::Obridjie, _) => Err(VariantError::UnknownGame(text.to_owned())),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game().name())?;
        self.preset().map_or(Ok(()), |preset| write!(f, " {preset}"))
    }
}
