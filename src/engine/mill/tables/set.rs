//! The tables for one set of rules, from the cache or from the solver.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::{io, thread};

use super::background::{Background, POLL};
use super::endgame::Endgame;
use super::table::{DistanceTable, Tablebase};
use super::{file, solve};
use crate::engine::Stop;
use crate::engine::mill::keys::RuleKey;

/// How many endgames are small enough to be built when a search first needs them.
const SMALL: usize = 2;
/// Each endgame's share of the time that a whole build takes.
const SHARES: [f32; Endgame::ALL.len()] = [0.03, 0.04, 0.02, 0.14, 0.65, 0.12];

/// Why a build did not finish its work.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// `stop` was set. The tables finished by then are kept.
    #[error("stopped before all endgame tables were built")]
    Stopped,
    /// All tables are usable, but will have to be built again next time.
    #[error("cannot write {}: {source}", path.display())]
    Cache { path: PathBuf, source: io::Error },
}

#[derive(Default)]
struct LazyTable {
    table: OnceLock<DistanceTable>,
    /// Held while the table is built or written, so that the work is done once.
    work: Mutex<()>,
    cached: AtomicBool,
}

pub struct TableSet {
    pub(super) key: RuleKey,
    cache: Option<PathBuf>,
    tables: [LazyTable; Endgame::ALL.len()],
    loading: Background,
    building_small: Background,
}

impl TableSet {
    pub(super) fn new(key: RuleKey, cache: Option<PathBuf>) -> TableSet {
        let (tables, loading, building_small) = Default::default();
        TableSet { key, cache, tables, loading, building_small }
    }

    /// Loads, or builds and caches, the first `count` tables.
    pub(super) fn build_first(
        &self,
        count: usize,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.remove_leftovers();
        let mut saved = Ok(());
        let reported = Cell::new(0.0);
        for (number, lazy) in self.tables.iter().enumerate().take(count) {
            let report = |share: f32| {
                let whole = SHARES[..number].iter().sum::<f32>() + SHARES[number] * share;
                if whole >= reported.get() + 0.002 {
                    reported.set(whole);
                    progress(whole.min(1.0));
                }
            };
            let _work = lock_unless_stopped(&lazy.work, stop).ok_or(TableError::Stopped)?;
            self.load(number);
            if lazy.table.get().is_none() {
                let (endgame, rules) = (Endgame::ALL[number], self.key.rules());
                let built = solve::solve(endgame, rules, self.tablebase(), stop, &report)
                    .ok_or(TableError::Stopped)?;
                lazy.table.get_or_init(|| built);
            }
            // A table that cannot be saved still serves, so the build goes on.
            saved = saved.and(self.save(number));
            report(1.0);
        }
        progress(1.0);
        saved
    }

    pub(super) fn is_complete(&self) -> bool {
        self.tables.iter().all(|lazy| lazy.table.get().is_some())
    }

    /// Whether every table in memory is on disk too.
    pub(super) fn is_cached(&self) -> bool {
        let mut in_memory = self.tables.iter().filter(|lazy| lazy.table.get().is_some());
        in_memory.all(|lazy| lazy.cached.load(Ordering::Relaxed))
    }

    /// The tables that are in memory now.
    pub fn tablebase(&self) -> Tablebase<'_> {
        Tablebase(self.tables.each_ref().map(|lazy| lazy.table.get()))
    }

    /// All tables if all are in memory, else the small ones if `small`, else none. A search that
    /// uses these is repeatable, however far a build has come.
    pub fn steady_tablebase(&self, small: bool) -> Tablebase<'_> {
        let mut tablebase = self.tablebase();
        if tablebase.0.iter().any(Option::is_none) {
            tablebase.0[if small { SMALL } else { 0 }..].fill(None);
        }
        tablebase
    }

    /// Loads the cached tables and, if `small`, builds the small ones. That runs in the background
    /// until `stop`, and is awaited while `keep_waiting` is true.
    pub(super) fn prepare(
        self: &Arc<Self>,
        small: bool,
        stop: &Stop,
        keep_waiting: &dyn Fn() -> bool,
    ) {
        if self.cache.is_some() && !self.is_complete() {
            let set = Arc::clone(self);
            let load = move || {
                set.remove_leftovers();
                for number in 0..Endgame::ALL.len() {
                    set.load(number);
                }
            };
            self.loading.run(load, keep_waiting);
        }
        if small && self.tablebase().0[..SMALL].iter().any(Option::is_none) {
            let (set, stop) = (Arc::clone(self), stop.clone());
            // A search ignores a cache that cannot be written. A whole build reports it.
            self.building_small
                .run(move || drop(set.build_first(SMALL, &stop, &|_| ())), keep_waiting);
        }
    }

    fn remove_leftovers(&self) {
        if let Some(folder) = &self.cache {
            file::remove_leftovers(folder);
        }
    }

    fn save(&self, number: usize) -> Result<(), TableError> {
        let lazy = &self.tables[number];
        if !lazy.cached.load(Ordering::Relaxed)
            && let Some(folder) = &self.cache
            && let Some(table) = lazy.table.get()
        {
            let path = file::path(folder, self.key, Endgame::ALL[number]);
            file::save(&path, self.key, table)
                .map_err(|source| TableError::Cache { path, source })?;
            lazy.cached.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    fn load(&self, number: usize) {
        let lazy = &self.tables[number];
        if lazy.table.get().is_none()
            && let Some(folder) = &self.cache
            && let Some(table) = file::load(folder, self.key, Endgame::ALL[number])
        {
            lazy.cached.store(true, Ordering::Relaxed);
            lazy.table.get_or_init(|| table);
        }
    }
}

fn lock_unless_stopped<'a>(work: &'a Mutex<()>, stop: &Stop) -> Option<MutexGuard<'a, ()>> {
    while !stop.is_set() {
        match work.try_lock() {
            Ok(guard) => return Some(guard),
            Err(TryLockError::Poisoned(guard)) => return Some(guard.into_inner()),
            Err(TryLockError::WouldBlock) => thread::sleep(POLL),
        }
    }
    None
}
