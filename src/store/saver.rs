//! The threads that write, so that no frame waits for the disk.

use super::{FileError, Folders, Settings, lock, settings, trash};
use crate::jobs::{Barrier, Job, Wake, Worker};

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

/// Takes things to write and returns at once. It has one thread for quick writes and one for long
/// work, so that the save of a move never queues behind an export or a slow network share. Each
/// thread works in order, whether or not anybody waits for the result. Dropping the saver waits
/// until all is written.
pub struct Saver {
    quick: Worker<QuickWriter>,
    long: Worker<Folders>,
}

impl Saver {
    /// Starts the threads, which first tidy up after any window that was killed.
    pub fn start(folders: Folders, wake: Wake) -> Saver {
        let own = folders.clone();
        let writer = move || QuickWriter { folders: own.clone(), unsaved_settings: Vec::new() };
        let saver = Saver {
            quick: Worker::start(wake.clone(), writer),
            long: Worker::start(wake, move || folders.clone()),
        };
        saver.run(|folders| {
            for folder in [&folders.games, &folders.config, &folders.cache] {
                lock::sweep(folder);
            }
            Ok(())
        });
        saver.run_long(|folders| {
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

    /// Does work that may take long: on many files, or on a file that the user named.
    pub fn run_long<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders) -> Result<T, FileError> + Send + 'static,
    ) -> Writing<T> {
        self.long.run(|folders, _| work(folders))
    }

    /// Stores what differs between `before` and `after`, and keeps other windows' changes.
    pub fn save_settings(&self, before: Settings, after: Settings) -> Writing {
        self.quick.run(|writer, _| {
            writer.unsaved_settings.push((before, after));
            writer.store_settings()
        })
    }

    /// Waits until all that was asked for has been written and reported.
    pub fn flush(&self) {
        self.long.barrier().wait();
        self.quick.barrier().wait();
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
        self.flush();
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
