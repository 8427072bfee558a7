//! What every step of solving needs: the rules, the threads, and the groups of rows.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::error::SolutionError;
use super::group::Group;
use super::lanes::{Lanes, SparseColumns};
use super::material::{MOST_PIECES, Material, Scope};
use crate::engine::Stop;
use crate::engine::mill::Cpu;
use crate::engine::mill::geometry::Folds;
use crate::engine::mill::keys::RuleKey;
use crate::rules::MillRules;

/// How to solve. The default is the whole game, as fast as this machine can.
#[derive(Clone, Copy, Debug)]
pub struct SolveOptions {
    pub scope: Scope,
    pub threads: usize,
    pub cpu: Cpu,
    /// Whether the threads give way to all others, so that the machine stays usable.
    pub low_priority: bool,
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        SolveOptions { scope: Scope::WHOLE, threads, cpu: Cpu::detect(), low_priority: true }
    }
}

/// A table in memory: the columns of each group.
pub type Bits = Vec<Vec<Lanes>>;

/// Ignores poisoning: a panic under a lock ends the whole solve anyway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Bits that wait to be set in one group of another table.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Batch {
    pub length: usize,
    pub bits: [u32; Batch::SIZE],
}

impl Batch {
    pub const SIZE: usize = 1024;
}

/// A batch for each group, of which no table has more than 664.
pub struct Batches(pub Box<[Batch; 1024]>);

impl Default for Batches {
    fn default() -> Batches {
        Batches(bytemuck::zeroed_box())
    }
}

/// What a thread keeps from one group to the next.
#[derive(Default)]
pub struct ThreadScratch {
    /// Empty between groups.
    pub found: SparseColumns,
    pub batches: Batches,
}

pub struct SolveContext<'a> {
    pub key: RuleKey,
    pub rules: MillRules,
    pub cpu: Cpu,
    pub scratch: Vec<Mutex<ThreadScratch>>,
    low_priority: bool,
    stop: &'a Stop,
    groups: [OnceLock<Vec<Group>>; MOST_PIECES as usize + 1],
    folds: [OnceLock<Folds>; MOST_PIECES as usize + 1],
}

impl<'a> SolveContext<'a> {
    pub fn new(key: RuleKey, options: SolveOptions, stop: &'a Stop) -> SolveContext<'a> {
        let SolveOptions { threads, cpu, low_priority, .. } = options;
        let (groups, folds) = Default::default();
        let scratch = (0..threads.max(1)).map(|_| Mutex::default()).collect();
        SolveContext { key, rules: key.rules(), cpu, scratch, low_priority, stop, groups, folds }
    }

    pub fn groups(&self, material: Material) -> &[Group] {
        self.groups[usize::from(material.waiting)]
            .get_or_init(|| Group::all(material.waiting, self.rules.grid()))
    }

    pub fn folds(&self, size: u8) -> &Folds {
        self.folds[usize::from(size)].get_or_init(|| Folds::new(size))
    }

    pub fn flies(&self, material: Material) -> bool {
        self.rules.flying && material.mover == 3
    }

    /// Does `work` for each item on all threads, and gives the results in order. The closure must
    /// be `#[inline(always)]` to get the processor's own instructions.
    pub fn map<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(Cpu, &mut ThreadScratch, T) -> R + Sync,
    ) -> Result<Vec<R>, SolutionError> {
        let threads = items.size_hint().1.unwrap_or(usize::MAX);
        let (items, results) = (Mutex::new(items.enumerate()), Mutex::new(Vec::new()));
        let next = || if self.stop.is_set() { None } else { lock(&items).next() };
        let worker = |scratch: &mut ThreadScratch| {
            if self.low_priority {
                // Where the system refuses, solving at the usual priority is still right.
                let _ = set_current_thread_priority(ThreadPriority::Min);
            }
            while let Some((index, item)) = next() {
                let result = self.cpu.run(
                    #[inline(always)]
                    |cpu| work(cpu, scratch, item),
                );
                lock(&results).push((index, result));
            }
        };
        std::thread::scope(|scope| {
            for scratch in self.scratch.iter().take(threads) {
                scope.spawn(|| worker(&mut lock(scratch)));
            }
        });
        if self.stop.is_set() {
            return Err(SolutionError::Stopped);
        }
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_unstable_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Sets the bits that are clear and clears those that are set.
    pub fn invert(&self, material: Material, bits: &mut Bits) -> Result<(), SolutionError> {
        let groups = self.groups(material).iter().zip(bits);
        self.map(groups, |_, _, (group, words)| {
            for word in words {
                *word = *word ^ group.used;
            }
        })?;
        Ok(())
    }

    /// The number of boards, not folded by symmetry, whose bit is set.
    pub fn count(&self, material: Material, bits: &Bits) -> Result<u64, SolutionError> {
        let counts = self.map(
            self.groups(material).iter().zip(bits),
            #[inline(always)]
            |_, _, (group, words)| {
                let mut boards = 0;
                for (power, &rows) in
                    group.by_images.iter().enumerate().filter(|(_, rows)| rows.any())
                {
                    for &word in words {
                        boards += (word & rows).count() << power;
                    }
                }
                boards
            },
        )?;
        Ok(counts.iter().sum())
    }
}
