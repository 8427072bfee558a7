//! Telling whether a file still holds what was last read or written.

use serde::{Deserialize, Serialize};

/// The length and the checksum of some bytes. Unlike a file's time, it misses no quick edit and
/// is the same after a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint((usize, u32));

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Fingerprint {
        Fingerprint((bytes.as_ref().len(), crc32fast::hash(bytes.as_ref())))
    }
}
