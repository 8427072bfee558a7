//! The tables for one set of rules, from the cache or from the solver.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::{io, thread};

use super::background::{Background, POLL};
use super::material::Material;
use super::rules::TableRules;
use super::table::{Table, Tablebase};
use super::{file, solve};
use crate::engine::Stop;

/// How many endings are small enough to be built when a search first needs them.
const SMALL: usize = 2;
/// Each ending's share of the time that a whole build takes.
const SHARES: [f32; Material::ALL.len()] = [0.03, 0.04, 0.02, 0.14, 0.65, 0.12];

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
    table: OnceLock<Table>,
    /// Held while the table is built or written, so that the work is done once.
    work: Mutex<()>,
    cached: AtomicBool,
}

pub struct TableSet {
    pub(super) rules: TableRules,
    cache: Option<PathBuf>,
    tables: [LazyTable; Material::ALL.len()],
    loading: Background,
    building_small: Background,
}

impl TableSet {
    pub(super) fn new(rules: TableRules, cache: Option<PathBuf>) -> TableSet {
        let (tables, loading, building_small) = Default::default();
        TableSet { rules, cache, tables, loading, building_small }
    }

    /// Loads, or builds and caches, the first `count` tables.
    pub(super) fn build_first(
        &self,
        count: usize,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.sweep();
        let mut written = Ok(());
        let shown = Cell::new(0.0);
        for (number, lazy) in self.tables.iter().enumerate().take(count) {
            let report = |share: f32| {
                let whole = SHARES[..number].iter().sum::<f32>() + SHARES[number] * share;
                if whole >= shown.get() + 0.002 {
                    shown.set(whole);
                    progress(whole.min(1.0));
                }
            };
            let _work = lock(&lazy.work, stop).ok_or(TableError::Stopped)?;
            self.load(number);
            let table = match lazy.table.get() {
                Some(table) => table,
                None => {
                    let (ending, rules) = (Material::ALL[number], self.rules.rules());
                    let built = solve::solve(ending, rules, self.tablebase(), stop, &report)
                        .ok_or(TableError::Stopped)?;
                    lazy.table.get_or_init(|| built)
                }
            };
            if let Some(folder) = &self.cache
                && !lazy.cached.load(Ordering::Relaxed)
            {
                let path = file::path(folder, self.rules, table.ending);
                let saved = file::save(&path, self.rules, table);
                lazy.cached.store(saved.is_ok(), Ordering::Relaxed);
                written = written.and(saved.map_err(|source| TableError::Cache { path, source }));
            }
            report(1.0);
        }
        progress(1.0);
        written
    }

    pub(super) fn is_complete(&self) -> bool {
        self.tables.iter().all(|lazy| lazy.table.get().is_some())
    }

    /// Whether every table in memory is on disk too.
    pub(super) fn is_cached(&self) -> bool {
        let is_safe =
            |lazy: &LazyTable| lazy.table.get().is_none() || lazy.cached.load(Ordering::Relaxed);
        self.tables.iter().all(is_safe)
    }

    /// The tables that are in memory now.
    pub fn tablebase(&self) -> Tablebase<'_> {
        Tablebase(self.tables.each_ref().map(|lazy| lazy.table.get()))
    }

    /// Tables that do not depend on how far a build has come, nor on what earlier searches
    /// needed: all if there are all, else the small ones if `small`, else none.
    pub fn steady_tablebase(&self, small: bool) -> Tablebase<'_> {
        let mut tablebase = self.tablebase();
        if tablebase.0.iter().any(Option::is_none) {
            tablebase.0[if small { SMALL } else { 0 }..].fill(None);
        }
        tablebase
    }

    /// Loads the cached tables and, if `small`, builds the small ones. That runs in the background
    /// until `stop`, and is awaited for as long as `waits` holds.
    pub(super) fn prepare(self: &Arc<Self>, small: bool, stop: &Stop, waits: &dyn Fn() -> bool) {
        if self.cache.is_some() && !self.is_complete() {
            let set = Arc::clone(self);
            let load = move || {
                set.sweep();
                (0..Material::ALL.len()).for_each(|number| set.load(number));
            };
            self.loading.run(load, waits);
        }
        if small && self.tablebase().0[..SMALL].iter().any(Option::is_none) {
            let (set, stop) = (Arc::clone(self), stop.clone());
            // A search has no one to tell that the cache cannot be written; a whole build will.
            self.building_small.run(move || drop(set.build_first(SMALL, &stop, &|_| ())), waits);
        }
    }

    fn sweep(&self) {
        if let Some(folder) = &self.cache {
            file::sweep(folder);
        }
    }

    fn load(&self, number: usize) {
        let lazy = &self.tables[number];
        if lazy.table.get().is_none()
            && let Some(folder) = &self.cache
            && let Some(table) = file::load(folder, self.rules, Material::ALL[number])
        {
            lazy.cached.store(true, Ordering::Relaxed);
            lazy.table.get_or_init(|| table);
        }
    }
}

/// Waits for a lock, unless `stop` is set.
fn lock<'a>(work: &'a Mutex<()>, stop: &Stop) -> Option<MutexGuard<'a, ()>> {
    while !stop.is_set() {
        match work.try_lock() {
            Ok(guard) => return Some(guard),
            Err(TryLockError::Poisoned(guard)) => return Some(guard.into_inner()),
            Err(TryLockError::WouldBlock) => thread::sleep(POLL),
        }
    }
    None
}
