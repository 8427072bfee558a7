//! Practice: exercises from the player's own mistakes, rated puzzles, endings, the coach, the
//! explorer and worksheets. Nothing here reads the clock: the date is an argument.

pub mod attempt;
pub mod choice;
pub mod coach;
pub mod deal;
pub mod ending;
pub mod exercise;
pub mod explorer;
pub mod harvest;
mod journal;
pub mod judge;
pub mod mirror;
pub mod own_games;
pub mod played;
pub mod progress;
pub mod progress_file;
pub mod rating;
pub mod schedule;
pub mod task;
mod trainer;
pub mod worksheet;

pub use trainer::{Trainer, TrainerEvent};
