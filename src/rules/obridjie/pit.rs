//! The twelve pits.

use std::fmt;

use crate::rules::Side;

/// A pit, which is also the move that lifts it. `A` to `F` are South's, `a` to `f` North's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// The pit `index` steps on from `A` in sowing order, round the board as often as needed.
    #[inline]
    pub const fn new(index: usize) -> Pit {
        Pit((index % 12) as u8)
    }

    /// All pits in sowing order.
    pub fn all() -> impl Iterator<Item = Pit> {
        (0..12).map(Pit)
    }

    /// The six pits of one side in sowing order.
    #[inline]
    pub fn row(side: Side) -> impl Iterator<Item = Pit> {
        let first = 6 * side as u8;
        (first..first + 6).map(Pit)
    }

    /// The pit with this letter, in either case, in the row of `side`.
    pub fn from_letter(letter: char, side: Side) -> Option<Pit> {
        Pit::row(side).nth("abcdef".find(letter.to_ascii_lowercase())?)
    }

    /// The place in sowing order, from 0 to 11.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The side whose row holds the pit.
    #[inline]
    pub fn owner(self) -> Side {
        if self.0 < 6 { Side::First } else { Side::Second }
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"ABCDEFabcdef"[self.index()..=self.index()])
    }
}
