//! One piece of work on another thread, and the channel over which it answers.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use thiserror::Error;

use super::Stop;

/// Tells the thread that started a job to look at it.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Work that panicked, with the panic's message.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("an internal error occurred: {0}")]
pub struct Crash(pub String);

enum JobMessage<T, P> {
    Progress(P),
    End(Result<T, Crash>),
}

/// Running work, which reports its progress as `P` and ends with a `T` or a [`Crash`]. Dropping it
/// cancels the work and discards its answers, so that none can be stale.
pub struct Job<T, P = ()> {
    stop: Stop,
    messages: Receiver<JobMessage<T, P>>,
}

/// The working side of a job.
pub(super) struct Reporter<T, P> {
    pub stop: Stop,
    messages: Sender<JobMessage<T, P>>,
    wake: Wake,
}

impl<T: Send, P: Send> Reporter<T, P> {
    pub fn new(wake: Wake) -> (Reporter<T, P>, Job<T, P>) {
        let (sender, messages) = mpsc::channel();
        let stop = Stop::default();
        (Reporter { stop: stop.clone(), messages: sender, wake }, Job { stop, messages })
    }

    pub fn run<R>(&self, work: impl FnOnce(&Stop, &(dyn Fn(P) + Sync)) -> R) -> Result<R, Crash> {
        let work = || work(&self.stop, &|progress| self.send(JobMessage::Progress(progress)));
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            Crash(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned())
        })
    }

    pub fn end(&self, result: Result<T, Crash>) {
        self.send(JobMessage::End(result));
    }

    fn send(&self, message: JobMessage<T, P>) {
        if self.messages.send(message).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static, P: Send + 'static> Job<T, P> {
    /// Runs `work` on a thread of its own.
    pub fn start(
        wake: Wake,
        work: impl FnOnce(&Stop, &(dyn Fn(P) + Sync)) -> T + Send + 'static,
    ) -> Job<T, P> {
        let (reporter, job) = Reporter::new(wake);
        // If no thread can be had, the reporter is dropped and the job reports that.
        let _ = std::thread::Builder::new()
            .name("job".to_owned())
            .spawn(move || reporter.end(reporter.run(work)));
        job
    }

    /// Passes on the progress so far, and gives the end if it has come. Do not ask again after it.
    pub fn poll(&mut self, mut on_progress: impl FnMut(P)) -> Option<Result<T, Crash>> {
        loop {
            match self.messages.try_recv() {
                Ok(JobMessage::Progress(progress)) => on_progress(progress),
                Ok(JobMessage::End(result)) => return Some(result),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => return Some(Err(vanished())),
            }
        }
    }

    /// Polls the job in `running`, and takes it out once it has ended.
    pub fn follow(
        running: &mut Option<Job<T, P>>,
        on_progress: impl FnMut(P),
    ) -> Option<Result<T, Crash>> {
        let end = running.as_mut()?.poll(on_progress)?;
        *running = None;
        Some(end)
    }

    /// Like [`Job::follow`], without the progress.
    pub fn finish(running: &mut Option<Job<T, P>>) -> Option<Result<T, Crash>> {
        Job::follow(running, drop)
    }

    /// Asks the work to stop, and keeps its answer.
    pub fn stop(&self) {
        self.stop.set();
    }

    /// Blocks until the work has ended.
    pub fn wait(self) -> Result<T, Crash> {
        let end = self.messages.iter().find_map(|message| match message {
            JobMessage::Progress(_) => None,
            JobMessage::End(result) => Some(result),
        });
        end.unwrap_or_else(|| Err(vanished()))
    }
}

impl<T: Send + 'static, E: From<Crash> + Send + 'static> Job<Result<T, E>> {
    /// Like [`Job::poll`], for work that can fail. A crash becomes one of its errors.
    pub fn poll_result(&mut self) -> Option<Result<T, E>> {
        Some(self.poll(drop)?.unwrap_or_else(|crash| Err(crash.into())))
    }
}

fn vanished() -> Crash {
    Crash("a thread ended without an answer".to_owned())
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.stop.set();
    }
}
