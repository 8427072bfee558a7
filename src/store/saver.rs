//! The one thread that writes, so that no frame waits for the disk.

use std::path::PathBuf;

use super::files::write_unless_busy;
use super::{Fault, Folders, Settings, lock, settings, trash};
use crate::jobs::{Barrier, Crash, Job, Wake, Worker};

/// A write that is under way.
pub type Writing<T = ()> = Job<Result<T, Fault>>;

impl From<Crash> for Fault {
    fn from(crash: Crash) -> Fault {
        Fault::System(crash.to_string())
    }
}

/// What the thread keeps between writes.
struct Disk {
    folders: Folders,
    /// Changes to the settings that could not be stored, and are tried again with the next one.
    changes: Vec<(Settings, Settings)>,
}

impl Disk {
    fn store_settings(&mut self) -> Result<(), Fault> {
        settings::store(&self.folders, &self.changes).inspect(|()| self.changes.clear())
    }
}

/// Takes things to write and returns at once. They are written in order, whether or not anybody
/// waits to hear how that went. Dropping the saver waits until all is written.
pub struct Saver(Worker<Disk>);

impl Saver {
    /// Starts the thread, which first tidies up after any window that was killed.
    pub fn start(folders: Folders, wake: Wake) -> Saver {
        let disk = move || Disk { folders: folders.clone(), changes: Vec::new() };
        let saver = Saver(Worker::start(wake, disk));
        saver.run(|folders| {
            for folder in [&folders.games, &folders.config, &folders.cache] {
                lock::sweep(folder);
            }
            trash::purge(folders);
            Ok(())
        });
        saver
    }

    /// Does any work with files.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders) -> Result<T, Fault> + Send + 'static,
    ) -> Writing<T> {
        self.0.run(|disk, _| work(&disk.folders))
    }

    /// Writes a file that the user named and that holds no game. Its content is made on the thread.
    pub fn write(
        &self,
        path: PathBuf,
        content: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) -> Writing {
        self.run(move |_| write_unless_busy(&path, &content()?))
    }

    /// Stores what differs between `before` and `after`, and keeps other windows' changes.
    pub fn save_settings(&self, before: Settings, after: Settings) -> Writing {
        self.0.run(|disk, _| {
            disk.changes.push((before, after));
            disk.store_settings()
        })
    }

    /// Waits until all that was asked for has been written and reported.
    pub fn flush(&self) {
        self.barrier().wait();
    }

    /// Lets another thread wait as [`Self::flush`] does.
    pub fn barrier(&self) -> Barrier {
        self.0.barrier()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // Nobody is left to hear of a failure.
        self.0.run(|disk, _| disk.store_settings());
        self.flush();
    }
}
