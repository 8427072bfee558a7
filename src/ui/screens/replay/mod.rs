//! Replaying a match: stepping, review, analysis, variations and comments.

mod analysis;
mod clocks;
mod controls;
mod cursor;
mod graph;
mod keep;
pub mod moves;
mod panel;
mod practice;
mod review;
mod rows;
mod screen;
mod state;

pub use self::state::Replay;
