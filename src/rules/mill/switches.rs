//! The rules in which homes and clubs differ, and the presets that name a setting of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Grid, Points};
use crate::rules::VariantError;

/// Which opposing piece a mill may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Take {
    /// Any.
    Any,
    /// One outside a mill, and any if all stand in mills.
    Loose,
}

/// What becomes of a player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blocked {
    /// The turn goes to the opponent.
    Pass,
    /// The game is lost.
    Lose,
}

/// How many pieces are taken when two mills close at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Double {
    /// One, as for a single mill.
    One,
    /// A second too, if one is left on the board and the first has not ended the game.
    Two,
}

/// When a player may begin to slide pieces along the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slide {
    /// Once the hand is empty.
    Late,
    /// At any time, in place of placing a piece.
    Early,
}

/// The rules of Mølle where traditions differ. Start from a [`Preset`] and set what differs.
///
/// As text they are a preset and the switches that differ from it: `molle flying=off quiet=40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MillRules {
    /// Which piece a mill may take.
    pub take: Take,
    /// What becomes of a player who cannot move.
    pub blocked: Blocked,
    /// What two mills closed at once take.
    pub double: Double,
    /// Whether a player with three pieces may move to any free point.
    pub flying: bool,
    /// This many turns with no placement and no capture draw the game; see [`Self::QUIET`].
    pub quiet: u16,
    /// The pieces with which each side begins; see [`Self::PIECES`].
    pub pieces: u8,
    /// Whether four more lines join the corners of the rings, for sliding and for mills.
    pub diagonals: bool,
    /// Whether a player may slide while pieces are in hand.
    pub slide: Slide,
}

impl MillRules {
    /// The values that `quiet` may have.
    pub const QUIET: RangeInclusive<u16> = 10..=1000;

    /// The values that `pieces` may have.
    pub const PIECES: RangeInclusive<u8> = 9..=12;

    /// The lines of the board.
    #[doc(hidden)]
    #[inline]
    pub const fn grid(self) -> Grid {
        if self.diagonals { Grid::DIAGONALS } else { Grid::PLAIN }
    }

    /// The preset whose `pieces`, `diagonals` and `slide` these rules have, if there is one.
    /// Nine Men's Morris is `Tournament`.
    #[doc(hidden)]
    pub fn relative(self) -> Option<Preset> {
        let board = |rules: MillRules| (rules.pieces, rules.diagonals, rules.slide);
        let relatives = [Preset::Tournament, Preset::Lasker, Preset::Twelve];
        relatives.into_iter().find(|preset| board(preset.rules()) == board(self))
    }

    /// The preset that names just these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == self)
    }

    /// Which of a side's pieces the opponent may take.
    #[inline]
    pub(super) fn takeable(self, pieces: Points) -> Points {
        if self.take == Take::Any {
            return pieces;
        }
        let loose = pieces & !pieces.in_mills(self.grid());
        if loose.is_empty() { pieces } else { loose }
    }
}

impl Default for MillRules {
    fn default() -> MillRules {
        Preset::default().rules()
    }
}

/// A name for one setting of Mølle's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The Norwegian rules: any piece may be taken, and a blocked player passes.
    #[default]
    Molle,
    /// Most programs' rules: a piece in a mill is safe while others are not, and a blocked player
    /// loses.
    Tournament,
    /// The world federation's and PlayOK's rules: as `Tournament`, but two mills at once take two.
    Federation,
    /// Lasker Morris: as `Tournament`, with ten pieces, and a player may slide at any time.
    Lasker,
    /// Twelve Men's Morris: as `Tournament`, with twelve pieces and diagonals.
    Twelve,
}

impl Preset {
    #[doc(hidden)]
    pub const ALL: [Preset; 5] =
        [Preset::Molle, Preset::Tournament, Preset::Federation, Preset::Lasker, Preset::Twelve];

    /// The name in files and in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Preset::Molle => "molle",
            Preset::Tournament => "tournament",
            Preset::Federation => "federation",
            Preset::Lasker => "lasker",
            Preset::Twelve => "twelve",
        }
    }

    /// The setting that the preset names.
    pub const fn rules(self) -> MillRules {
        let tournament = MillRules {
            take: Take::Loose,
            blocked: Blocked::Lose,
            double: Double::One,
            flying: true,
            quiet: 100,
            pieces: 9,
            diagonals: false,
            slide: Slide::Late,
        };
        match self {
            Preset::Molle => MillRules { take: Take::Any, blocked: Blocked::Pass, ..tournament },
            Preset::Tournament => tournament,
            Preset::Federation => MillRules { double: Double::Two, ..tournament },
            Preset::Lasker => MillRules { pieces: 10, slide: Slide::Early, ..tournament },
            Preset::Twelve => MillRules { pieces: 12, diagonals: true, ..tournament },
        }
    }
}

impl FromStr for Preset {
    type Err = VariantError;

    /// Reads a preset's [name](Preset::name).
    ///
    /// ```
    /// assert_eq!("molle".parse(), Ok(sowmill::Preset::Molle));
    /// ```
    ///
    /// # Errors
    ///
    /// `UnknownPreset` for any other text.
    fn from_str(name: &str) -> Result<Preset, VariantError> {
        let known = Preset::ALL.into_iter().find(|preset| preset.name() == name);
        known.ok_or_else(|| VariantError::UnknownPreset(name.to_owned()))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
