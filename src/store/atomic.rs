//! Replacing a file so that a crash leaves either the old one or the new one.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A temporary file is called `.NAME.RANDOM` and then this, which no user's file is.
pub(crate) const TEMPORARY_ENDING: &str = ".sowmill-tmp";
/// More links in a row than any system follows.
const MOST_LINKS: usize = 64;
/// Windows refuses to replace a file that is open, as it may be for a moment in a virus scanner.
const RENAME_RETRIES: u32 = if cfg!(windows) { 4 } else { 0 };
const RETRY_PAUSE: Duration = Duration::from_millis(100);

/// Who may read a new file.
#[derive(Clone, Copy)]
enum ReadableBy {
    AsUsual = 0o666,
    OnlyOwner = 0o600,
}

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`. A link is
/// followed, not replaced, even if the file that it names does not exist yet.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Ok(existing) => Some(existing),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        // Such as a loop of links, or a link that the system does not let this user follow.
        Err(error) => return Err(error),
    };
    if let Some(existing) = &existing {
        check_replaceable(existing)?;
    }
    let target = resolved(path);
    if !ends_in_file_name(&target) {
        return Err(ErrorKind::IsADirectory.into());
    }
    replace(&target, bytes, ReadableBy::AsUsual, existing.as_ref())
}

/// Like [`write_atomically`], for a file that only the user may read, even while it is written. It
/// makes the folder too. On Windows the user's own folders are private already.
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path.with_file_name(""))?;
    replace(path, bytes, ReadableBy::OnlyOwner, None)
}

/// If anything fails, the temporary file is removed as it is dropped.
fn replace(
    path: &Path,
    bytes: &[u8],
    readers: ReadableBy,
    old: Option<&Metadata>,
) -> io::Result<()> {
    let folder = Path::new(".").join(path.with_file_name(""));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The name is cut, since it may be as long as the system allows already.
    let prefix = OsString::from(format!(".{}.", &name[..name.floor_char_boundary(200)]));
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix).suffix(TEMPORARY_ENDING);
    cfg_select! {
        unix => { builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(readers as u32)); }
        _ => { let _ = readers; }
    }
    let mut file = builder.tempfile_in(&folder)?;
    if let Some(old) = old {
        copy_access(old, file.as_file());
    }
    file.write_all(bytes)?;
    unless_unsupported(file.as_file().sync_all())?;

    let mut retries = RENAME_RETRIES;
    while let Err(failure) = file.persist(path) {
        if failure.error.kind() != ErrorKind::PermissionDenied || retries == 0 {
            return Err(failure.error);
        }
        (file, retries) = (failure.file, retries - 1);
        std::thread::sleep(RETRY_PAUSE);
    }
    // The file is in place. Syncing its folder only makes the new name outlast a power cut.
    let _ = File::open(&folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Gives a new file the owner and the permissions of the one that it replaces, where the file
/// system has such things. Many network shares do not.
fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, Some(old.uid()), Some(old.gid()));
    }
    let _ = new.set_permissions(old.permissions());
}

/// A file system that cannot sync still saves. One that runs out of room says so here.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        other => other,
    }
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

/// Renaming needs write permission on the folder only, so it would also replace a device or a
/// read-only file.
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
