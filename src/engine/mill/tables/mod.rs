//! The endgame tables: built once, cached on disk, and shared by every search.

mod file;
mod index;
mod solve;
mod table;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, TryLockError};
use std::time::{Duration, Instant};
use std::{fmt, fs, io, thread};

pub use file::{Damage, decode_table};
pub use table::{Census, Ending, Shelf, Table, Verdict};

use crate::engine::Stop;
use crate::rules::Preset;
use crate::store::write_atomically;

/// How many endings are small enough to be built when a search first needs them.
const SMALL: usize = 2;
/// Each ending's share of the time that a whole build takes.
const SHARES: [f32; Ending::ALL.len()] = [0.03, 0.04, 0.02, 0.14, 0.65, 0.12];
/// How often a waiting thread looks at `stop`.
const POLL: Duration = Duration::from_millis(1);

/// Why [`Tables::build`] did not finish its work.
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
struct Slot {
    table: OnceLock<Table>,
    /// Held while the table is built or written, so that the work is done once.
    work: Mutex<()>,
    cached: AtomicBool,
}

/// Work that is done once, in the background, for whichever search asks first.
struct Errand {
    started: Once,
    done: AtomicBool,
}

impl Default for Errand {
    fn default() -> Errand {
        Errand { started: Once::new(), done: AtomicBool::new(false) }
    }
}

#[derive(Default)]
struct Set {
    slots: [Slot; Ending::ALL.len()],
    loading: Errand,
    building_small: Errand,
}

#[derive(Default)]
struct Shared {
    cache: Option<PathBuf>,
    sets: [Set; Preset::ALL.len()],
}

/// The endgame tables of both presets. Clones share them.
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
        Tables(Arc::new(Shared { cache, ..Shared::default() }))
    }

    /// Loads, or builds and caches, every table of `preset`, the smallest first. Each is usable
    /// as soon as it is done. `progress` hears a rising share, from 0 to 1. The work stays on the
    /// calling thread, which leaves the other cores to the search and the window.
    pub fn build(
        &self,
        preset: Preset,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        self.build_first(Ending::ALL.len(), preset, stop, progress)
    }

    /// As [`Self::build`], for the first `count` of [`Ending::ALL`].
    pub fn build_first(
        &self,
        count: usize,
        preset: Preset,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<(), TableError> {
        let mut written = Ok(());
        let shown = Cell::new(0.0);
        for (number, slot) in self.set(preset).slots.iter().enumerate().take(count) {
            let report = |share: f32| {
                let whole = SHARES[..number].iter().sum::<f32>() + SHARES[number] * share;
                if whole >= shown.get() + 0.002 {
                    shown.set(whole);
                    progress(whole.min(1.0));
                }
            };
            let _work = lock(&slot.work, stop).ok_or(TableError::Stopped)?;
            self.load(preset, number);
            let table = match slot.table.get() {
                Some(table) => table,
                None => {
                    let ending = Ending::ALL[number];
                    let built = solve::solve(ending, preset, self.shelf(preset), stop, &report)
                        .ok_or(TableError::Stopped)?;
                    slot.table.get_or_init(|| built)
                }
            };
            if !slot.cached.load(Ordering::Relaxed) {
                let saved = self.save(preset, table);
                slot.cached.store(saved.is_ok(), Ordering::Relaxed);
                written = written.and(saved);
            }
            report(1.0);
        }
        progress(1.0);
        written
    }

    /// Whether every table of `preset` is in memory.
    pub fn is_complete(&self, preset: Preset) -> bool {
        self.set(preset).slots.iter().all(|slot| slot.table.get().is_some())
    }

    /// The totals of the ending in which the mover has `mover` pieces, if it is in memory.
    pub fn census(&self, preset: Preset, mover: u8, opponent: u8) -> Option<Census> {
        Some(self.shelf(preset).0[Ending::number(mover, opponent)?]?.census(mover))
    }

    /// The tables that are in memory now.
    pub(super) fn shelf(&self, preset: Preset) -> Shelf<'_> {
        Shelf(self.set(preset).slots.each_ref().map(|slot| slot.table.get()))
    }

    /// Tables that do not depend on how far a build has come, nor on what earlier searches
    /// needed: all if there are all, else the small ones if `small`, else none.
    pub(super) fn steady_shelf(&self, preset: Preset, small: bool) -> Shelf<'_> {
        let complete = self.is_complete(preset);
        let mut shelf = self.shelf(preset);
        if !complete {
            shelf.0[if small { SMALL } else { 0 }..].fill(None);
        }
        shelf
    }

    /// Loads the cached tables and, if `small`, builds the small ones. The work goes on in the
    /// background if `stop` or `deadline` ends the wait.
    pub(super) fn prepare(
        &self,
        preset: Preset,
        small: bool,
        stop: &Stop,
        deadline: Option<Instant>,
    ) {
        let wait = |errand: fn(&Set) -> &Errand, work: fn(&Tables, Preset)| {
            let own = errand(self.set(preset));
            own.started.call_once(|| {
                let tables = self.clone();
                let run = move || {
                    work(&tables, preset);
                    errand(tables.set(preset)).done.store(true, Ordering::Release);
                };
                if thread::Builder::new().name("tables".into()).spawn(run.clone()).is_err() {
                    run();
                }
            });
            while !own.done.load(Ordering::Acquire)
                && !stop.is_set()
                && deadline.is_none_or(|deadline| Instant::now() < deadline)
            {
                thread::sleep(POLL);
            }
        };
        if self.0.cache.is_some() && !self.is_complete(preset) {
            wait(
                |set| &set.loading,
                |tables, preset| (0..Ending::ALL.len()).for_each(|nth| tables.load(preset, nth)),
            );
        }
        if small && self.shelf(preset).0[..SMALL].iter().any(Option::is_none) {
            // A search has no one to tell that the cache cannot be written; `build` will.
            wait(
                |set| &set.building_small,
                |tables, preset| drop(tables.build_first(SMALL, preset, &Stop::default(), &|_| ())),
            );
        }
    }

    fn set(&self, preset: Preset) -> &Set {
        &self.0.sets[preset as usize]
    }

    fn load(&self, preset: Preset, number: usize) {
        let slot = &self.set(preset).slots[number];
        if slot.table.get().is_none()
            && let Some(folder) = &self.0.cache
            && let Some(table) = file::load(folder, preset, Ending::ALL[number])
        {
            slot.cached.store(true, Ordering::Relaxed);
            slot.table.get_or_init(|| table);
        }
    }

    fn save(&self, preset: Preset, table: &Table) -> Result<(), TableError> {
        let Some(folder) = &self.0.cache else {
            return Ok(());
        };
        let path = folder.join(file::name(preset, table.ending));
        fs::create_dir_all(folder)
            .and_then(|()| write_atomically(&path, &file::encode(preset, table)))
            .map_err(|source| TableError::Cache { path, source })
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
