//! The one thread that writes, so that no frame waits for the disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::files::{check_readable, has_extension, write_unless_busy};
use super::{Fault, Folders, Settings, Slot, lock, settings, trash};
use crate::game::Match;

/// How a write went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub path: PathBuf,
    pub kind: ReportKind,
    pub result: Result<(), Fault>,
}

/// What was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportKind {
    Game,
    Settings,
    Export,
}

enum Job {
    Game(Slot, Box<Match>),
    Export(PathBuf, Vec<u8>),
    Settings(Box<(Settings, Settings)>),
    /// Dropping the sender tells the caller that all before it is done.
    Flush(Sender<()>),
}

/// The moment at which all that was asked for before it has been written.
pub struct Saved(Receiver<()>);

impl Saved {
    pub fn wait(self) {
        let _ = self.0.recv();
    }
}

/// Takes things to write and returns at once. Dropping it waits until all is written.
pub struct Saver {
    jobs: Option<Sender<Job>>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// Starts the thread, which calls `wake` after each report.
    pub fn start(folders: Folders, wake: impl Fn() + Send + 'static) -> Saver {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (sender, reports) = mpsc::channel::<Report>();
        let report = move |path: &Path, kind: ReportKind, result: Result<(), Fault>| {
            let _ = sender.send(Report { path: path.to_owned(), kind, result });
            wake();
        };
        let thread = std::thread::spawn(move || work(&folders, &queue, report));
        Saver { jobs: Some(jobs), reports, thread: Some(thread) }
    }

    /// Saves a game. Of several versions that wait, only the newest is written and reported.
    pub fn save(&self, slot: &Slot, game: Match) {
        self.send(Job::Game(slot.clone(), Box::new(game)));
    }

    /// Writes a file that the user named. A `.ron` or `.pgn` file must be one that opens again.
    pub fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        self.send(Job::Export(path, bytes));
    }

    /// Stores what differs between `before` and `after`, and keeps other windows' changes.
    pub fn save_settings(&self, before: Settings, after: Settings) {
        self.send(Job::Settings(Box::new((before, after))));
    }

    /// The reports since the last call, the oldest first.
    pub fn reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Waits until all that was asked for has been written and reported, and its slots let go.
    pub fn flush(&self) {
        self.barrier().wait();
    }

    /// Lets another thread wait as [`Self::flush`] does.
    pub fn barrier(&self) -> Saved {
        let (sender, done) = mpsc::channel::<()>();
        self.send(Job::Flush(sender));
        Saved(done)
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn work(
    folders: &Folders,
    queue: &Receiver<Job>,
    report: impl Fn(&Path, ReportKind, Result<(), Fault>),
) {
    for folder in [&folders.games, &folders.config, &folders.cache] {
        lock::sweep(folder);
    }
    trash::purge(&folders.games);
    // A change that could not be stored stays here, and is tried again with the next one.
    let mut changes = Vec::new();
    while let Ok(first) = queue.recv() {
        let known = changes.len();
        let mut waiting = Vec::new();
        for job in newest_only(std::iter::once(first).chain(queue.try_iter()).collect()) {
            match job {
                Job::Game(slot, game) => report(slot.path(), ReportKind::Game, slot.write(&game)),
                Job::Export(path, bytes) => {
                    report(&path, ReportKind::Export, export(&path, &bytes))
                }
                Job::Settings(change) => changes.push(*change),
                Job::Flush(sender) => waiting.push(sender),
            }
        }
        if changes.len() > known {
            let result = settings::store(folders, &changes);
            if result.is_ok() {
                changes.clear();
            }
            report(&settings::path(folders), ReportKind::Settings, result);
        }
    }
    if !changes.is_empty() {
        // Nobody is left to hear of a failure.
        let _ = settings::store(folders, &changes);
    }
}

fn newest_only(jobs: Vec<Job>) -> impl Iterator<Item = Job> {
    let mut newest = HashMap::new();
    for (place, job) in jobs.iter().enumerate() {
        if let Job::Game(slot, _) = job {
            newest.insert(slot.path().to_owned(), place);
        }
    }
    jobs.into_iter().enumerate().filter_map(move |(place, job)| match &job {
        Job::Game(slot, _) if newest[slot.path()] != place => None,
        _ => Some(job),
    })
}

fn export(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    if has_extension(path, "ron") || has_extension(path, "pgn") {
        check_readable(bytes)?;
    }
    write_unless_busy(path, bytes)
}
