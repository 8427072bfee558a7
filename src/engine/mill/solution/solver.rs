//! What every step of solving needs: the rules, the threads, and the groups of rows.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::cpu::Cpu;
use super::error::Error;
use super::folds::Folds;
use super::group::Group;
use super::lanes::{Lanes, Marked};
use super::material::{Material, Scope};
use crate::engine::Stop;
use crate::rules::MillRules;

/// How to solve. The default is the whole game, as fast as this machine can.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub scope: Scope,
    pub threads: usize,
    pub cpu: Cpu,
    /// Whether the threads give way to all others, so that the machine stays usable.
    pub low_priority: bool,
}

impl Default for Options {
    fn default() -> Options {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Options { scope: Scope::WHOLE, threads, cpu: Cpu::detect(), low_priority: true }
    }
}

/// A table in memory: the columns of each group.
pub type Bits = Vec<Vec<Lanes>>;

/// A panic under a lock ends the whole solve, so nobody goes on with what it left.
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

/// A batch for each group, of which no table has more than 322.
pub struct Outbox(pub Box<[Batch; 512]>);

impl Default for Outbox {
    fn default() -> Outbox {
        Outbox(bytemuck::zeroed_box())
    }
}

/// What a thread keeps from one group to the next.
#[derive(Default)]
pub struct Scratch {
    /// Empty between groups.
    pub found: Marked,
    pub outbox: Outbox,
}

pub struct Solver<'a> {
    pub rules: MillRules,
    pub cpu: Cpu,
    pub scratch: Vec<Mutex<Scratch>>,
    low_priority: bool,
    stop: &'a Stop,
    groups: [OnceLock<Vec<Group>>; 10],
    folds: [OnceLock<Folds>; 10],
}

impl<'a> Solver<'a> {
    pub fn new(rules: MillRules, options: Options, stop: &'a Stop) -> Solver<'a> {
        let Options { threads, cpu, low_priority, .. } = options;
        let (groups, folds) = Default::default();
        let scratch = (0..threads.max(1)).map(|_| Mutex::default()).collect();
        Solver { rules, cpu, scratch, low_priority, stop, groups, folds }
    }

    pub fn groups(&self, material: Material) -> &[Group] {
        self.groups[usize::from(material.waiting)].get_or_init(|| Group::all(material.waiting))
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
        work: impl Fn(Cpu, &mut Scratch, T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        let threads = items.size_hint().1.unwrap_or(usize::MAX);
        let (items, results) = (Mutex::new(items.enumerate()), Mutex::new(Vec::new()));
        let next = || lock(&items).next().filter(|_| !self.stop.is_set());
        let worker = |scratch: &mut Scratch| {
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
            return Err(Error::Stopped);
        }
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_unstable_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Sets the bits that are clear and clears those that are set.
    pub fn invert(&self, material: Material, bits: &mut Bits) -> Result<(), Error> {
        let groups = self.groups(material).iter().zip(bits);
        self.map(groups, |_, _, (group, words)| {
            words.iter_mut().for_each(|word| *word = *word ^ group.used);
        })?;
        Ok(())
    }

    /// The number of boards, not folded by symmetry, whose bit is set.
    pub fn count(&self, material: Material, bits: &Bits) -> Result<u64, Error> {
        let counts = self.map(
            self.groups(material).iter().zip(bits),
            #[inline(always)]
            |_, _, (group, words)| {
                let mut boards = 0;
                for (power, &rows) in group.by_images.iter().enumerate().filter(|by| by.1.any()) {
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
