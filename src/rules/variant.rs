//! Which game is played, and by which rules.

use std::fmt;
use std::str::FromStr;

use super::obridjie::SowingRules;
use super::{Game, MillRules, Preset, VariantError};

/// A game with its rules settled. Each set of rules has just one value, which prints as in the
/// protocol: `obridjie`, `mill molle`, `mill tournament flying=off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Obridjie.
    Obridjie,
    /// Mølle under one of its presets.
    Mill(Preset),
    /// Whyo, the relative of Obridjie in which the last seeds go to whoever moved last.
    Whyo,
    /// J'erin, the relative of Obridjie in which a player captures only in their own row.
    Jerin,
    /// Mølle under rules that no preset names. [`Variant::mill`] makes one.
    HouseMill(HouseRules),
}

/// Valid rules of Mølle that no preset names. [`Variant::mill_rules`] gives their switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRules(MillRules);

/// A board, and the rules as that board's code takes them.
pub(super) enum GameRules {
    Obridjie(SowingRules),
    Mill(MillRules),
}

impl Variant {
    /// Mølle under any rules: a preset if one names them, else house rules.
    ///
    /// ```
    /// use sowmill::{Preset, Variant};
    ///
    /// let mut rules = Preset::Molle.rules();
    /// assert_eq!(Variant::mill(rules)?, Variant::Mill(Preset::Molle));
    /// rules.flying = false;
    /// assert_eq!(Variant::mill(rules)?.to_string(), "mill molle flying=off");
    /// # Ok::<(), sowmill::VariantError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `quiet` lies outside [`MillRules::QUIET`].
    pub fn mill(rules: MillRules) -> Result<Variant, VariantError> {
        rules.check().map(|()| Variant::of(GameRules::Mill(rules)))
    }

    #[doc(hidden)]
    pub fn sowing(rules: SowingRules) -> Variant {
        Variant::of(GameRules::Obridjie(rules))
    }

    pub(super) fn of(rules: GameRules) -> Variant {
        match rules {
            GameRules::Obridjie(SowingRules::Obridjie) => Variant::Obridjie,
            GameRules::Obridjie(SowingRules::Whyo) => Variant::Whyo,
            GameRules::Obridjie(SowingRules::Jerin) => Variant::Jerin,
            GameRules::Mill(rules) => {
                rules.preset().map_or(Variant::HouseMill(HouseRules(rules)), Variant::Mill)
            }
        }
    }

    pub(super) fn rules(self) -> GameRules {
        match self {
            Variant::Obridjie => GameRules::Obridjie(SowingRules::Obridjie),
            Variant::Whyo => GameRules::Obridjie(SowingRules::Whyo),
            Variant::Jerin => GameRules::Obridjie(SowingRules::Jerin),
            Variant::Mill(preset) => GameRules::Mill(preset.rules()),
            Variant::HouseMill(HouseRules(rules)) => GameRules::Mill(rules),
        }
    }

    /// As [`str::parse`], without the reason for a refusal.
    pub fn from_name(name: &str) -> Option<Variant> {
        name.parse().ok()
    }

    #[doc(hidden)]
    pub fn game(self) -> Game {
        match self.rules() {
            GameRules::Obridjie(_) => Game::Obridjie,
            GameRules::Mill(_) => Game::Mill,
        }
    }

    /// The preset, if this is Mølle and one names its rules.
    pub fn preset(self) -> Option<Preset> {
        self.mill_rules()?.preset()
    }

    /// The switches, if this is Mølle.
    ///
    /// ```
    /// let variant: sowmill::Variant = "mill tournament quiet=40".parse()?;
    /// assert_eq!(variant.mill_rules().map(|rules| rules.quiet), Some(40));
    /// # Ok::<(), sowmill::VariantError>(())
    /// ```
    pub fn mill_rules(self) -> Option<MillRules> {
        let GameRules::Mill(rules) = self.rules() else { return None };
        Some(rules)
    }

    #[doc(hidden)]
    pub fn sowing_rules(self) -> Option<SowingRules> {
        let GameRules::Obridjie(rules) = self.rules() else { return None };
        Some(rules)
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

    /// The rules on this board that have a name of their own, the default first.
    pub fn named_variants(self) -> Vec<Variant> {
        match self {
            Game::Obridjie => SowingRules::ALL.map(Variant::sowing).into(),
            Game::Mill => Preset::ALL.map(Variant::Mill).into(),
        }
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    /// Reads `obridjie`, `whyo`, `jerin`, or `mill` and then nothing or its [rules](MillRules).
    ///
    /// ```
    /// use sowmill::{Preset, Variant};
    ///
    /// assert_eq!("whyo".parse(), Ok(Variant::Whyo));
    /// assert_eq!("mill tournament double=two".parse(), Ok(Variant::Mill(Preset::Federation)));
    /// ```
    ///
    /// # Errors
    ///
    /// Names the game, preset, switch or value that is not known, and lists those that are.
    fn from_str(text: &str) -> Result<Variant, VariantError> {
        let text = text.trim();
        let (name, rules) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (SowingRules::from_name(name), rules.trim()) {
            (Some(sowing), "") => Ok(Variant::sowing(sowing)),
            (Some(sowing), rules) => {
                Err(VariantError::NoSwitches { game: sowing.name(), given: rules.to_owned() })
            }
            _ if name != Game::Mill.name() => Err(VariantError::UnknownGame(name.to_owned())),
            (None, "") => Ok(Game::Mill.default_variant()),
            (None, rules) => Variant::mill(rules.parse()?),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules() {
            GameRules::Obridjie(rules) => f.write_str(rules.name()),
            GameRules::Mill(rules) => write!(f, "{} {rules}", Game::Mill.name()),
        }
    }
}
