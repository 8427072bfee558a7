//! A board as one number.

use std::hash::{BuildHasherDefault, Hasher};

use super::row::Row;
use crate::rules::obridjie::Position;

/// An odd number whose bits show no pattern.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A board as the mover sees it. No two boards share a key, and its top bits are well scattered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    /// Five bits for each pit, and four to name the pit with 32 seeds or more, as there can be
    /// only one. Both steps that scatter them can be undone.
    #[inline]
    pub fn of(position: &Position) -> Key {
        let [own, other] = Row::both(position);
        let heap = own.heap().or(other.heap().map(|pit| pit + 6)).map_or(0, |pit| pit + 1);
        let bits = heap << 60 | other.packed() << 30 | own.packed();
        Key((bits ^ bits >> 29).wrapping_mul(SCATTER))
    }

    /// Its place in a table of `1 << bits` places.
    #[inline]
    pub fn index(self, bits: u32) -> usize {
        (self.0 >> (64 - bits)) as usize
    }
}

/// A hasher for positions that a search finds, which need no defence against chosen collisions.
pub type QuickHash = BuildHasherDefault<QuickHasher>;

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * u128::from(SCATTER);
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
