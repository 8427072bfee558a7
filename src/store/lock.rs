//! Keeping other processes off a file, and tidying up after those that were killed.
//!
//! A save replaces its file, so the lock is on an empty one beside it, `.NAME.lock`.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use same_file::Handle;

use super::atomic::{TEMPORARY_ENDING, resolved};
use super::{FileCause, FileError, InFile};

/// Held while this process sweeps a file, so that it never finds that file busy with itself.
static SWEEPING: Mutex<()> = Mutex::new(());

fn no_sweep() -> MutexGuard<'static, ()> {
    SWEEPING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The right to write one file. The system takes it back when the process dies.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    held: Handle,
}

impl Lock {
    /// Locks `file`, which need not exist. Waits a moment, as another process may be sweeping.
    pub fn take(file: &Path) -> Result<Lock, FileError> {
        let _no_sweep = no_sweep();
        Lock::wait(file, Duration::from_millis(50))
    }

    pub fn wait(file: &Path, patience: Duration) -> Result<Lock, FileError> {
        let path = lock_path(file);
        let deadline = Instant::now() + patience;
        loop {
            let opened =
                File::options().append(true).read(true).create(true).open(&path).in_file(file)?;
            // On a file system without locks, saving unguarded is better than not saving.
            if !matches!(opened.try_lock(), Err(TryLockError::WouldBlock)) {
                let lock =
                    Lock { path: path.clone(), held: Handle::from_file(opened).in_file(file)? };
                // The last holder may have removed the file since it was opened here.
                if lock.is_held() {
                    return Ok(lock);
                }
            }
            if Instant::now() >= deadline {
                return Err(FileError::new(file, FileCause::Busy));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// False once the lock's file has been deleted, as another process can then make its own.
    pub fn is_held(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|current| current == self.held)
    }

    /// Locks `file` only if somebody has, so that nothing is put in a folder that is not ours.
    pub fn if_used(file: &Path) -> Result<Option<Lock>, FileError> {
        lock_path(file).exists().then(|| Lock::take(file)).transpose()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A lock is empty, so a file with content is somebody else's. If removing ours fails, a
        // later sweep tries again.
        if self.is_held() && self.held.as_file().metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn lock_path(file: &Path) -> PathBuf {
    let file = resolved(file);
    let mut name = OsString::from(".");
    name.push(file.file_name().unwrap_or_default());
    name.push(".lock");
    file.with_file_name(name)
}

/// Removes the locks and temporary files that no living process holds. Nothing else is touched.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let Some(owner) = name.to_str().and_then(owner_of_leftover) else { continue };
        let _no_sweep = no_sweep();
        // Dropping the lock removes its own file.
        if let Ok(lock) = Lock::wait(&folder.join(owner), Duration::ZERO)
            && lock.path.file_name() != Some(&name)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `a.ron` for `.a.ron.lock`, or for a temporary file such as `.a.ron.x7Kq2P.sowmill-tmp`.
fn owner_of_leftover(name: &str) -> Option<&str> {
    let name = name.strip_prefix('.')?;
    let owner = match name.strip_suffix(TEMPORARY_ENDING) {
        Some(rest) => rest.rsplit_once('.')?.0,
        None => name.strip_suffix(".lock")?,
    };
    owner.ends_with(".ron").then_some(owner)
}
