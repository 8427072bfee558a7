//! The Mølle engine: an alpha-beta search, a small learned evaluation, and endgame tables.

mod board;
mod engine;
pub mod features;
mod hash;
pub mod network;
mod order;
mod root;
mod score;
mod search;
mod style;
pub mod symmetry;
mod tables;

pub use board::Board;
pub use engine::MillEngine;
pub use style::Style;
pub use tables::{Census, Damage, Ending, Table, TableError, Tables, decode_table};
