//! Why solving or reading failed.

use std::io;
use std::path::{Path, PathBuf};

/// Why there is no solution, or no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is missing", .0.display())]
    Missing(PathBuf),
    #[error("{} is damaged", .0.display())]
    Damaged(PathBuf),
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("another Sowmill is solving Mølle right now")]
    Busy,
    #[error("solving needs {} MB of disk, and {} MB are free", needed / 1_000_000, free / 1_000_000)]
    TooLittleDisk { needed: u64, free: u64 },
    #[error("solving needs {} MB of memory, and {} MB are free", needed / 1_000_000, free / 1_000_000)]
    TooLittleMemory { needed: u64, free: u64 },
    #[error("solving was stopped")]
    Stopped,
    #[error("the position is not valid")]
    InvalidPosition,
}

impl Error {
    /// The file that is at fault, if one is.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Error::Missing(path) | Error::Damaged(path) | Error::Io { path, .. } => Some(path),
            _ => None,
        }
    }

    /// What it means that `path` could not be written.
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Error {
        move |source| Error::Io { path: path.into(), source }
    }

    /// What it means that `path` could not be read.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Error {
        move |source| match source.kind() {
            io::ErrorKind::NotFound => Error::Missing(path.into()),
            io::ErrorKind::UnexpectedEof => Error::Damaged(path.into()),
            _ => Error::io(path)(source),
        }
    }
}
