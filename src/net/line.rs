//! The line to a friend, as the rest of the program sees it: its set-up, its events and its errors.

use std::sync::Arc;

use thiserror::Error;

use super::address::Address;
use super::contact::Contact;
use super::duel::Violation;
use super::message::DuelReport;
use super::terms::Name;
use crate::jobs::Job;
use crate::store::Relay;

/// Which computers a line may contact, whatever the settings and the friend say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    /// Only this computer, with no relay and no name service: for tests and benchmarks.
    Loopback,
}

pub struct LineSetup {
    pub contact: Contact,
    /// The player's setting. The relay that the invitation named is in `contact`.
    pub relay: Relay,
    pub reach: Reach,
}

/// Whether this end of the line can be called through a relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerStatus {
    /// The player or the invitation asks for none.
    Unused,
    /// None has answered yet, or the connection to it is lost.
    NoAnswer,
    Connected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEvent {
    /// Where this end can be called. It is sent again whenever that changes.
    Listening {
        address: Address,
        port: u16,
        server: ServerStatus,
    },
    /// The friend has sent a valid hello.
    Met(Address, Name),
    /// The friend is connected, directly or through a relay. It is sent again when that changes.
    Connected {
        relayed: bool,
    },
    Heard(DuelReport),
    /// The connection is lost. The line calls again by itself.
    Dropped,
    /// A call went unanswered. The line goes on calling.
    Unanswered,
}

/// Why a line has given up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LineError {
    #[error("the friend has another version of Sowmill")]
    Version,
    #[error("the host does not know this invitation")]
    Wrong,
    #[error("somebody else has accepted the invitation")]
    Taken,
    #[error(transparent)]
    Breach(#[from] Violation),
    #[error("this is not the address of a connection server: {0}")]
    Relay(String),
    #[error("{0}")]
    System(String),
    #[error("this Sowmill was built without online play")]
    NotBuilt,
}

/// Sends a report, from any thread. The newest report is sent again on every new connection.
pub type ReportSender = Arc<dyn Fn(DuelReport) + Send + Sync>;

/// An open line. It listens and calls until the last [`ReportSender`] is dropped, and then hangs up.
pub struct FriendLine {
    pub job: Job<Result<(), LineError>, LineEvent>,
    pub post: ReportSender,
}

impl FriendLine {
    /// Hangs up, and waits a second at most so that the friend is told.
    pub fn close(self) {
        drop(self.post);
        let _ = self.job.wait();
    }
}
