//! Replacing a file so that a crash leaves either the old one or the new one.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`. A link is
/// followed, not replaced.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = resolved(path);
    if let Ok(existing) = fs::metadata(&target) {
        check_replaceable(&existing)?;
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where a path leads, if it exists.
pub(super) fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// A rename asks only the folder's leave, and would replace a device or a protected file too.
fn check_replaceable(existing: &Metadata) -> io::Result<()> {
    if existing.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if !existing.is_file() {
        Err(io::Error::other("this is a device or a pipe, not a file"))
    } else if existing.permissions().readonly() {
        Err(ErrorKind::PermissionDenied.into())
    } else {
        Ok(())
    }
}
