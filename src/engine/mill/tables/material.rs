//! Which endings have a table.

use std::fmt;

use crate::rules::mill::{Force, MoverView, Points};

/// The piece counts of an ending, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub(super) major: u8,
    pub(super) minor: u8,
}

impl Material {
    /// Every ending of up to nine pieces, the smallest first. A capture leads to an earlier one.
    pub const ALL: [Material; 6] = [
        Material { major: 3, minor: 3 },
        Material { major: 4, minor: 3 },
        Material { major: 4, minor: 4 },
        Material { major: 5, minor: 3 },
        Material { major: 6, minor: 3 },
        Material { major: 5, minor: 4 },
    ];

    /// The larger count and the smaller.
    pub fn counts(self) -> (u8, u8) {
        (self.major, self.minor)
    }

    /// Where the ending with these counts, in either order, stands in [`Self::ALL`].
    #[inline]
    pub(super) fn number(one: u8, other: u8) -> Option<usize> {
        let ending = Material { major: one.max(other), minor: one.min(other) };
        Material::ALL.iter().position(|&known| known == ending)
    }

    /// A table has a half for each side to move, unless the sides are alike.
    pub(super) fn halves(self) -> usize {
        if self.major == self.minor { 1 } else { 2 }
    }

    /// The board on which these pieces stand in this half of the table.
    #[inline]
    pub(super) fn board(self, half: usize, (major, minor): (Points, Points)) -> MoverView {
        let (major, minor) = (Force::placed(major, self.major), Force::placed(minor, self.minor));
        let (own, other) = if half == 0 { (major, minor) } else { (minor, major) };
        MoverView { own, other }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.major, self.minor)
    }
}
