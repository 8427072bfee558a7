//! How far a solve is, reported at steady intervals although a table can take many seconds.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::context::lock;

const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// The estimate counts as this share of the run, so the pace measured soon takes over.
const ESTIMATE_WEIGHT: f64 = 0.05;

/// How far a solve is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// While the files that are there are being checked, the share of them that has been.
    pub checking: Option<f32>,
    /// The share of the work that is done, that of earlier runs included: from 0 to 1.
    pub done: f32,
    pub time_left: Duration,
}

/// Work is counted as the plan does, in seconds on one core.
#[derive(Default)]
struct Schedule {
    checking: Option<f32>,
    /// The work of a solve from nothing.
    all: f64,
    /// The work of this run, and the seconds that it was expected to take.
    planned: f64,
    expected: f64,
    /// The work of the current table, and of those after it.
    current: f64,
    later: f64,
    /// The seconds into the run at which the current table was begun.
    begun: f64,
}

impl Schedule {
    /// The progress so many seconds into the run. Inside a table it goes by the clock, and slows
    /// down so as never to reach the table's end.
    fn at(&self, seconds: f64) -> Progress {
        // The seconds for each unit of work so far.
        let pace = |seconds: f64, left: f64| {
            let work = self.planned - left + ESTIMATE_WEIGHT * self.planned;
            (seconds + ESTIMATE_WEIGHT * self.expected) / work.max(f64::EPSILON)
        };
        let mut left = self.current + self.later;
        if self.current > 0.0 {
            let share = (seconds - self.begun) / (self.current * pace(self.begun, left));
            left -= self.current * share / (1.0 + share.powi(3)).cbrt();
        }
        Progress {
            checking: self.checking,
            done: if left > 0.0 { (1.0 - left / self.all).max(0.0) as f32 } else { 1.0 },
            time_left: Duration::try_from_secs_f64(left * pace(seconds, left)).unwrap_or_default(),
        }
    }
}

struct MeterState<'a> {
    schedule: Schedule,
    /// When the first table was begun.
    start: Option<Instant>,
    report: &'a mut (dyn FnMut(Progress) + Send),
}

impl MeterState<'_> {
    fn report_now(&mut self) {
        let seconds = self.start.map_or(0.0, |start| start.elapsed().as_secs_f64());
        (self.report)(self.schedule.at(seconds));
    }
}

/// A solve tells this which table it is at, and it reports the progress.
pub struct ProgressMeter<'a>(Mutex<MeterState<'a>>);

impl ProgressMeter<'_> {
    /// Runs `solve`, and meanwhile reports ten times a second.
    /// `all` is the work of a solve from nothing.
    pub fn run<T>(
        all: f64,
        report: &mut (dyn FnMut(Progress) + Send),
        solve: impl FnOnce(&ProgressMeter) -> T,
    ) -> T {
        let schedule = Schedule { all, planned: all, later: all, ..Schedule::default() };
        let meter = &ProgressMeter(Mutex::new(MeterState { schedule, start: None, report }));
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when `solve` returns or panics.
            let (_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(REPORT_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    lock(&meter.0).report_now();
                }
            });
            solve(meter)
        })
    }

    /// This run has so much work to do, in about this time.
    pub fn expect(&self, work: f64, time: Duration) {
        let schedule = &mut lock(&self.0).schedule;
        (schedule.planned, schedule.later, schedule.expected) = (work, work, time.as_secs_f64());
    }

    /// This share of the files has been checked.
    pub fn checking(&self, share: f32) {
        let mut state = lock(&self.0);
        let is_first = state.schedule.checking.is_none();
        state.schedule.checking = Some(share);
        if is_first {
            state.report_now();
        }
    }

    /// A table of so much work is begun, and `later` is left after it.
    pub fn begin(&self, current: f64, later: f64) {
        let mut state = lock(&self.0);
        let begun = state.start.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
        state.schedule = Schedule { checking: None, current, later, begun, ..state.schedule };
        let progress = state.schedule.at(begun);
        (state.report)(progress);
    }
}

#[cfg(test)]
mod tests {
    use super::Schedule;

    #[test]
    fn progress_rises_inside_a_table_and_never_passes_its_end() {
        let (all, planned, expected) = (100.0, 80.0, 40.0);
        let schedule = Schedule {
            all,
            planned,
            expected,
            current: 20.0,
            later: 40.0,
            begun: 10.0,
            checking: None,
        };
        let [start, early, due, late] =
            [10.0, 12.0, 20.0, 60.0].map(|seconds| schedule.at(seconds));
        assert_eq!((start.done, start.time_left.as_secs()), (0.4, 30));
        assert!((0.43..0.45).contains(&early.done) && early.time_left < start.time_left);
        assert!(early.done < due.done && due.done < late.done && late.done < 0.6);
        assert!(late.time_left > due.time_left);
    }
}
