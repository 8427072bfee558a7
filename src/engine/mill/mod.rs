//! The Mølle engine: an alpha-beta search, a small learned evaluation, endgame tables, and the
//! solution of the whole game.

mod engine;
pub mod features;
mod hash;
mod helpers;
mod history;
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

pub use engine::MillEngine;
pub use lookup::Lookup;
pub use style::Style;
pub use tables::{Census, Damage, Material, Table, TableError, TableRules, Tables, decode_table};
