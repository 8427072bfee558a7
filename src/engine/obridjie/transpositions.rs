//! What one run of the estimator remembers.

use super::key::BoardKey;
use crate::rules::Side;
use crate::rules::obridjie::Pit;

/// Hundredths of a seed that the mover will capture more than the opponent.
pub type Score = i32;

/// How a search values a position that it cannot see past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// By the look of the board.
    Guess,
    /// As if this side got none of the seeds left. What it gains even so is proved.
    WorstFor(Side),
}

/// What a search of `turns` turns found: the score lies between `lower` and `upper`.
#[derive(Clone, Copy)]
pub struct StoredSearch {
    pub turns: u8,
    pub lower: i16,
    pub upper: i16,
    pub best: Option<Pit>,
}

/// A position as one kind of search sees it. The key leaves the side to move out, but the horizon
/// and the positions that have stood twice depend on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchSubject {
    pub key: BoardKey,
    pub turn: Side,
    pub horizon: Horizon,
}

/// A hash table. Of each two places, one keeps the deepest finding and one the latest.
pub struct Transpositions {
    pairs: Vec<[Option<(SearchSubject, StoredSearch)>; 2]>,
    index_bits: u32,
}

impl Transpositions {
    /// A table for a search of this many nodes; 12 MB at most.
    pub fn for_nodes(nodes: u64) -> Transpositions {
        let index_bits = (nodes / 32).clamp(1 << 8, 1 << 18).ilog2();
        Transpositions { pairs: vec![[None; 2]; 1 << index_bits], index_bits }
    }

    #[inline]
    fn index(&self, subject: SearchSubject) -> usize {
        let kind = match subject.horizon {
            Horizon::Guess => 0,
            Horizon::WorstFor(side) => 1 + side as usize,
        };
        subject.key.index(self.index_bits) ^ kind
    }

    #[inline]
    pub fn get(&self, subject: SearchSubject) -> Option<StoredSearch> {
        let mut held = self.pairs[self.index(subject)].iter().flatten();
        held.find(|(known, _)| *known == subject).map(|&(_, finding)| finding)
    }

    #[inline]
    pub fn put(&mut self, subject: SearchSubject, finding: StoredSearch) {
        let index = self.index(subject);
        let [deepest, latest] = &mut self.pairs[index];
        let stays =
            deepest.is_some_and(|(known, old)| known != subject && old.turns > finding.turns);
        *if stays { latest } else { deepest } = Some((subject, finding));
    }
}
