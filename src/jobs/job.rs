//! Work on a thread of its own, which ends when nobody wants its answers any more.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::Stop;

/// Running work. Dropping it cancels the work and discards its answers, so that none can be stale.
pub struct Job<T> {
    stop: Stop,
    answers: Receiver<T>,
    done: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work`, which may send any number of answers. `wake` is called after each, and at the
    /// end.
    pub fn start(
        wake: impl Fn() + Send + Sync + 'static,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Job<T> {
        let (sender, answers) = mpsc::channel::<T>();
        let stop = Stop::default();
        let shared = stop.clone();
        std::thread::spawn(move || {
            work(&shared, &|answer: T| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
            drop(sender);
            wake();
        });
        Job { stop, answers, done: false }
    }

    /// The oldest answer not yet taken.
    pub fn poll(&mut self) -> Option<T> {
        let answer = self.answers.try_recv();
        self.done = matches!(answer, Err(TryRecvError::Disconnected));
        answer.ok()
    }

    /// The newest answer, skipping those before it.
    pub fn latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Whether the work has ended and every answer has been taken.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// The answer of a job that has just one. Taking it empties `slot`.
    pub fn finish(slot: &mut Option<Job<T>>) -> Option<T> {
        let answer = slot.as_mut()?.poll();
        slot.take_if(|job| answer.is_some() || job.done);
        answer
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.set();
    }
}
