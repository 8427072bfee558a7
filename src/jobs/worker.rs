//! One thread that does jobs in order, and keeps a state between them.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

use super::Stop;
use super::job::{Job, Reporter, Wake};

/// What a step of a job leaves to do.
enum AfterStep {
    Nothing,
    AnotherStep,
    /// The job panicked, and may have left the state half changed.
    NewState,
}

enum WorkerTask<S> {
    Step(Box<dyn FnMut(&mut S) -> AfterStep + Send>),
    /// Dropping the sender tells its barrier that the worker has nothing left to do.
    Barrier(Sender<()>),
}

/// The moment at which a worker has done all that it was asked for.
pub struct Barrier(Receiver<()>);

impl Barrier {
    pub fn wait(self) {
        let _ = self.0.recv();
    }
}

/// A thread with a state `S`. It ends when it has been dropped and has done its jobs.
pub struct Worker<S> {
    tasks: Sender<WorkerTask<S>>,
    wake: Wake,
}

/// A clone gives jobs to the same thread.
impl<S> Clone for Worker<S> {
    fn clone(&self) -> Worker<S> {
        Worker { tasks: self.tasks.clone(), wake: self.wake.clone() }
    }
}

impl<S: 'static> Worker<S> {
    /// `make` builds the state on the thread: for the first job, and again after one has panicked.
    pub fn start(wake: Wake, make: impl Fn() -> S + Send + 'static) -> Worker<S> {
        let (tasks, inbox) = mpsc::channel();
        // If no thread can be had, every job reports that.
        let _ = std::thread::Builder::new()
            .name("worker".to_owned())
            .spawn(move || serve(&inbox, make));
        Worker { tasks, wake }
    }

    /// Does `work` after all that was asked for before. If the job is dropped the work is still
    /// done, and learns of that by its [`Stop`].
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S, &Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let mut work = Some(work);
        self.run_in_steps(move |state, stop, _| work.take().map(|work| work(state, stop)))
    }

    /// Calls `step` until it gives an answer or the job is dropped. Other jobs have their turn
    /// between the steps.
    pub fn run_in_steps<T: Send + 'static, P: Send + 'static>(
        &self,
        mut step: impl FnMut(&mut S, &Stop, &(dyn Fn(P) + Sync)) -> Option<T> + Send + 'static,
    ) -> Job<T, P> {
        let (reporter, job) = Reporter::new(self.wake.clone());
        let task = move |state: &mut S| {
            let end = reporter.run(|stop, report| step(state, stop, report)).transpose();
            let next = match &end {
                Some(Err(_)) => AfterStep::NewState,
                None if !reporter.stop.is_set() => AfterStep::AnotherStep,
                _ => AfterStep::Nothing,
            };
            if let Some(end) = end {
                reporter.end(end);
            }
            next
        };
        let _ = self.tasks.send(WorkerTask::Step(Box::new(task)));
        job
    }

    /// Lets any thread wait until the worker has nothing left to do.
    pub fn barrier(&self) -> Barrier {
        let (sender, done) = mpsc::channel();
        let _ = self.tasks.send(WorkerTask::Barrier(sender));
        Barrier(done)
    }
}

fn serve<S>(inbox: &Receiver<WorkerTask<S>>, make: impl Fn() -> S) {
    let mut state = None;
    let mut queue = VecDeque::new();
    let mut barriers = Vec::new();
    while let Some(task) = queue.pop_front().or_else(|| inbox.recv().ok()) {
        match task {
            WorkerTask::Barrier(sender) => barriers.push(sender),
            WorkerTask::Step(mut step) => match step(state.get_or_insert_with(&make)) {
                AfterStep::Nothing => {}
                AfterStep::AnotherStep => {
                    queue.extend(inbox.try_iter().chain([WorkerTask::Step(step)]))
                }
                AfterStep::NewState => state = None,
            },
        }
        if queue.is_empty() {
            barriers.clear();
        }
    }
}
