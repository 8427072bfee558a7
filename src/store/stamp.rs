//! Telling whether a file has changed, without reading it.

use std::fs::Metadata;
use std::time::SystemTime;

/// A file's size, and the time of its last change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub size: u64,
    pub modified: SystemTime,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Stamp {
        let modified = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Stamp { size: metadata.len(), modified }
    }
}
