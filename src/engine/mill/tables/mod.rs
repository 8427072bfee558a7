//! The endgame tables: built once, cached on disk, and shared by every search.

mod background;
mod file;
mod index;
mod material;
mod rules;
mod set;
mod solve;
mod table;

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

pub use file::{Damage, decode_table};
pub use material::Material;
pub use rules::TableRules;
pub use set::{TableError, TableSet};
pub use table::{Census, Distance, Table, Tablebase};

use super::solution::Solutions;
use crate::engine::Stop;
use crate::rules::MillRules;

/// Of the sets that can be read from the cache again, only this many stay in memory.
const SETS_IN_MEMORY: usize = 2;

#[derive(Default)]
struct Shared {
    cache: Option<PathBuf>,
    /// The one last used comes first.
    sets: Mutex<Vec<Arc<TableSet>>>,
    solutions: Solutions,
    /// Ends the work in the background.
    dropped: Stop,
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.dropped.set();
    }
}

/// The endgame tables for all rules. Clones share them, and the last one to be dropped stops any
/// build that a search left running in the background.
#[derive(Clone, Default)]
pub struct Tables(Arc<Shared>);

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("cache", &self.0.cache).finish_non_exhaustive()
    }
}

impl Tables {
    /// No table yet. They are kept in the folder `cache`, or in memory only.
    pub fn new(cache: Option<PathBuf>) -> Tables {
        let (sets, dropped) = Default::default();
        Tables(Arc::new(Shared { solutions: Solutions::new(cache.clone()), cache, sets, dropped }))
    }

    /// The solutions of the whole game that are in the same folder.
    pub fn solutions(&self) -> &Solutions {
        &self.0.solutions
    }

    /// Loads, or builds and caches, every table for `rules`, the smallest first. Each is usable
    /// as soon as it is done. `progress` hears a rising share, from 0 to 1. The work stays on the
    /// calling thread, which leaves the other cores to the search and the window.
    pub fn build(
        &self,
        rules: MillRules,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.build_first(Material::ALL.len(), rules, stop, progress)
    }

    /// As [`Self::build`], for the first `count` of [`Material::ALL`].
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

    /// The totals of the ending in which the mover has `mover` pieces, if it is in memory.
    pub fn census(&self, rules: MillRules, mover: u8, opponent: u8) -> Option<Census> {
        let set = self.set(rules);
        Some(set.tablebase().0[Material::number(mover, opponent)?]?.census(mover))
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
        let waits = || !stop.is_set() && deadline.is_none_or(|deadline| Instant::now() < deadline);
        if !stop.is_set() {
            set.prepare(small, &self.0.dropped, &waits);
        }
        set
    }

    fn set(&self, rules: MillRules) -> Arc<TableSet> {
        let rules = TableRules::of(rules);
        let mut sets = self.0.sets.lock().unwrap_or_else(PoisonError::into_inner);
        let set = match sets.iter().position(|set| set.rules == rules) {
            Some(place) => sets.remove(place),
            None => Arc::new(TableSet::new(rules, self.0.cache.clone())),
        };
        sets.insert(0, Arc::clone(&set));
        let older = SETS_IN_MEMORY.min(sets.len())..;
        sets.extract_if(older, |set| Arc::strong_count(set) == 1 && set.is_cached()).for_each(drop);
        set
    }
}
