//! What stands for `quic` in a program that is built without the feature `online`.

use std::sync::Arc;

use super::line::{Line, Setup, Trouble};
use super::terms::Key;
use crate::jobs::{Job, Wake};

pub const AVAILABLE: bool = false;

pub fn random_key() -> Result<Key, Trouble> {
    Err(Trouble::NotBuilt)
}

pub fn open(_: Setup, wake: Wake) -> Line {
    Line { job: Job::start(wake, |_, _| Err(Trouble::NotBuilt)), post: Arc::new(drop) }
}
