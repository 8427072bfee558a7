//! The line itself, over iroh: encrypted QUIC that finds its way through routers or by a relay.

mod endpoint;
mod exchange;
mod talk;

use std::sync::Arc;

use tokio::sync::watch;

use super::line::{Line, Setup, Trouble};
use super::terms::Key;
use crate::jobs::{Job, Wake};

/// Whether this program can play a distant friend.
pub const AVAILABLE: bool = true;

pub fn random_key() -> Result<Key, Trouble> {
    Ok(Key(iroh::SecretKey::generate().to_bytes()))
}

/// Opens the sockets, on a thread of the line's own.
pub fn open(setup: Setup, wake: Wake) -> Line {
    let (sender, outbox) = watch::channel(None);
    let job = Job::start(wake, move |_, tell| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| Trouble::System(error.to_string()))?;
        let end = runtime.block_on(exchange::run(setup, outbox, tell));
        runtime.shutdown_background();
        end
    });
    Line { job, post: Arc::new(move |report| _ = sender.send_replace(Some(report))) }
}
