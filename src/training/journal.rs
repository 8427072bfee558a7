//! The progress in memory, kept in step with its file by another thread.

use std::path::PathBuf;

use super::progress::{PracticeProgress, ProgressChange};
use super::progress_file::{Updated, update};
use crate::jobs::{Job, Wake};
use crate::store::{FileError, Folders};

/// A change shows at once, and is kept until a write that holds it has succeeded.
pub struct Journal {
    folders: Folders,
    wake: Wake,
    progress: PracticeProgress,
    unsaved: Vec<ProgressChange>,
    /// The update under way, and how many of the unsaved changes it holds.
    update: Option<(Job<Result<Updated, FileError>>, usize)>,
    /// Whether another update is to follow it.
    is_stale: bool,
    is_loaded: bool,
    error: Option<FileError>,
}

impl Journal {
    /// Reads the file with the first [`Self::poll`].
    pub fn new(folders: Folders, wake: Wake) -> Journal {
        Journal {
            is_loaded: false,
            folders,
            wake,
            progress: PracticeProgress::default(),
            unsaved: Vec::new(),
            update: None,
            is_stale: true,
            error: None,
        }
    }

    pub fn progress(&self) -> &PracticeProgress {
        &self.progress
    }

    /// Whether the first reading of the file has ended, well or not.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_busy(&self) -> bool {
        self.update.is_some() || self.is_stale
    }

    /// Why the last update failed. The next change tries again.
    pub fn error(&self) -> Option<&FileError> {
        self.error.as_ref()
    }

    pub fn apply(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        self.unsaved.push(change);
        self.refresh();
    }

    /// Takes in what other windows have stored.
    pub fn refresh(&mut self) {
        self.is_stale = true;
        self.start_update();
    }

    fn start_update(&mut self) {
        if self.update.is_some() || !self.is_stale {
            return;
        }
        let (folders, changes, fallback) =
            (self.folders.clone(), self.unsaved.clone(), self.progress.clone());
        let job = Job::start(self.wake.clone(), move |_, _| update(&folders, &changes, &fallback));
        (self.update, self.is_stale) = (Some((job, self.unsaved.len())), false);
    }

    /// Follows the file's thread. Gives the new place of a file that was damaged.
    pub fn poll(&mut self) -> Option<PathBuf> {
        let ended =
            self.update.as_mut().and_then(|(job, count)| Some((job.poll_result()?, *count)));
        let set_aside = ended.and_then(|(result, count)| self.end_update(result, count));
        self.start_update();
        set_aside
    }

    fn end_update(&mut self, result: Result<Updated, FileError>, count: usize) -> Option<PathBuf> {
        (self.update, self.is_loaded) = (None, true);
        self.error = result.as_ref().err().cloned();
        let Updated { progress, set_aside } = result.ok()?;
        self.unsaved.drain(..count);
        self.progress = progress;
        for change in &self.unsaved {
            self.progress.apply(change);
        }
        set_aside
    }

    /// Blocks until every change is stored, or storing has failed once more.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.wait();
        if self.unsaved.is_empty() {
            return Ok(());
        }
        self.refresh();
        self.wait();
        self.error.clone().map_or(Ok(()), Err)
    }

    fn wait(&mut self) {
        if let Some((job, count)) = self.update.take() {
            self.end_update(job.wait().unwrap_or_else(|crash| Err(crash.into())), count);
        }
    }
}
