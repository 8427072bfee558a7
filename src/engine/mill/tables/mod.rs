//! The endgame tables: built once, cached on disk, and shared by every search.

mod background;
mod endgame;
mod file;
mod index;
mod set;
mod solve;
mod table;

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

pub use endgame::Endgame;
pub use file::{Damage, decode_table};
pub use set::{TableError, TableSet};
pub use table::{Distance, DistanceTable, TableTotals, Tablebase};

use super::keys::RuleKeys;
use super::solution::Solutions;
use crate::engine::Stop;
use crate::rules::MillRules;

/// Of the sets that can be read from the cache again, only this many stay in memory.
const SETS_IN_MEMORY: usize = 2;

#[derive(Default)]
struct TableCache {
    cache: Option<PathBuf>,
    /// The one last used comes first.
    sets: Mutex<Vec<Arc<TableSet>>>,
    solutions: Solutions,
    /// Set when the last clone is dropped, to end the work in the background.
    dropped: Stop,
}

impl Drop for TableCache {
    fn drop(&mut self) {
        self.dropped.set();
    }
}

/// The endgame tables for all rules. Clones share them, and the last one to be dropped stops any
/// build that a search left running in the background.
#[derive(Clone, Default)]
pub struct Tables(Arc<TableCache>);

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("cache", &self.0.cache).finish_non_exhaustive()
    }
}

impl Tables {
    /// No table yet. They are kept in the folder `cache`, or in memory only.
    pub fn new(cache: Option<PathBuf>) -> Tables {
        let (sets, dropped) = Default::default();
        Tables(Arc::new(TableCache {
            solutions: Solutions::new(cache.clone()),
            cache,
            sets,
            dropped,
        }))
    }

    /// The solutions of the whole game that are in the same folder.
    pub fn solutions(&self) -> &Solutions {
        &self.0.solutions
    }

    /// Loads, or builds and caches, every table for `rules`, the smallest first. Each is usable
    /// as soon as it is done. `progress` gets a rising share, from 0 to 1. The work stays on the
    /// calling thread, which leaves the other cores to the search and the window.
    pub fn build(
        &self,
        rules: MillRules,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.build_first(Endgame::ALL.len(), rules, stop, progress)
    }

    /// As [`Self::build`], for the first `count` of [`Endgame::ALL`].
    pub fn build_first(
        &self,
        count: usize,
        rules: MillRules,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.set(rules).build_first(count, stop, progress)
    }

    /// Whether every table for `rules` is in memory.
    pub fn is_complete(&self, rules: MillRules) -> bool {
        self.set(rules).is_complete()
    }

    /// The totals of the endgame in which the mover has `mover` pieces, if it is in memory.
    pub fn totals(&self, rules: MillRules, mover: u8, opponent: u8) -> Option<TableTotals> {
        let set = self.set(rules);
        Some(set.tablebase().0[Endgame::number(mover, opponent)?]?.totals(mover))
    }

    /// The set for `rules`, with the cached tables loaded and, if `small`, the small ones built.
    /// The work goes on in the background if `stop` or `deadline` ends the wait.
    pub(super) fn prepare(
        &self,
        rules: MillRules,
        small: bool,
        stop: &Stop,
        deadline: Option<Instant>,
    ) -> Arc<TableSet> {
        let set = self.set(rules);
        let keep_waiting =
            || !stop.is_set() && deadline.is_none_or(|deadline| Instant::now() < deadline);
        if !stop.is_set() {
            set.prepare(small, &self.0.dropped, &keep_waiting);
        }
        set
    }

    fn set(&self, rules: MillRules) -> Arc<TableSet> {
        let key = RuleKeys::of(rules).endgames;
        let mut sets = self.0.sets.lock().unwrap_or_else(PoisonError::into_inner);
        let set = match sets.iter().position(|set| set.key == key) {
            Some(place) => sets.remove(place),
            None => Arc::new(TableSet::new(key, self.0.cache.clone())),
        };
        sets.insert(0, Arc::clone(&set));
        // An older set goes, unless a search is using it or it could not be read again.
        let mut place = 0;
        sets.retain(|set| {
            place += 1;
            place <= SETS_IN_MEMORY || Arc::strong_count(set) > 1 || !set.is_cached()
        });
        set
    }
}
