//! The line itself, over iroh: encrypted QUIC that goes directly where it can, and else by a relay.
//!
//! `endpoint` opens the sockets with the network settings from `system`, `connector` finds and
//! admits the friend, and `channel` carries the messages of one connection.

mod channel;
mod connector;
mod endpoint;
mod system;

use std::sync::Arc;

use tokio::sync::watch;

use super::address::KeyBytes;
use super::line::{FriendLine, LineError, LineSetup};
use crate::jobs::{Job, Wake};

/// Whether this program was built with online play.
pub const AVAILABLE: bool = true;

pub fn random_key() -> Result<KeyBytes, LineError> {
    Ok(KeyBytes(iroh::SecretKey::generate().to_bytes()))
}

/// Opens the sockets, and runs the line on a thread of its own.
pub fn open(setup: LineSetup, wake: Wake) -> FriendLine {
    let (sender, outbox) = watch::channel(None);
    let job = Job::start(wake, move |_, emit| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| LineError::System(error.to_string()))?;
        let result = runtime.block_on(connector::run(setup, outbox, emit));
        runtime.shutdown_background();
        result
    });
    let post = Arc::new(move |report| {
        sender.send_replace(Some(report));
    });
    FriendLine { job, post }
}
