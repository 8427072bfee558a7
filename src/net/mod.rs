//! A line to one distant player: the invitation, the messages, and the rules by which two copies of
//! a game stay equal. Only `quic` opens a socket, and only with the feature `online`.

#[cfg(not(feature = "online"))]
mod absent;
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
pub use contact::Contact;
pub use duel::{Breach, Duel, Ledger};
pub use invitation::{Invitation, InvitationError};
pub use line::{Line, News, Post, Reach, Setup, Trouble};
pub use message::{Entry, Hello, MOST_BYTES, MOST_ENTRIES, Report, Stance, VERSION, Wish};
#[cfg(feature = "online")]
pub use quic::{AVAILABLE, open, random_key};
pub use terms::{Address, Key, Name, Role, Terms};
