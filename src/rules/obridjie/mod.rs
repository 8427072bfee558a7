//! Obridjie, the relay-sowing mancala of the Ijaw.

mod decided;
mod notation;
mod pit;
mod position;
mod sowing;

pub use decided::Decided;
pub use pit::Pit;
pub use position::{Position, SEEDS, Setup};
pub use sowing::Event;
