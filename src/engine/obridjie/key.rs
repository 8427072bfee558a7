//! A board as one number.

use super::row::PitRow;
use crate::rules::obridjie::Position;

/// An odd number whose bits show no pattern.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A board as the mover sees it. No two boards share a key, and its top bits are well scattered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardKey(pub u64);

impl BoardKey {
    /// Five bits for each pit, and four to name the pit with 32 seeds or more, as there can be
    /// only one. Both steps that scatter them can be undone.
    #[inline]
    pub fn of(position: &Position) -> BoardKey {
        let [own, other] = PitRow::both(position);
        let heap = own.heap().or(other.heap().map(|pit| pit + 6)).map_or(0, |pit| pit + 1);
        let bits = heap << 60 | other.packed() << 30 | own.packed();
        BoardKey((bits ^ bits >> 29).wrapping_mul(SCATTER))
    }

    /// Its place in a table of `1 << bits` places.
    #[inline]
    pub fn index(self, bits: u32) -> usize {
        (self.0 >> (64 - bits)) as usize
    }
}
