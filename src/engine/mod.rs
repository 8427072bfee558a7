//! The computer: search, endgame tables, levels, review and puzzles.

pub mod mill;
mod search;
mod value;

pub use search::{Budget, GameEngine, Info, Limit, Stop};
pub use value::Value;
