//! Which tables are still to be worked out, in which order, and what that will cost.

use std::collections::BTreeSet;
use std::time::Duration;

use super::error::SolutionError;
use super::lanes::LANES;
use super::layout::size;
use super::material::{Claim, TableId};
use super::sweep;
use crate::engine::mill::Cpu;
use crate::rules::MillRules;

// Measured on the whole solves of the presets, and rounded up.
const ENDGAME_NANOSECONDS: f64 = 28.0;
const SWEEP_NANOSECONDS: f64 = 5.5;
const PORTABLE_SLOWDOWN: f64 = 1.6;
const ENDGAME_BITS_ON_DISK: f64 = 0.39;
const SWEEP_BITS_ON_DISK: f64 = 0.25;
const WORKING_BITS_ON_DISK: f64 = 0.45;
const ENDGAME_BITS_IN_MEMORY: u64 = 16;
const SWEEP_BITS_IN_MEMORY: u64 = 12;
const BASE_MEMORY: u64 = 100_000_000;
const THREAD_MEMORY: u64 = 15_000_000;

fn positions(table: TableId) -> u64 {
    let (groups, columns) = size(table.material);
    (groups * LANES * columns) as u64
}

/// The wins that are found together with the losses of an endgame.
pub fn wins_against(lost: TableId) -> TableId {
    TableId { material: lost.material.swapped(), claim: Claim::Won }
}

/// The tables that are read to work out `table`.
pub fn inputs(rules: MillRules, table: TableId) -> Vec<TableId> {
    if table.has_distances() {
        let captures = |table| sweep::inputs(rules, table).skip(1);
        captures(table).chain(captures(wins_against(table))).collect()
    } else {
        sweep::inputs(rules, table).collect()
    }
}

/// The seconds that a table takes on one core.
pub fn work(table: TableId) -> f64 {
    let each = if table.has_distances() { ENDGAME_NANOSECONDS } else { SWEEP_NANOSECONDS };
    positions(table) as f64 * each / 1e9
}

pub fn total_work(tables: &[TableId]) -> f64 {
    tables.iter().fold(0.0, |sum, &table| sum + work(table))
}

/// What to work out for `wanted`, each table after its inputs. `present` is asked once a table.
pub fn plan(
    rules: MillRules,
    wanted: impl Iterator<Item = TableId>,
    mut present: impl FnMut(TableId) -> bool,
) -> Vec<TableId> {
    let (mut open, mut seen, mut missing) = (Vec::from_iter(wanted), BTreeSet::new(), Vec::new());
    while let Some(table) = open.pop() {
        if seen.insert(table) && !present(table) {
            missing.push(table);
            open.extend(inputs(rules, table));
        }
    }
    let found_anyway: BTreeSet<TableId> =
        missing.iter().copied().filter(|table| table.has_distances()).map(wins_against).collect();
    missing.retain(|table| !found_anyway.contains(table));
    // In this order a sweep shares an input with the one before it.
    missing.sort_by_key(|&TableId { material, claim }| {
        let endgame = if material.hands == 0 { material.mover + material.waiting } else { 0 };
        (material.hands, endgame, claim, material)
    });
    missing
}

/// What is left of a solve will cost about this much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub time: Duration,
    /// The bytes that it will add to the disk for good.
    pub disk: u64,
    /// The most bytes that it will add while it runs.
    pub working_disk: u64,
    /// The most bytes of memory that it will hold.
    pub memory: u64,
}

impl Estimate {
    pub(super) fn new(rules: MillRules, plan: &[TableId], threads: usize, cpu: Cpu) -> Estimate {
        let bytes = |table: &TableId| {
            let bits = match (table.has_distances(), table.is_kept()) {
                (true, _) => ENDGAME_BITS_ON_DISK,
                (_, true) => SWEEP_BITS_ON_DISK,
                _ => WORKING_BITS_ON_DISK,
            };
            (positions(*table) as f64 * bits / 8.0) as u64
        };
        let (mut written, mut working_disk) = (BTreeSet::new(), 0);
        for (&table, unneeded) in plan.iter().zip(last_reads(rules, plan)) {
            written.insert(table);
            if table.has_distances() {
                written.insert(wins_against(table));
            }
            working_disk = working_disk.max(written.iter().map(bytes).sum());
            written.retain(|table| !unneeded.contains(table));
        }
        let memory = |&table: &TableId| {
            let bits =
                if table.has_distances() { ENDGAME_BITS_IN_MEMORY } else { SWEEP_BITS_IN_MEMORY };
            let largest =
                inputs(rules, table).into_iter().map(positions).fold(positions(table), u64::max);
            BASE_MEMORY + THREAD_MEMORY * threads as u64 + largest * bits / 8
        };
        let slowdown = if cpu == Cpu::PORTABLE { PORTABLE_SLOWDOWN } else { 1.0 };
        let seconds = total_work(plan) * slowdown;
        Estimate {
            // Threads share the memory's speed, and small tables have too few groups for many.
            time: Duration::from_secs_f64(seconds * (0.05 + 0.95 / threads.max(1) as f64)),
            disk: plan.iter().filter(|table| table.is_kept()).map(bytes).sum(),
            working_disk,
            memory: plan.iter().map(memory).max().unwrap_or(0),
        }
    }

    /// Whether so many free bytes of disk and of memory are enough. What is not known passes.
    pub fn fits(&self, disk: Option<u64>, memory: Option<u64>) -> Result<(), SolutionError> {
        match (disk, memory) {
            (Some(free), _) if free < self.working_disk => {
                Err(SolutionError::TooLittleDisk { needed: self.working_disk, free })
            }
            (_, Some(free)) if free < self.memory => {
                Err(SolutionError::TooLittleMemory { needed: self.memory, free })
            }
            _ => Ok(()),
        }
    }
}

/// For each step of a plan, the working tables that it is the last to read.
pub fn last_reads(rules: MillRules, plan: &[TableId]) -> Vec<Vec<TableId>> {
    let mut read_later = BTreeSet::new();
    let mut last_reads = Vec::new();
    for &table in plan.iter().rev() {
        let mut working = inputs(rules, table);
        working.retain(|&input| !input.is_kept() && read_later.insert(input));
        last_reads.push(working);
    }
    last_reads.reverse();
    last_reads
}
