//! Proved bounds on the values of boards. All of it is true whatever the match, the stores or the
//! history, so any number of threads share one cache, and nothing need ever be cleared.

use std::sync::atomic::{AtomicU64, Ordering};

use super::key::BoardKey;
use super::step::Fours;

/// 2^18 buckets of four entries make 8 MB. A larger table is slower: most of a search is spent
/// waiting for memory.
const INDEX_BITS: u32 = 18;
/// A bound is stored as its distance from this, so that an empty entry says nothing.
const BIAS: Fours = 16;

/// The mover's gain lies between these, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Fours,
    pub upper: Fours,
}

impl Bounds {
    const UNKNOWN: Bounds = Bounds { lower: -BIAS, upper: BIAS };

    /// Whether the mover gains at least `need`, if the bounds tell.
    #[inline]
    pub fn reaches(self, need: Fours) -> Option<bool> {
        (self.lower >= need || self.upper < need).then_some(self.lower >= need)
    }
}

/// From the top: the 46 bits of the key that the bucket does not give, then eight bits for the
/// cost of the proof and five for each bound.
#[derive(Clone, Copy)]
struct CacheEntry(u64);

impl CacheEntry {
    fn new(key: BoardKey, cost: u64, bounds: Bounds) -> CacheEntry {
        let [lower, upper] = [bounds.lower, -bounds.upper].map(|b| (b + BIAS) as u64);
        CacheEntry(key.0 << INDEX_BITS | cost << 10 | lower << 5 | upper)
    }

    #[inline]
    fn holds(self, key: BoardKey) -> bool {
        (self.0 ^ key.0 << INDEX_BITS) >> INDEX_BITS == 0
    }

    fn cost(self) -> u64 {
        self.0 >> 10 & 0xff
    }

    #[inline]
    fn bounds(self) -> Bounds {
        Bounds { lower: (self.0 >> 5 & 31) as Fours - BIAS, upper: BIAS - (self.0 & 31) as Fours }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct CacheBucket([AtomicU64; 4]);

/// A hash table of fixed size that forgets the cheapest proofs first.
pub struct Cache(Vec<CacheBucket>);

impl Cache {
    pub fn new() -> Cache {
        Cache(std::iter::repeat_with(CacheBucket::default).take(1 << INDEX_BITS).collect())
    }

    #[inline]
    fn bucket(&self, key: BoardKey) -> &[AtomicU64; 4] {
        &self.0[key.index(INDEX_BITS)].0
    }

    #[inline]
    fn entries(&self, key: BoardKey) -> [CacheEntry; 4] {
        self.bucket(key).each_ref().map(|slot| CacheEntry(slot.load(Ordering::Relaxed)))
    }

    /// Asks the processor to fetch the bucket of `key`, and does not wait for it.
    #[inline]
    pub fn prefetch(&self, key: BoardKey) {
        let _bucket = self.bucket(key).as_ptr();
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has this instruction, and it changes no memory.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline]
    pub fn bounds(&self, key: BoardKey) -> Bounds {
        // Without a branch on what was read, the next look-up need not wait for this one.
        let held =
            |entry: CacheEntry| std::hint::select_unpredictable(entry.holds(key), entry.0, 0);
        CacheEntry(self.entries(key).map(held).into_iter().fold(0, u64::max)).bounds()
    }

    /// Notes whether the mover gains at least `need`, which took `nodes` to prove.
    pub fn record(&self, key: BoardKey, need: Fours, reached: bool, nodes: u64) {
        let entries = self.entries(key);
        let mut cost = u64::from(64 - nodes.leading_zeros());
        let mut bounds = Bounds::UNKNOWN;
        let slot = match entries.iter().position(|entry| entry.holds(key)) {
            Some(slot) => {
                (cost, bounds) = (cost.max(entries[slot].cost()), entries[slot].bounds());
                slot
            }
            None => (0..4).min_by_key(|&slot| entries[slot].cost()).unwrap_or(0),
        };
        if reached {
            bounds.lower = bounds.lower.max(need);
        } else {
            bounds.upper = bounds.upper.min(need - 1);
        }
        self.bucket(key)[slot].store(CacheEntry::new(key, cost, bounds).0, Ordering::Relaxed);
    }
}
