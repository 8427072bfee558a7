//! Why a file cannot be opened or saved.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::formats::ReadError;

/// What stands in the way of opening or saving a file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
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
#[derive(Clone, Debug, PartialEq, Eq, Error)]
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
#[derive(Debug, Error)]
#[error(transparent)]
pub struct FileError(pub(super) OpenError);
