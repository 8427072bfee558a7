//! A solve from start to end: what it will cost, then table after table.

use std::collections::BTreeSet;
use std::fs;

use super::ending::solve_ending;
use super::error::Error;
use super::file::{Source, TableFile};
use super::folder::Folder;
use super::material::{Claim, Material, Table};
use super::plan::{Estimate, inputs, plan, spent, wins_against, work};
use super::progress::{Meter, Progress};
use super::solver::{Bits, Options, Solver};
use super::storage::{load, save};
use super::sweep::{Goals, sweep};
use crate::engine::Stop;

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub table: Table,
    /// The boards, not folded by symmetry, of which its claim is true.
    pub boards: u64,
    /// In an ending, the most turns from one of them to a capture or the end.
    pub longest: Option<u16>,
}

fn total_work(tables: &[Table]) -> f64 {
    tables.iter().fold(0.0, |sum, &table| sum + work(table))
}

fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    // A group's free memory leaves out its file cache, which the system would give back.
    let limit = system.cgroup_limits().map_or(u64::MAX, |group| group.total_memory);
    Some(system.available_memory().min(limit)).filter(|&bytes| bytes > 0)
}

impl Folder {
    fn open(&self, table: Table) -> Result<TableFile, Error> {
        TableFile::open(Source::file(self.file(table)), self.rules, table)
    }

    /// What solving, or going on with it, will cost. It takes files that exist to be whole.
    pub fn estimate(&self, options: Options) -> Estimate {
        let plan = plan(self.rules, options.scope.kept(), |table| self.file(table).is_file());
        Estimate::new(self.rules, &plan, options.threads, options.cpu)
    }

    /// Whether this machine has the disk and the memory for it now.
    pub fn check_room(&self, estimate: &Estimate) -> Result<(), Error> {
        let disk = self.cache.ancestors().find_map(|folder| fs4::available_space(folder).ok());
        estimate.fits(disk, free_memory())
    }

    /// Checks every file, works out those that are missing or damaged, and gives their totals.
    ///
    /// It reports ten times a second, before each table and at the end. To pause is to set `stop`,
    /// which gives [`Error::Stopped`] and frees the memory; the next call goes on with the table it
    /// was at.
    pub fn solve(
        &self,
        options: Options,
        stop: &Stop,
        report: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Vec<Total>, Error> {
        let (_lock, rules) = (self.lock()?, self.rules);
        let all = total_work(&plan(rules, options.scope.kept(), |_| false));
        Meter::run(all, report, |meter| {
            let steps = self.check(options, stop, meter)?;
            let estimate = Estimate::new(rules, &steps, options.threads, options.cpu);
            self.check_room(&estimate)?;
            fs::create_dir_all(self.path()).map_err(Error::io(&self.path()))?;
            fs::write(self.marker(), "").map_err(Error::io(&self.marker()))?;

            meter.expect(total_work(&steps), estimate.time);
            let solver = Solver::new(rules, options, stop);
            let (mut goals, mut totals) = (Goals::new(), Vec::new());
            for (step, spent) in spent(rules, &steps).into_iter().enumerate() {
                meter.begin(work(steps[step]), total_work(&steps[step + 1..]));
                totals.extend(self.work_out(&solver, &mut goals, steps[step])?);
                self.remove(spent);
            }
            let won = Material::all().map(|material| Table { material, claim: Claim::Won });
            let lost = Material::all().map(|material| Table { material, claim: Claim::Lost });
            self.remove(won.chain(lost).filter(|table| !table.is_kept()));
            fs::remove_file(self.marker()).map_err(Error::io(&self.marker()))?;
            meter.begin(0.0, 0.0);
            Ok(totals)
        })
    }

    /// Reads the files that are there, and gives what is left to work out.
    fn check(&self, options: Options, stop: &Stop, meter: &Meter) -> Result<Vec<Table>, Error> {
        let size = |table| fs::metadata(self.file(table)).map(|found| found.len());
        let (mut bytes, mut read) = (0, 0);
        let hoped = plan(self.rules, options.scope.kept(), |table| {
            size(table).inspect(|size| bytes += size).is_ok()
        });
        let estimate = Estimate::new(self.rules, &hoped, options.threads, options.cpu);
        meter.expect(total_work(&hoped), estimate.time);
        let steps = plan(self.rules, options.scope.kept(), |table| {
            let Ok(size) = size(table) else { return false };
            meter.checking((read as f32 / bytes.max(1) as f32).min(1.0));
            read += size;
            // After a stop, taking the file to be whole is the quickest way out.
            stop.is_set() || self.open(table).and_then(|file| file.verify(stop)).is_ok()
        });
        if stop.is_set() { Err(Error::Stopped) } else { Ok(steps) }
    }

    /// A working file that cannot be removed only takes room, until the solution is deleted.
    fn remove(&self, tables: impl IntoIterator<Item = Table>) {
        tables.into_iter().for_each(|table| drop(fs::remove_file(self.file(table))));
    }

    /// Makes `goals` the inputs of `table`, keeping those that it has already.
    pub(super) fn load_inputs(
        &self,
        solver: &Solver<'_>,
        goals: &mut Goals,
        table: Table,
    ) -> Result<(), Error> {
        let mut needed = BTreeSet::from_iter(inputs(self.rules, table));
        goals.retain(|input, _| needed.remove(input));
        for input in needed {
            let mut bits = load(solver, Source::file(self.file(input)), input)?;
            if input.claim == Claim::Won {
                solver.invert(input.material, &mut bits)?;
            }
            goals.insert(input, bits);
        }
        Ok(())
    }

    fn work_out(
        &self,
        solver: &Solver<'_>,
        goals: &mut Goals,
        table: Table,
    ) -> Result<Vec<Total>, Error> {
        let finish = |table: Table, bits: &Bits, distances, longest| {
            save(solver, &self.file(table), table, bits, distances)?;
            Ok::<_, Error>(Total { table, boards: solver.count(table.material, bits)?, longest })
        };
        self.load_inputs(solver, goals, table)?;
        if !table.has_distances() {
            return Ok(vec![finish(table, &sweep(solver, goals, table)?, &[], None)?]);
        }
        let ending = solve_ending(solver, std::mem::take(goals), table.material)?;
        Ok(vec![
            finish(wins_against(table), &ending.won, &[], Some(ending.longest_win))?,
            finish(table, &ending.lost, &ending.distances, Some(ending.longest_loss))?,
        ])
    }
}
