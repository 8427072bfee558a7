//! Why a file cannot be opened or saved.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind};
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::formats::ReadError;
use crate::jobs::Crash;

/// Why a game cannot be loaded or saved. It prints as one line with the file, the cause, and the
/// line or move if there is one.
///
/// Its [`source`](Error::source) is an [`io::Error`] if the system refused, and a [`ReadError`]
/// if the kind is [`Content`](FileErrorKind::Content).
///
/// ```
/// use sowmill::FileErrorKind;
///
/// let error = sowmill::load("no/such/game.ron").unwrap_err();
/// assert_eq!(error.kind(), FileErrorKind::NotFound);
/// assert!(error.path().ends_with("game.ron"));
/// ```
#[derive(Clone, Debug)]
pub struct FileError {
    path: PathBuf,
    cause: FileCause,
}

/// What kind of thing went wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The file or its folder does not exist.
    NotFound,
    /// The user may not read or write there, or the place is read-only.
    PermissionDenied,
    /// The disk or the user's quota is full.
    StorageFull,
    /// The path names a directory, or a stream that does not end.
    NotAFile,
    /// A Sowmill window is playing the game in that file.
    Busy,
    /// The file holds no readable game, or the game to be saved is past a limit.
    Content,
    /// Any other refusal by the system.
    Other,
}

/// What a [`FileError`] holds besides its path.
#[derive(Clone, Debug)]
pub enum FileCause {
    /// The error is only ever read, so a panic cannot leave it half changed.
    System(Arc<AssertUnwindSafe<io::Error>>),
    /// On opening, what is wrong with the file. On saving, why it could not be opened again.
    Content(ReadError),
    /// Another window has the file.
    Busy,
    /// The path names a pipe or a device that does not come to an end.
    Endless,
}

impl FileError {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> FileErrorKind {
        match &self.cause {
            FileCause::System(error) => match error.kind() {
                ErrorKind::NotFound => FileErrorKind::NotFound,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    FileErrorKind::PermissionDenied
                }
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                    FileErrorKind::StorageFull
                }
                ErrorKind::IsADirectory => FileErrorKind::NotAFile,
                _ => FileErrorKind::Other,
            },
            FileCause::Content(_) => FileErrorKind::Content,
            FileCause::Busy => FileErrorKind::Busy,
            FileCause::Endless => FileErrorKind::NotAFile,
        }
    }

    /// The path as it was given to [`load`](crate::load) or [`save`](crate::save).
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// For the program itself.
#[doc(hidden)]
impl FileError {
    pub fn new(path: &Path, cause: impl Into<FileCause>) -> FileError {
        FileError { path: path.to_owned(), cause: cause.into() }
    }

    /// An error of the kind [`FileErrorKind::Other`], in these words.
    pub fn other(path: &Path, message: impl ToString) -> FileError {
        FileError::new(path, io::Error::other(message.to_string()))
    }

    pub fn cause(&self) -> &FileCause {
        &self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.to_string_lossy().replace(char::is_control, "\u{FFFD}");
        write!(f, "{path}: ")?;
        match (&self.cause, self.kind()) {
            (FileCause::Content(error), _) => error.fmt(f),
            (FileCause::Busy, _) => f.write_str("the file is in use in another window"),
            (FileCause::Endless, _) => f.write_str("this is an endless stream, not a file"),
            (_, FileErrorKind::NotFound) => f.write_str("there is no such file or folder"),
            (_, FileErrorKind::PermissionDenied) => {
                f.write_str("permission denied, or the place is read-only")
            }
            (_, FileErrorKind::StorageFull) => f.write_str("the disk is full"),
            (_, FileErrorKind::NotAFile) => f.write_str("this is a directory, not a file"),
            (FileCause::System(error), _) => error.0.fmt(f),
        }
    }
}

impl Error for FileError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.cause {
            FileCause::System(error) => Some(&error.0),
            FileCause::Content(error) => Some(error),
            FileCause::Busy | FileCause::Endless => None,
        }
    }
}

/// Two errors are equal if they say the same of the same file.
impl PartialEq for FileError {
    fn eq(&self, other: &FileError) -> bool {
        self.path == other.path && self.to_string() == other.to_string()
    }
}

impl Eq for FileError {}

/// Work with files has panicked, and which file it was at is not known.
#[doc(hidden)]
impl From<Crash> for FileError {
    fn from(crash: Crash) -> FileError {
        FileError::other(Path::new(""), crash)
    }
}

impl From<io::Error> for FileCause {
    fn from(error: io::Error) -> FileCause {
        FileCause::System(Arc::new(AssertUnwindSafe(error)))
    }
}

impl From<ReadError> for FileCause {
    fn from(error: ReadError) -> FileCause {
        FileCause::Content(error)
    }
}

/// Adds the path to an error of the system or of a reader.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, FileError>;
}

impl<T, E: Into<FileCause>> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, FileError> {
        self.map_err(|cause| FileError::new(path, cause))
    }
}
