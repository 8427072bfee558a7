//! A file that several windows read, change and write back.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{FileError, FileErrorKind, InFile};
use super::files::read_bytes;
use super::lock::Lock;
use super::write_atomically;
use crate::formats::Limit;

/// How long to wait for another window that has the file.
const PATIENCE: Duration = Duration::from_secs(3);

/// While this lives, no other window changes the file.
pub struct SharedFile {
    path: PathBuf,
    _lock: Lock,
}

impl SharedFile {
    /// Makes the file's folder if there is none, and waits for its turn.
    pub fn lock(path: &Path) -> Result<SharedFile, FileError> {
        fs::create_dir_all(path.with_file_name("")).in_file(path)?;
        Ok(SharedFile { path: path.to_owned(), _lock: Lock::wait(path, PATIENCE)? })
    }

    /// `None` if there is no such file.
    pub fn read(&self) -> Result<Option<Vec<u8>>, FileError> {
        match read_bytes(&self.path) {
            Err(error) if error.kind() == FileErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Refuses what is too large to be read again.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        if bytes.len() > Limit::Bytes.most() {
            return Err(std::io::Error::from(std::io::ErrorKind::FileTooLarge)).in_file(&self.path);
        }
        write_atomically(&self.path, bytes).in_file(&self.path)
    }

    /// Renames the file to `NAME-damaged-N.ron`, and gives that path.
    pub fn set_aside(&self) -> Result<PathBuf, FileError> {
        set_aside(&self.path)
    }
}

/// As [`SharedFile::set_aside`], for one who holds the lock.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let aside = (1..=u32::MAX)
        .map(|number| path.with_file_name(format!("{name}-damaged-{number}.ron")))
        .find(|aside| fs::symlink_metadata(aside).is_err())
        .ok_or_else(|| FileError::other(path, "no name is free for the damaged file"))?;
    fs::rename(path, &aside).in_file(path)?;
    Ok(aside)
}
