//! Online play with one friend: the invitation, the messages, and the rules by which two copies of
//! a game stay equal. Only `quic` opens a socket, and only with the feature `online`.
//!
//! The code says "relay" for what the window calls a connection server, because iroh does.

#[cfg(not(feature = "online"))]
mod absent;
mod address;
mod contact;
mod duel;
mod invitation;
mod line;
mod message;
#[cfg(feature = "online")]
mod quic;
mod terms;

#[cfg(not(feature = "online"))]
pub use absent::{AVAILABLE, open, random_key};
pub use address::{Address, KeyBytes};
pub use contact::Contact;
pub use duel::{Duel, Ledger, Violation};
pub use invitation::{Invitation, InvitationError};
pub use line::{FriendLine, LineError, LineEvent, LineSetup, Reach, ReportSender, ServerStatus};
pub use message::{
    DuelReport, Hello, LedgerEntry, MAX_BYTES, MAX_ENTRIES, Offer, TurnOffers, VERSION,
};
#[cfg(feature = "online")]
pub use quic::{AVAILABLE, open, random_key};
pub use terms::{Name, Role, Terms};
