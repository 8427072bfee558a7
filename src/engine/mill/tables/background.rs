//! Work that is done once, on a thread of its own, for whichever search asks first.

use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a waiting thread checks whether it should go on waiting.
pub const POLL: Duration = Duration::from_millis(1);

#[derive(Default)]
enum WorkState {
    #[default]
    NotStarted,
    Running(JoinHandle<()>),
    Done,
}

#[derive(Default)]
pub struct Background(Mutex<WorkState>);

impl Background {
    /// Starts `work` unless that has been done, and waits for its end while `keep_waiting` is true.
    /// If the work panicked, so does this, and the next call starts it again.
    pub fn run(&self, work: impl Fn() + Clone + Send + 'static, keep_waiting: &dyn Fn() -> bool) {
        while !self.advance(&work) && keep_waiting() {
            thread::sleep(POLL);
        }
    }

    /// Starts the work or notices its end, and says whether it is done.
    fn advance(&self, work: &(impl Fn() + Clone + Send + 'static)) -> bool {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *state = match std::mem::take(&mut *state) {
            WorkState::NotStarted => {
                let thread = thread::Builder::new().name("tables".into()).spawn(work.clone());
                match thread {
                    Ok(thread) => WorkState::Running(thread),
                    Err(_) => {
                        work();
                        WorkState::Done
                    }
                }
            }
            WorkState::Running(thread) if thread.is_finished() => {
                thread.join().unwrap_or_else(|panic| resume_unwind(panic));
                WorkState::Done
            }
            unchanged => unchanged,
        };
        matches!(*state, WorkState::Done)
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::Background;

    #[test]
    fn work_that_panics_fails_its_waiter_and_is_then_done_once() {
        static RUNS: AtomicU32 = AtomicU32::new(0);
        let background = Background::default();
        let work = || assert_ne!(RUNS.fetch_add(1, Ordering::Relaxed), 0);
        assert!(catch_unwind(|| background.run(work, &|| true)).is_err());
        for _ in 0..3 {
            background.run(work, &|| true);
        }
        assert_eq!(RUNS.load(Ordering::Relaxed), 2);
    }
}
