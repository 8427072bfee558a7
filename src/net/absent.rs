//! Replaces `quic` in a program that is built without the feature `online`.

use std::sync::Arc;

use super::address::KeyBytes;
use super::line::{FriendLine, LineError, LineSetup};
use crate::jobs::{Job, Wake};

pub const AVAILABLE: bool = false;

pub fn random_key() -> Result<KeyBytes, LineError> {
    Err(LineError::NotBuilt)
}

pub fn open(_: LineSetup, wake: Wake) -> FriendLine {
    FriendLine { job: Job::start(wake, |_, _| Err(LineError::NotBuilt)), post: Arc::new(drop) }
}
