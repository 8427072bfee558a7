//! A match under way: who is to move, what has been offered, and what is allowed now.
//!
//! A [`Live`] is a `table` with the document and the clock, and the game on it is either `local` or
//! `remote`. Nothing here knows the window or reads a clock. The time is an argument, counted from
//! any moment that the caller likes.

mod allowed;
mod clock;
mod friend;
mod local;
mod play;
mod remote;
mod request;
mod series;
mod table;
mod workers;

pub use allowed::Ability;
pub use friend::{Connection, Friend, LineOptions, Signal};
pub use play::Live;
pub use request::{MatchEvent, Pace, Request};
pub use series::Series;
pub use workers::Workers;
