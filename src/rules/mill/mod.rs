//! Mølle, or Nine Men's Morris.

mod generator;
mod grid;
mod moves;
mod notation;
mod packed;
mod point;
mod points;
mod position;
mod switch_text;
mod switches;

pub use generator::{Force, MoverView};
pub use grid::Grid;
pub use moves::Event;
pub use packed::{Move, PackedMove};
pub use point::Point;
pub use points::Points;
pub use position::{Phase, Position, Setup};
pub use switches::{Blocked, Double, MillRules, Preset, Slide, Take};
