//! Solving Mølle in the background.

use std::time::Duration;

use crate::engine::mill::solution::{Folder, Progress, SolutionError, Solutions, SolveOptions};
use crate::jobs::{Crash, Job, Wake};
use crate::rules::Variant;

/// How a solve ended.
pub enum SolveEnd {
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
    deletion: Option<Job<Result<(), SolutionError>>>,
    wake: Wake,
}

impl Solving {
    pub fn new(solutions: Solutions, options: SolveOptions, wake: Wake) -> Solving {
        Solving { solutions, options, damaged: None, changes: 0, run: None, deletion: None, wake }
    }

    /// The rules that are being solved, and how far that has come.
    pub fn running(&self) -> Option<(Variant, Option<Progress>)> {
        self.run.as_ref().map(|run| (run.variant, run.progress))
    }

    /// Starts, goes on or repairs.
    pub fn start(&mut self, variant: Variant) {
        let (Some(folder), None) = (self.folder(variant), &self.run) else { return };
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
        if let Some(run) = &self.run {
            run.job.stop();
        }
    }

    /// Starts to delete a solution, unless another is still being deleted.
    pub fn delete(&mut self, variant: Variant) {
        if self.deletion.is_none()
            && let Some(folder) = self.folder(variant)
        {
            self.deletion = Some(Job::start(self.wake.clone(), move |_, _| folder.delete()));
        }
    }

    /// How the deletion ended, if it just has.
    pub fn poll_deletion(&mut self) -> Option<Result<Result<(), SolutionError>, Crash>> {
        let end = Job::finish(&mut self.deletion)?;
        self.damaged = None;
        self.changes += 1;
        Some(end)
    }

    fn folder(&self, variant: Variant) -> Option<Folder> {
        self.solutions.folder(variant.mill_rules()?)
    }

    /// How the solve ended, if it just has.
    pub fn poll(&mut self) -> Option<Result<SolveEnd, Crash>> {
        let Run { variant, job, progress } = self.run.as_mut()?;
        let end = job.poll(|news| *progress = Some(news))?.map(|result| match result {
            Ok(()) => SolveEnd::Whole(*variant),
            Err(SolutionError::Stopped) => SolveEnd::Paused,
            Err(error) => SolveEnd::Failed(error),
        });
        if matches!(end, Ok(SolveEnd::Whole(_))) {
            self.damaged = None;
        }
        (self.run, self.changes) = (None, self.changes + 1);
        Some(end)
    }
}
