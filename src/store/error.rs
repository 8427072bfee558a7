//! Why a file cannot be opened or saved.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind};
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};

use crate::formats::ReadError;

/// What stands in the way of opening or saving a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file or folder")]
    Missing,
    #[error("permission denied, or the place is read-only")]
    Denied,
    #[error("the disk is full")]
    Full,
    #[error("this is a directory, not a file")]
    Directory,
    #[error("this is an endless stream, not a file")]
    Endless,
    #[error("the file is in use in another window")]
    Busy,
    /// On opening, what is wrong with the file. On saving, why it could not be opened again.
    #[error(transparent)]
    Content(#[from] ReadError),
    /// Anything else, in the system's own words.
    #[error("{0}")]
    System(String),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::from(&error)
    }
}

impl From<&io::Error> for Fault {
    fn from(error: &io::Error) -> Fault {
        if let Some(fault) = error.get_ref().and_then(|inner| inner.downcast_ref::<Fault>()) {
            return fault.clone();
        }
        match error.kind() {
            ErrorKind::NotFound => Fault::Missing,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Fault::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Fault::Full
            }
            ErrorKind::IsADirectory => Fault::Directory,
            _ => Fault::System(error.to_string()),
        }
    }
}

/// A fault, and the file that has it. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct OpenError {
    pub path: PathBuf,
    pub cause: Fault,
}

impl OpenError {
    pub fn new(path: &Path, cause: impl Into<Fault>) -> OpenError {
        OpenError { path: path.to_owned(), cause: cause.into() }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.to_string_lossy().replace(char::is_control, "\u{FFFD}");
        write!(f, "{path}: {}", self.cause)
    }
}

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
#[derive(Debug)]
pub struct FileError {
    error: OpenError,
    /// It is only ever read, so a panic cannot leave it half changed.
    system: Option<AssertUnwindSafe<io::Error>>,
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

impl FileError {
    pub(super) fn new(path: &Path, cause: impl Into<Fault>) -> FileError {
        FileError { error: OpenError::new(path, cause), system: None }
    }

    pub(super) fn io(path: &Path, error: io::Error) -> FileError {
        FileError { error: OpenError::new(path, &error), system: Some(AssertUnwindSafe(error)) }
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> FileErrorKind {
        match self.error.cause {
            Fault::Missing => FileErrorKind::NotFound,
            Fault::Denied => FileErrorKind::PermissionDenied,
            Fault::Full => FileErrorKind::StorageFull,
            Fault::Directory | Fault::Endless => FileErrorKind::NotAFile,
            Fault::Busy => FileErrorKind::Busy,
            Fault::Content(_) => FileErrorKind::Content,
            Fault::System(_) => FileErrorKind::Other,
        }
    }

    /// The path as it was given to [`load`](crate::load) or [`save`](crate::save).
    pub fn path(&self) -> &Path {
        &self.error.path
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl Error for FileError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match (&self.system, &self.error.cause) {
            (Some(system), _) => Some(&system.0),
            (None, Fault::Content(error)) => Some(error),
            (None, _) => None,
        }
    }
}
