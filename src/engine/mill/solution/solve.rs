//! A solve from start to end: what it will cost, then table after table.

use std::collections::BTreeSet;
use std::fs;

use super::context::{Bits, SolveContext, SolveOptions};
use super::endgame::solve_endgame;
use super::error::SolutionError;
use super::folder::Folder;
use super::material::{Claim, TableId};
use super::plan::{Estimate, inputs, last_reads, plan, total_work, wins_against, work};
use super::progress::{Progress, ProgressMeter};
use super::storage::{load, save};
use super::sweep::{Goals, sweep};
use crate::engine::Stop;
use crate::rules::{MillRules, Slide};

/// The totals of a table that a solve has worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolvedTable {
    pub table: TableId,
    /// The boards, not folded by symmetry, of which its claim is true.
    pub boards: u64,
    /// In an endgame, the most turns from one of them to a capture or the end.
    pub longest: Option<u16>,
}

fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    // A control group's free memory leaves out its file cache, which the system would give back.
    let limit = system.cgroup_limits().map_or(u64::MAX, |group| group.total_memory);
    Some(system.available_memory().min(limit)).filter(|&bytes| bytes > 0)
}

/// Whether the solver can take on these rules at all.
pub fn check_rules(rules: MillRules) -> Result<(), SolutionError> {
    match rules.slide {
        Slide::Late => Ok(()),
        Slide::Early => Err(SolutionError::EarlySlide),
    }
}

impl Folder {
    /// What solving, or going on with it, will cost. It takes files that exist to be whole.
    pub fn estimate(&self, options: SolveOptions) -> Estimate {
        let plan = plan(self.key().rules(), options.scope.kept(self.rules()), |table| {
            self.file(table).is_file()
        });
        Estimate::new(self.key().rules(), &plan, options.threads, options.cpu)
    }

    /// Whether this machine has the disk and the memory for it now.
    pub fn check_room(&self, estimate: &Estimate) -> Result<(), SolutionError> {
        let disk = self.cache.ancestors().find_map(|folder| fs4::available_space(folder).ok());
        estimate.fits(disk, free_memory())
    }

    /// Checks every file, works out those that are missing or damaged, and gives their totals.
    ///
    /// It reports ten times a second, before each table and at the end. To pause is to set `stop`,
    /// which gives [`SolutionError::Stopped`] and frees the memory; the next call goes on with the table it
    /// was at.
    pub fn solve(
        &self,
        options: SolveOptions,
        stop: &Stop,
        report: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Vec<SolvedTable>, SolutionError> {
        check_rules(self.rules())?;
        let (_lock, rules) = (self.lock()?, self.key().rules());
        let all = total_work(&plan(rules, options.scope.kept(self.rules()), |_| false));
        ProgressMeter::run(all, report, |meter| {
            let steps = self.check(options, stop, meter)?;
            let estimate = Estimate::new(rules, &steps, options.threads, options.cpu);
            self.check_room(&estimate)?;
            fs::create_dir_all(self.path()).map_err(SolutionError::io(&self.path()))?;
            fs::write(self.under_way_marker(), "")
                .map_err(SolutionError::io(&self.under_way_marker()))?;

            meter.expect(total_work(&steps), estimate.time);
            let solver = SolveContext::new(self.key(), options, stop);
            let (mut goals, mut totals) = (Goals::new(), Vec::new());
            for (step, unneeded) in last_reads(rules, &steps).into_iter().enumerate() {
                meter.begin(work(steps[step]), total_work(&steps[step + 1..]));
                totals.extend(self.work_out(&solver, &mut goals, steps[step])?);
                self.remove(unneeded);
            }
            self.remove(TableId::all(rules).filter(|table| !table.is_kept()));
            fs::remove_file(self.under_way_marker())
                .map_err(SolutionError::io(&self.under_way_marker()))?;
            meter.begin(0.0, 0.0);
            Ok(totals)
        })
    }

    /// Reads the files that are there, and gives what is left to work out.
    fn check(
        &self,
        options: SolveOptions,
        stop: &Stop,
        meter: &ProgressMeter,
    ) -> Result<Vec<TableId>, SolutionError> {
        let size = |table| fs::metadata(self.file(table)).map(|found| found.len());
        // Until the files are read, the time left is that of the missing ones.
        let (mut bytes, mut read) = (0, 0);
        let missing = plan(self.key().rules(), options.scope.kept(self.rules()), |table| {
            let Ok(size) = size(table) else { return false };
            bytes += size;
            true
        });
        let estimate = Estimate::new(self.key().rules(), &missing, options.threads, options.cpu);
        meter.expect(total_work(&missing), estimate.time);
        let steps = plan(self.key().rules(), options.scope.kept(self.rules()), |table| {
            let Ok(size) = size(table) else { return false };
            meter.checking((read as f32 / bytes.max(1) as f32).min(1.0));
            read += size;
            // After a stop, taking the file to be whole is the quickest way out.
            stop.is_set() || self.open(table).and_then(|file| file.verify(stop)).is_ok()
        });
        if stop.is_set() { Err(SolutionError::Stopped) } else { Ok(steps) }
    }

    /// A working file that cannot be removed only takes room, until the solution is deleted.
    fn remove(&self, tables: impl IntoIterator<Item = TableId>) {
        for table in tables {
            let _ = fs::remove_file(self.file(table));
        }
    }

    /// Makes `goals` the inputs of `table`, keeping those that it has already.
    pub(super) fn load_inputs(
        &self,
        solver: &SolveContext<'_>,
        goals: &mut Goals,
        table: TableId,
    ) -> Result<(), SolutionError> {
        let mut needed = BTreeSet::from_iter(inputs(self.key().rules(), table));
        goals.retain(|input, _| needed.remove(input));
        for input in needed {
            let mut bits = load(solver, &self.open(input)?)?;
            if input.claim == Claim::Won {
                solver.invert(input.material, &mut bits)?;
            }
            goals.insert(input, bits);
        }
        Ok(())
    }

    fn work_out(
        &self,
        solver: &SolveContext<'_>,
        goals: &mut Goals,
        table: TableId,
    ) -> Result<Vec<SolvedTable>, SolutionError> {
        let finish = |table: TableId, bits: &Bits, distances, longest| {
            save(solver, &self.file(table), table, bits, distances)?;
            Ok::<_, SolutionError>(SolvedTable {
                table,
                boards: solver.count(table.material, bits)?,
                longest,
            })
        };
        self.load_inputs(solver, goals, table)?;
        if !table.has_distances() {
            return Ok(vec![finish(table, &sweep(solver, goals, table)?, &[], None)?]);
        }
        let endgame = solve_endgame(solver, std::mem::take(goals), table.material)?;
        Ok(vec![
            finish(wins_against(table), &endgame.won, &[], Some(endgame.longest_win))?,
            finish(table, &endgame.lost, &endgame.distances, Some(endgame.longest_loss))?,
        ])
    }
}
