//! Obridjie, the relay-sowing mancala of the Ijaw, and its relatives Whyo and J'erin.

mod decided;
mod event;
mod notation;
mod pit;
mod position;
mod sowing;
mod sowing_rules;

pub use decided::Decided;
pub use event::{Event, SweepCause};
pub use pit::Pit;
pub use position::{Position, SEEDS, Setup};
pub use sowing_rules::SowingRules;
