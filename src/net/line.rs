//! A line as its user sees it: what it needs, what it tells, and how it can fail.

use std::sync::Arc;

use thiserror::Error;

use super::contact::Contact;
use super::duel::Breach;
use super::message::Report;
use super::terms::{Address, Name};
use crate::jobs::Job;
use crate::store::Relay;

/// How far a line may go, whatever the settings and the friend say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    /// Only to this computer, with no relay and no name service: for tests and benchmarks.
    Loopback,
}

pub struct Setup {
    pub contact: Contact,
    /// The player's setting. The game's own relay is in `contact`.
    pub relay: Relay,
    pub reach: Reach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Where this end is found, and whether a relay is among the ways.
    Listening {
        address: Address,
        port: u16,
        relayed: bool,
    },
    /// The friend has said hello.
    Met(Address, Name),
    Connected {
        relayed: bool,
    },
    Heard(Report),
    Dropped,
    /// A call went unanswered. The line goes on calling.
    Unanswered,
}

/// Why a line has given up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Trouble {
    #[error("the friend has another version of Sowmill")]
    Version,
    #[error("the host does not know this invitation")]
    Wrong,
    #[error("somebody else has accepted the invitation")]
    Taken,
    #[error(transparent)]
    Breach(#[from] Breach),
    #[error("this is not the address of a relay: {0}")]
    Relay(String),
    #[error("{0}")]
    System(String),
    #[error("this Sowmill was built without online play")]
    NotBuilt,
}

/// Sends a report, from any thread. The newest is sent again whenever the friend is found.
pub type Post = Arc<dyn Fn(Report) + Send + Sync>;

/// It listens and calls until the last [`Post`] is dropped, and then hangs up.
pub struct Line {
    pub job: Job<Result<(), Trouble>, News>,
    pub post: Post,
}

impl Line {
    /// Hangs up and waits for that, a second at most, so that the friend hears of it.
    pub fn close(self) {
        drop(self.post);
        let _ = self.job.wait();
    }
}
