//! The Mølle engine: an alpha-beta search, a small learned evaluation, endgame tables, and the
//! solution of the whole game.

mod cpu;
mod engine;
pub mod features;
mod geometry;
mod hash;
mod helpers;
mod history;
pub mod keys;
mod line;
mod lookup;
mod memory;
pub mod network;
mod order;
mod perfect;
mod root;
mod score;
mod search;
pub mod solution;
mod style;
pub mod symmetry;
mod tables;
mod values;

pub use cpu::Cpu;
pub use engine::MillEngine;
pub use lookup::Lookup;
pub use style::Style;
pub use tables::{Damage, DistanceTable, Endgame, TableError, TableTotals, Tables, decode_table};
