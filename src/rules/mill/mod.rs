//! Mølle, or Nine Men's Morris.

mod moves;
mod notation;
mod point;
mod points;
mod position;

pub use moves::{Event, Move};
pub use point::Point;
pub use points::Points;
pub use position::{PIECES, Phase, Position, Preset, QUIET_LIMIT, Setup};
