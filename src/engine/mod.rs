//! The computer: search, endgame tables, levels, review and puzzles.

mod dispatch;
mod job;
pub mod mill;
pub mod obridjie;
pub mod puzzles;
pub mod review;
mod search;
mod value;

pub use dispatch::Engine;
pub use job::Job;
pub use search::{Budget, GameEngine, Info, Limit, Stop};
pub use value::Value;
