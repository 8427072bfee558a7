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
    /// Mølle under any rules. [`Variant::mill`] and [`Preset::variant`] make one.
    Mill(CheckedRules),
    /// Whyo, the relative of Obridjie in which the last seeds go to whoever moved last.
    Whyo,
    /// J'erin, the relative of Obridjie in which a player captures only in their own row.
    Jerin,
}

/// Rules of Mølle in which every switch has a valid value. [`Variant::mill_rules`] gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckedRules(pub(super) MillRules);

/// A board, and the rules as that board's code takes them.
pub(super) enum BoardRules {
    Sowing(SowingRules),
    Mill(MillRules),
}

impl Preset {
    /// Mølle under this preset.
    pub const fn variant(self) -> Variant {
        Variant::Mill(CheckedRules(self.rules()))
    }
}

impl Variant {
    /// Mølle under any rules.
    ///
    /// ```
    /// use sowmill::{Preset, Variant};
    ///
    /// let mut rules = Preset::Molle.rules();
    /// assert_eq!(Variant::mill(rules)?, Preset::Molle.variant());
    /// rules.flying = false;
    /// assert_eq!(Variant::mill(rules)?.to_string(), "mill molle flying=off");
    /// # Ok::<(), sowmill::VariantError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `quiet` lies outside [`MillRules::QUIET`], or `pieces` outside [`MillRules::PIECES`].
    pub fn mill(rules: MillRules) -> Result<Variant, VariantError> {
        rules.check()?;
        Ok(Variant::Mill(CheckedRules(rules)))
    }

    #[doc(hidden)]
    pub fn sowing(rules: SowingRules) -> Variant {
        match rules {
            SowingRules::Obridjie => Variant::Obridjie,
            SowingRules::Whyo => Variant::Whyo,
            SowingRules::Jerin => Variant::Jerin,
        }
    }

    pub(super) fn board_rules(self) -> BoardRules {
        match self {
            Variant::Obridjie => BoardRules::Sowing(SowingRules::Obridjie),
            Variant::Whyo => BoardRules::Sowing(SowingRules::Whyo),
            Variant::Jerin => BoardRules::Sowing(SowingRules::Jerin),
            Variant::Mill(CheckedRules(rules)) => BoardRules::Mill(rules),
        }
    }

    #[doc(hidden)]
    pub fn game(self) -> Game {
        match self.board_rules() {
            BoardRules::Sowing(_) => Game::Obridjie,
            BoardRules::Mill(_) => Game::Mill,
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
        let BoardRules::Mill(rules) = self.board_rules() else { return None };
        Some(rules)
    }

    #[doc(hidden)]
    pub fn sowing_rules(self) -> Option<SowingRules> {
        let BoardRules::Sowing(rules) = self.board_rules() else { return None };
        Some(rules)
    }
}

impl Game {
    /// The game under the rules that hold when none are named.
    pub fn default_variant(self) -> Variant {
        match self {
            Game::Obridjie => Variant::Obridjie,
            Game::Mill => Preset::default().variant(),
        }
    }

    /// The rules on this board that have a name of their own, the default first.
    pub fn named_variants(self) -> Vec<Variant> {
        match self {
            Game::Obridjie => SowingRules::ALL.map(Variant::sowing).into(),
            Game::Mill => Preset::ALL.map(Preset::variant).into(),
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
    /// assert_eq!("mill tournament double=two".parse(), Ok(Preset::Federation.variant()));
    /// ```
    ///
    /// # Errors
    ///
    /// Names the game, preset, switch or value that is not known, and lists those that are.
    fn from_str(text: &str) -> Result<Variant, VariantError> {
        let text = text.trim();
        let (name, rules) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rules = rules.trim();
        if name == Game::Mill.name() {
            let rules = if rules.is_empty() { MillRules::default() } else { rules.parse()? };
            return Variant::mill(rules);
        }
        let sowing: SowingRules = name.parse()?;
        if !rules.is_empty() {
            return Err(VariantError::NoSwitches { game: sowing.name(), given: rules.to_owned() });
        }
        Ok(Variant::sowing(sowing))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.board_rules() {
            BoardRules::Sowing(rules) => f.write_str(rules.name()),
            BoardRules::Mill(rules) => write!(f, "{} {rules}", Game::Mill.name()),
        }
    }
}
