//! A match: who plays, the moves and variations, repetition, the clocks, and how it ended.

mod clocks;
mod compare;
mod date;
mod history;
mod player;
mod record;
mod time_control;
mod tree;
mod variations;

pub use date::Date;
pub use history::History;
pub use player::{Level, LevelError, Player};
pub use record::{Details, Ending, Match};
pub use time_control::TimeControl;
pub use tree::{Node, NodeId, Note, Tree};
