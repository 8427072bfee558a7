//! Transposing a table, so that the other side's pieces pick the rows.
//!
//! This is the only work done a board at a time, and the only scattered writing. Each thread sorts
//! its bits by the group they go to, and sets them in batches.

use std::sync::Mutex;

use super::context::{Batch, Batches, Bits, SolveContext, lock};
use super::error::SolutionError;
use super::group::Group;
use super::lanes::{LANES, Lanes, Ones, SparseColumns};
use super::layout::columns_of;
use super::material::Material;
use crate::engine::mill::Cpu;
use crate::engine::mill::geometry::{Folds, Subsets};
use crate::engine::mill::symmetry::SYMMETRIES;

/// A table that receives bits from one with the sides swapped.
pub struct TransposeTarget<'a> {
    pub groups: Vec<Mutex<SparseColumns>>,
    columns: Subsets,
    folds: &'a Folds,
}

impl<'a> TransposeTarget<'a> {
    pub fn new(
        solver: &'a SolveContext<'_>,
        material: Material,
    ) -> Result<TransposeTarget<'a>, SolutionError> {
        let columns = columns_of(material);
        let empty = || Mutex::new(SparseColumns::new(columns.sets.len()));
        let groups = solver.map(solver.groups(material).iter(), |_, _, _| empty())?;
        Ok(TransposeTarget { groups, columns, folds: solver.folds(material.waiting) })
    }

    /// Sends the boards of one column of `from`. They have arrived after [`Self::flush`].
    #[inline(always)]
    pub fn send(&self, cpu: Cpu, batches: &mut Batches, from: &Group, set: u32, lanes: Lanes) {
        // These are locals so that the compiler need not load them again after each write.
        let (sets, folds) = (&*self.folds.ranks, &self.folds.by_rank[..]);
        let (columns, batches) = (&*self.columns.ranks, &mut *batches.0);
        for (bits, rows) in lanes.0.into_iter().zip(from.images.as_chunks::<64>().0) {
            for lane in Ones(bits) {
                let images = &rows[lane];
                let fold = &folds[sets.of(cpu.spread(set, !images[0]))];
                let batch = &mut batches[usize::from(fold.group) % batches.len()];
                let (mut symmetries, mut length) = (u32::from(fold.symmetries), batch.length);
                // A row that is its own image holds the board once for each such symmetry.
                loop {
                    let other = images[symmetries.trailing_zeros() as usize % SYMMETRIES];
                    let packed = cpu.pack::<3>(other.into(), fold.free_and_lane.into());
                    let column = columns.of(packed as u32) as u32;
                    batch.bits[length % Batch::SIZE] =
                        column * LANES as u32 + (fold.free_and_lane >> 24);
                    length += 1;
                    symmetries &= symmetries.wrapping_sub(1);
                    if symmetries == 0 {
                        break;
                    }
                }
                batch.length = length;
                if length > Batch::SIZE - SYMMETRIES {
                    self.deliver(fold.group.into(), batch);
                }
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn deliver(&self, group: usize, batch: &mut Batch) {
        lock(&self.groups[group]).set_all(&batch.bits[..std::mem::take(&mut batch.length)]);
    }

    /// Delivers what the threads still hold.
    pub fn flush(&self, solver: &SolveContext<'_>) {
        for scratch in &solver.scratch {
            let batches = &mut lock(scratch).batches.0[..self.groups.len()];
            for (group, batch) in batches.iter_mut().enumerate() {
                if batch.length > 0 {
                    self.deliver(group, batch);
                }
            }
        }
    }
}

/// The table with the sides swapped. It is right only for the boards of the `wanted` rows.
pub fn transpose(
    solver: &SolveContext<'_>,
    material: Material,
    bits: &Bits,
    wanted: fn(&Group) -> Lanes,
) -> Result<Bits, SolutionError> {
    let groups = || solver.groups(material).iter().zip(bits);
    // The cost is by the bit, so a sample decides whether the set or the clear ones are sent.
    let (mut set, mut all) = (0, 0);
    for (group, words) in groups() {
        for &word in words.iter().step_by(61) {
            set += (word & wanted(group)).count();
            all += wanted(group).count();
        }
    }
    let flip = if 2 * set > all { Lanes::ALL } else { Lanes::NONE };
    let (columns, target) =
        (columns_of(material), TransposeTarget::new(solver, material.swapped())?);
    solver.map(
        groups(),
        #[inline(always)]
        |cpu, scratch, (group, words)| {
            let wanted = wanted(group);
            for (&set, &word) in columns.sets.iter().zip(words) {
                target.send(cpu, &mut scratch.batches, group, set, (word ^ flip) & wanted);
            }
        },
    )?;
    target.flush(solver);
    let words = |group| std::mem::take(&mut lock::<SparseColumns>(group).words);
    let mut transposed = target.groups.iter().map(words).collect();
    if flip.any() {
        solver.invert(material.swapped(), &mut transposed)?;
    }
    Ok(transposed)
}
