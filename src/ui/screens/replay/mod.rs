//! Replaying a game or working on a study: stepping, review, analysis, variations and comments.

mod analysis;
mod clocks;
mod editing;
mod explorer;
mod graph;
mod keep;
pub mod moves;
mod panel;
mod review;
mod rows;
mod screen;
mod state;
mod status;
mod temporary;

pub use self::state::Replay;
