//! How a table is cut into blocks, and how its distances are rounded, in each version of the files.

use std::ops::{Range, RangeInclusive};

use super::lanes::LANES;
use super::layout::size;
use super::material::Material;
use crate::engine::mill::geometry::rows;

/// The bytes of a whole block of bits.
const BLOCK_BYTES: usize = 1 << 14;

/// A version of the files. Any change to the layout or to the meaning of a bit needs a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// A block is a short stretch of 256 rows. Players' solutions may still be in this version.
    First = 1,
    /// A block is a long stretch of eight rows. That packs better, and a search needs few blocks,
    /// as no move leaves its row.
    Second = 2,
}

impl Format {
    pub const ALL: [Format; 2] = [Format::First, Format::Second];
    /// What a solve writes.
    pub const LATEST: Format = Format::Second;

    /// The rows of a *band*, which share their blocks.
    pub const fn band_rows(self) -> usize {
        match self {
            Format::First => LANES,
            Format::Second => 8,
        }
    }

    /// The most columns of a *part*, the stretch of a band that one block holds.
    pub const fn part_columns(self) -> usize {
        BLOCK_BYTES * 8 / self.band_rows()
    }

    pub fn rounding(self, material: Material) -> Rounding {
        // A side that flies has too many moves for a search of four turns.
        let may_fly = material.mover.min(material.waiting) <= 3;
        if self == Format::First || may_fly { Rounding::TwoToFour } else { Rounding::UpToSixes }
    }
}

/// The parts of one table. They are numbered band by band.
#[derive(Clone, Copy)]
pub struct Parts {
    pub format: Format,
    pub bands: usize,
    pub per_band: usize,
    columns: usize,
}

impl Parts {
    pub fn new(format: Format, material: Material) -> Parts {
        let (_, columns) = size(material);
        let bands = rows(material.waiting).len().div_ceil(format.band_rows());
        Parts { format, bands, per_band: columns.div_ceil(format.part_columns()), columns }
    }

    /// The bands that make up a group of 256 rows.
    pub fn bands_of(self, group: usize) -> Range<usize> {
        let per_group = LANES / self.format.band_rows();
        group * per_group..self.bands.min((group + 1) * per_group)
    }

    pub fn columns_of(self, part: usize) -> Range<usize> {
        let first = part % self.per_band * self.format.part_columns();
        first..self.columns.min(first + self.format.part_columns())
    }

    /// The part that holds a position, and the number of its bit there.
    pub fn find(self, row: usize, column: usize) -> (usize, usize) {
        let (rows, columns) = (self.format.band_rows(), self.format.part_columns());
        (row / rows * self.per_band + column / columns, column % columns * rows + row % rows)
    }
}

/// Which distances are stored alike. That saves disk, and a short search tells them apart. Odd
/// distances are rare, and are always stored as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// Two turns are stored as four.
    TwoToFour,
    /// An even distance is stored as the next multiple of six. So is 0, as the reader sees by
    /// itself that a game is over.
    UpToSixes,
}

impl Rounding {
    #[inline(always)]
    pub fn stored(self, distance: u16) -> u16 {
        match self {
            Rounding::TwoToFour if distance == 2 => 4,
            Rounding::UpToSixes if distance.is_multiple_of(2) => {
                distance.max(1).next_multiple_of(6)
            }
            _ => distance,
        }
    }

    /// The least and the greatest distance that are stored so, in a game that is not over.
    pub fn range(self, stored: u16) -> RangeInclusive<u16> {
        match self {
            Rounding::TwoToFour if stored == 4 => 2..=4,
            Rounding::UpToSixes if stored > 0 && stored.is_multiple_of(6) => stored - 4..=stored,
            _ => stored..=stored,
        }
    }

    /// The three stored distances that most losses have.
    #[inline(always)]
    pub fn commonest(self) -> [u16; 3] {
        match self {
            Rounding::TwoToFour => [4, 6, 8],
            Rounding::UpToSixes => [6, 12, 18],
        }
    }
}
