//! The threads that write, so that no frame waits for the disk.

use super::{FileError, Folders, Settings, lock, settings, trash};
use crate::jobs::{Barrier, Job, Stop, Wake, Worker};

/// A write that is under way.
pub type Writing<T = ()> = Job<Result<T, FileError>>;

/// What the thread for quick writes keeps between them.
struct QuickWriter {
    folders: Folders,
    /// Changes to the settings that could not be stored, and are tried again with the next one.
    unsaved_settings: Vec<(Settings, Settings)>,
}

impl QuickWriter {
    fn store_settings(&mut self) -> Result<(), FileError> {
        settings::store(&self.folders, &self.unsaved_settings)?;
        self.unsaved_settings.clear();
        Ok(())
    }
}

/// Takes things to write and returns at once. Each kind of work has a thread of its own, so that
/// the save of a move never queues behind an import or a slow network share. Each thread works in
/// order, whether or not anybody waits for the result. Dropping the saver waits until all is done.
pub struct Saver {
    quick: Worker<QuickWriter>,
    named: Worker<Folders>,
    bulk: Worker<Folders>,
}

impl Saver {
    /// Starts the threads, which first tidy up after any window that was killed.
    pub fn start(folders: Folders, wake: Wake) -> Saver {
        let own = folders.clone();
        let writer = move || QuickWriter { folders: own.clone(), unsaved_settings: Vec::new() };
        let with_folders = || {
            let folders = folders.clone();
            Worker::start(wake.clone(), move || folders.clone())
        };
        let saver = Saver {
            quick: Worker::start(wake.clone(), writer),
            named: with_folders(),
            bulk: with_folders(),
        };
        saver.run(|folders| {
            for folder in [&folders.games, &folders.config, &folders.cache] {
                lock::sweep(folder);
            }
            Ok(())
        });
        saver.run_bulk(|folders, _| {
            trash::purge(folders);
            Ok(())
        });
        saver
    }

    /// Makes a quick write in the program's own folders.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders) -> Result<T, FileError> + Send + 'static,
    ) -> Writing<T> {
        self.quick.run(|writer, _| work(&writer.folders))
    }

    /// Writes one file that the user named.
    pub fn run_named<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders) -> Result<T, FileError> + Send + 'static,
    ) -> Writing<T> {
        self.named.run(|folders, _| work(folders))
    }

    /// Works on many files. Work that may be left half done ends when its job is dropped, by
    /// heeding the [`Stop`].
    pub fn run_bulk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders, &Stop) -> Result<T, FileError> + Send + 'static,
    ) -> Writing<T> {
        self.bulk.run(|folders, stop| work(folders, stop))
    }

    /// Stores what differs between `before` and `after`, and keeps other windows' changes.
    pub fn save_settings(&self, before: Settings, after: Settings) -> Writing {
        self.quick.run(|writer, _| {
            writer.unsaved_settings.push((before, after));
            writer.store_settings()
        })
    }

    /// Waits until the games and the settings have been written and reported.
    pub fn flush(&self) {
        self.named.barrier().wait();
        self.quick.barrier().wait();
    }

    /// Waits for the work on many files as well.
    pub fn flush_all(&self) {
        self.bulk.barrier().wait();
        self.flush();
    }

    /// Tells when the quick writes are done, and lets nobody write.
    pub fn pending(&self) -> PendingWrites {
        PendingWrites(self.quick.clone())
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // Nobody is left to be told of a failure.
        self.quick.run(|writer, _| writer.store_settings());
        self.flush_all();
    }
}

/// For those who read the saved games, and must see the last move in them.
#[derive(Clone)]
pub struct PendingWrites(Worker<QuickWriter>);

impl PendingWrites {
    /// Lets any thread wait for the quick writes that were asked for until now.
    pub fn barrier(&self) -> Barrier {
        self.0.barrier()
    }
}
