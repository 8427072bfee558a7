//! Turning bits round, so that the rows are the other side's.
//!
//! This is the only work done a board at a time, and the only scattered writing. Each thread sorts
//! its bits by the group they go to, and sets them in batches.

use std::sync::Mutex;

use super::cpu::Cpu;
use super::error::Error;
use super::folds::Folds;
use super::group::Group;
use super::lanes::{LANES, Lanes, Marked, Ones};
use super::layout::{Columns, SYMMETRIES};
use super::material::Material;
use super::solver::{Batch, Bits, Outbox, Solver, lock};

/// The same boards with the sides swapped.
pub fn swapped(material: Material) -> Material {
    Material { mover: material.waiting, waiting: material.mover, ..material }
}

/// A table that receives bits from one with the sides swapped.
pub struct Inbox<'a> {
    pub groups: Vec<Mutex<Marked>>,
    columns: Columns,
    folds: &'a Folds,
}

impl<'a> Inbox<'a> {
    pub fn new(solver: &'a Solver<'_>, material: Material) -> Result<Inbox<'a>, Error> {
        let columns = Columns::of(material);
        let empty = || Mutex::new(Marked::new(columns.sets.len()));
        let groups = solver.map(solver.groups(material).iter(), |_, _, _| empty())?;
        Ok(Inbox { groups, columns, folds: solver.folds(material.waiting) })
    }

    /// Sends the boards of one column of `from`. They have arrived after [`Inbox::collect`].
    #[inline(always)]
    pub fn send(&self, cpu: Cpu, outbox: &mut Outbox, from: &Group, set: u32, lanes: Lanes) {
        // Read once, or they would be read again after each write.
        let (sets, folds) = (&*self.folds.sets.numbers, &self.folds.folds[..]);
        let (columns, batches) = (&*self.columns.numbers, &mut *outbox.0);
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
    pub fn collect(&self, solver: &Solver<'_>) {
        for scratch in &solver.scratch {
            let batches = &mut lock(scratch).outbox.0[..self.groups.len()];
            let waiting = batches.iter_mut().enumerate().filter(|(_, batch)| batch.length > 0);
            waiting.for_each(|(group, batch)| self.deliver(group, batch));
        }
    }
}

/// The table with the sides swapped. It is right only for the boards of the `wanted` rows.
pub fn transpose(
    solver: &Solver<'_>,
    material: Material,
    bits: &Bits,
    wanted: fn(&Group) -> Lanes,
) -> Result<Bits, Error> {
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
    let (columns, inbox) = (Columns::of(material), Inbox::new(solver, swapped(material))?);
    solver.map(
        groups(),
        #[inline(always)]
        |cpu, scratch, (group, words)| {
            let wanted = wanted(group);
            for (&set, &word) in columns.sets.iter().zip(words) {
                inbox.send(cpu, &mut scratch.outbox, group, set, (word ^ flip) & wanted);
            }
        },
    )?;
    inbox.collect(solver);
    let words = |group| std::mem::take(&mut lock::<Marked>(group).words);
    let mut turned = inbox.groups.iter().map(words).collect();
    if flip.any() {
        solver.invert(swapped(material), &mut turned)?;
    }
    Ok(turned)
}
