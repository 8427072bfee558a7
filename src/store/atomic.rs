//! Replacing a file so that a crash leaves either the old one or the new one.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::{AtomicWriteFile, OpenOptions};

/// More links in a row than any system follows.
const MOST_LINKS: usize = 64;
const RETRIES: u32 = 4;
const PAUSE: Duration = Duration::from_millis(100);

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`. A link is
/// followed, not replaced, even if the file that it names does not exist yet.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(existing) => check_replaceable(&existing)?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        // Such as a loop of links, or a link that the system does not let this user follow.
        Err(error) => return Err(error),
    }
    let target = resolved(path);
    if !ends_in_file_name(&target) {
        return Err(ErrorKind::IsADirectory.into());
    }
    replace(&target, bytes, &AtomicWriteFile::options())
}

/// Windows refuses to replace a file that is open, as it may be for a moment in a virus scanner.
fn replace(path: &Path, bytes: &[u8], options: &OpenOptions) -> io::Result<()> {
    let mut retries = if cfg!(windows) { RETRIES } else { 0 };
    loop {
        let mut file = options.open(path)?;
        file.write_all(bytes)?;
        match file.commit() {
            Err(error) if error.kind() == ErrorKind::PermissionDenied && retries > 0 => {
                retries -= 1
            }
            done => return done,
        }
        std::thread::sleep(PAUSE);
    }
}

/// Like [`write_atomically`], for a file that only the user may read, even while it is written. It
/// makes the folder too. On Windows the user's own folders are private already.
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (mut folder, mut options) = (fs::DirBuilder::new(), AtomicWriteFile::options());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(options.mode(0o600), false);
    }
    folder.recursive(true).create(path.with_file_name(""))?;
    replace(path, bytes, options.read(false))
}

/// Where a path leads, whether or not a file is there.
pub fn resolved(path: &Path) -> PathBuf {
    // Unlike the standard library's, this gives a Windows path no `\\?\` that a player would see.
    dunce::canonicalize(path).unwrap_or_else(|_| {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let way = std::iter::successors(Some(path.to_owned()), follow);
        way.take(MOST_LINKS).last().unwrap_or_default()
    })
}

/// `games/` and `games/.` can only be a folder, though [`Path::file_name`] finds a name in them.
fn ends_in_file_name(path: &Path) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| bytes.ends_with(name.as_encoded_bytes()))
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
