//! Solving Mølle in the background.

use std::time::Duration;

use crate::engine::mill::solution::{Progress, SolutionError, Solutions, SolveOptions};
use crate::jobs::{Crash, Job, Wake};
use crate::rules::Variant;

/// How a solve ended.
pub enum Solved {
    Whole(Variant),
    Paused,
    Failed(SolutionError),
}

struct Run {
    variant: Variant,
    job: Job<Result<(), SolutionError>, Progress>,
    progress: Option<Progress>,
}

/// At most one solve, which only the player starts.
pub struct Solving {
    pub solutions: Solutions,
    pub options: SolveOptions,
    /// Which file the engine could not use and why, until a solve has repaired it.
    pub damaged: Option<String>,
    /// Rises whenever a solve ends or a solution is deleted.
    pub changes: u32,
    run: Option<Run>,
    wake: Wake,
}

impl Solving {
    pub fn new(solutions: Solutions, options: SolveOptions, wake: Wake) -> Solving {
        Solving { solutions, options, damaged: None, changes: 0, run: None, wake }
    }

    /// The rules that are being solved, and how far that has come.
    pub fn running(&self) -> Option<(Variant, Option<Progress>)> {
        self.run.as_ref().map(|run| (run.variant, run.progress))
    }

    /// Starts, goes on or repairs.
    pub fn start(&mut self, variant: Variant) {
        let folder = variant.mill_rules().and_then(|rules| self.solutions.folder(rules));
        let (Some(folder), None) = (folder, &self.run) else { return };
        let options = self.options;
        let job = Job::start(self.wake.clone(), move |stop, report| {
            // Every report draws a frame, and the solver wants the processor more.
            let mut last: Option<std::time::Instant> = None;
            let mut now_and_then = |progress: Progress| {
                if last.is_none_or(|time| time.elapsed() >= Duration::from_secs(1)) {
                    last = Some(std::time::Instant::now());
                    report(progress);
                }
            };
            folder.solve(options, stop, &mut now_and_then).map(drop)
        });
        self.run = Some(Run { variant, job, progress: None });
    }

    pub fn pause(&self) {
        self.run.iter().for_each(|run| run.job.stop());
    }

    /// How the solve ended, if it just has.
    pub fn poll(&mut self) -> Option<Result<Solved, Crash>> {
        let Run { variant, job, progress } = self.run.as_mut()?;
        let end = job.poll(|news| *progress = Some(news))?.map(|result| match result {
            Ok(()) => Solved::Whole(*variant),
            Err(SolutionError::Stopped) => Solved::Paused,
            Err(error) => Solved::Failed(error),
        });
        self.damaged.take_if(|_| matches!(end, Ok(Solved::Whole(_))));
        (self.run, self.changes) = (None, self.changes + 1);
        Some(end)
    }
}
