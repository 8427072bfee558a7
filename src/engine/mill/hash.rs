//! The hash table, shared by all threads of a search without locks.
//!
//! An entry holds the data and the whole key mixed with the data, so neither another board nor a
//! write torn by another thread is mistaken for the board asked about.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::rules::mill::PackedMove;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

/// What a search found out about one board.
#[derive(Clone, Copy, Debug)]
pub struct HashEntry {
    pub turn: PackedMove,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether every move was searched to the full depth.
    pub thorough: bool,
}

/// The deepest entry of this search, and the latest.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([[AtomicU64; 2]; 2]);

/// The `bits` of the largest table that fits into some megabytes, at least one.
pub fn bits_within(megabytes: u64) -> u32 {
    ((megabytes << 20) / size_of::<Bucket>() as u64).ilog2()
}

pub struct HashTable {
    buckets: Vec<Bucket>,
    bits: u32,
    age: u8,
}

impl HashTable {
    /// A table of `1 << bits` buckets of 32 bytes.
    pub fn new(bits: u32) -> HashTable {
        HashTable { buckets: (0..1 << bits).map(|_| Bucket::default()).collect(), bits, age: 0 }
    }

    pub fn bits(&self) -> u32 {
        self.bits
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Lets the entries of earlier searches give way.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        let mixed = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &self.buckets[(mixed >> (64 - self.bits)) as usize]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<HashEntry> {
        self.bucket(key).0.iter().find_map(|[check, data]| {
            let data = data.load(Ordering::Relaxed);
            (check.load(Ordering::Relaxed) ^ data == key).then(|| HashEntry {
                turn: PackedMove((data >> 44) as u32),
                score: i32::from(data as i16),
                depth: i32::from((data >> 16) as u8),
                bound: match data >> 32 & 3 {
                    0 => Bound::Upper,
                    1 => Bound::Lower,
                    _ => Bound::Exact,
                },
                thorough: data >> 34 & 1 == 1,
            })
        })
    }

    #[inline]
    pub fn put(&self, key: u64, entry: HashEntry) {
        let [deepest, latest] = &self.bucket(key).0;
        let old = deepest[1].load(Ordering::Relaxed);
        let gives_way: bool = (old >> 24) as u8 != self.age
            || i32::from((old >> 16) as u8) <= entry.depth
            || deepest[0].load(Ordering::Relaxed) ^ old == key;
        let data = u64::from(entry.turn.0) << 44
            | u64::from(entry.score as u16)
            | u64::from(entry.depth as u8) << 16
            | u64::from(self.age) << 24
            | (entry.bound as u64) << 32
            | u64::from(entry.thorough) << 34;
        let place = if gives_way { deepest } else { latest };
        place[0].store(key ^ data, Ordering::Relaxed);
        place[1].store(data, Ordering::Relaxed);
    }
}
