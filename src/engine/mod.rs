//! The computer: search, endgame tables, levels, review and puzzles.

mod search;
mod value;

pub use search::{Budget, GameEngine, Info, Limit, Stop};
pub use value::Value;
