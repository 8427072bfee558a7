//! Replacing a file so that a crash leaves either the old one or the new one.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file: AtomicWriteFile = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
