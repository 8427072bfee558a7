//! A match under way: who is to move, what has been offered, and whether it is saved.
//!
//! Nothing here knows the window or reads a clock. The time is an argument, counted from any moment
//! that the caller likes.

mod clock;
mod distant;
mod document;
mod friend;
pub mod mail;
pub mod opening;
mod play;
mod request;
mod timing;
mod turn;
mod workers;

pub use document::{Document, FileEvent, FileRequest};
pub use friend::{Connection, Friend, Network, Signal};
pub use play::Live;
pub use request::{Event, Pace, Request};
pub use workers::Workers;
