//! Which endgames have a table.

use std::fmt;

/// The two sides' numbers of pieces, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame {
    /// The larger number.
    pub major: u8,
    pub minor: u8,
}

impl Endgame {
    /// Every endgame of up to nine pieces, the smallest first. A capture leads to an earlier one.
    pub const ALL: [Endgame; 6] = [
        Endgame { major: 3, minor: 3 },
        Endgame { major: 4, minor: 3 },
        Endgame { major: 4, minor: 4 },
        Endgame { major: 5, minor: 3 },
        Endgame { major: 6, minor: 3 },
        Endgame { major: 5, minor: 4 },
    ];

    /// Where the endgame with these counts, in either order, stands in [`Self::ALL`].
    #[inline]
    pub(super) fn number(one: u8, other: u8) -> Option<usize> {
        let endgame = Endgame { major: one.max(other), minor: one.min(other) };
        Endgame::ALL.iter().position(|&known| known == endgame)
    }
}

impl fmt::Display for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.major, self.minor)
    }
}
