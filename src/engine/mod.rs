//! The computer: search, endgame tables, levels, review and puzzles.

pub mod causes;
mod dispatch;
pub mod forcing;
pub mod lines;
pub mod mill;
pub mod obridjie;
pub mod puzzles;
pub mod review;
mod search;
pub mod thresholds;
mod value;

pub use crate::jobs::Stop;
pub use dispatch::Engine;
pub use search::{Budget, GameEngine, Info, SearchLimit};
pub use value::{Value, Wdl};
