//! Why solving or reading failed.

use std::io;
use std::path::{Path, PathBuf};

/// Why there is no solution, or no verdict.
#[derive(Debug, thiserror::Error)]
pub enum SolutionError {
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
    #[error(
        "rules with slide=early cannot be solved: positions can repeat while pieces are in hand, \
         and the solver needs every turn before the endgame to place a piece"
    )]
    EarlySlide,
    #[error("solving was stopped")]
    Stopped,
    #[error("the position is not valid")]
    InvalidPosition,
}

impl SolutionError {
    /// The file that is at fault, if one is.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Missing(path) | Self::Damaged(path) | Self::Io { path, .. } => Some(path),
            _ => None,
        }
    }

    /// Turns a failure to write `path` into this error.
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> SolutionError {
        move |source| SolutionError::Io { path: path.into(), source }
    }

    /// Turns a failure to read `path` into this error.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> SolutionError {
        move |source| match source.kind() {
            io::ErrorKind::NotFound => SolutionError::Missing(path.into()),
            io::ErrorKind::UnexpectedEof => SolutionError::Damaged(path.into()),
            _ => SolutionError::io(path)(source),
        }
    }
}
