//! The games of the sowing board, and what sets them apart.

use std::fmt;
use std::str::FromStr;

use crate::rules::VariantError;

/// Which game is played on the sowing board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SowingRules {
    /// Obridjie, of the Ijaw.
    #[default]
    Obridjie,
    /// Whyo, of the Ibibio: whoever empties the opponent's row takes the seeds that are left.
    Whyo,
    /// J'erin, of the Yoruba: the mover captures in their own row only, and the last eight seeds
    /// go together.
    Jerin,
}

impl SowingRules {
    /// Every game of the sowing board.
    pub const ALL: [SowingRules; 3] =
        [SowingRules::Obridjie, SowingRules::Whyo, SowingRules::Jerin];

    /// The name in files and in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            SowingRules::Obridjie => "obridjie",
            SowingRules::Whyo => "whyo",
            SowingRules::Jerin => "jerin",
        }
    }

    /// Whether a move that leaves the opponent's row empty takes the seeds that are left.
    #[inline]
    pub fn empty_row_sweeps(self) -> bool {
        self == SowingRules::Whyo
    }

    /// Whether a four made in the opponent's row stays where it is.
    #[inline]
    pub fn captures_in_own_row_only(self) -> bool {
        self == SowingRules::Jerin
    }

    /// Whether a four made in either row takes all seeds, once eight or fewer are in play.
    #[inline]
    pub fn last_eight_sweep(self) -> bool {
        self == SowingRules::Jerin
    }
}

impl FromStr for SowingRules {
    type Err = VariantError;

    /// Reads a game's [name](SowingRules::name).
    fn from_str(name: &str) -> Result<SowingRules, VariantError> {
        let known = SowingRules::ALL.into_iter().find(|rules| rules.name() == name);
        known.ok_or_else(|| VariantError::UnknownGame(name.to_owned()))
    }
}

impl fmt::Display for SowingRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
