//! Counting within a row, all six pits at once.

use crate::rules::obridjie::Position;

/// A one in the byte of every pit.
const ONES: u64 = 0x0101_0101_0101;

/// One byte a pit, the first in sowing order lowest.
#[derive(Clone, Copy)]
pub struct PitRow(u64);

impl PitRow {
    /// The mover's row and the opponent's.
    #[inline]
    pub fn both(position: &Position) -> [PitRow; 2] {
        position.mover_rows().map(PitRow)
    }

    /// The number of pits that are not empty.
    #[inline]
    pub fn filled(self) -> i32 {
        let filled = (self.0 + 0x7f * ONES) >> 7 & ONES;
        i32::from((filled.wrapping_mul(ONES) >> 40) as u8)
    }

    /// The number of pits that one more seed makes a four.
    #[inline]
    pub fn threes(self) -> i32 {
        6 - PitRow(self.0 ^ (3 * ONES)).filled()
    }

    /// The pit that holds 32 seeds or more.
    #[inline]
    pub fn heap(self) -> Option<u64> {
        let heaps = self.0 & (32 * ONES);
        (heaps != 0).then(|| u64::from(heaps.trailing_zeros() / 8))
    }

    /// The lowest five bits of each pit, in thirty bits.
    #[inline]
    pub fn packed(self) -> u64 {
        let pairs = self.0 & 0x001f_001f_001f | self.0 >> 3 & 0x03e0_03e0_03e0;
        pairs & 0x3ff | pairs >> 6 & 0x3ff << 10 | pairs >> 32 << 20
    }
}
