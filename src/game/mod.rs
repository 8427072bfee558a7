//! A match: who plays, the moves and variations, repetition, the clocks, and how it ended.

mod clocks;
mod compare;
mod date;
mod drawing;
mod ending;
mod history;
mod note;
mod player;
mod record;
mod time_control;
mod tree;
mod variations;

pub use date::Date;
pub use drawing::{Anchor, Drawing, Ink};
pub use ending::Ending;
pub use history::History;
pub use note::Note;
pub use player::{Level, LevelError, Player};
pub use record::{Details, Kind, Match};
pub use time_control::{TimeControl, TimeControlError};
pub use tree::{Node, NodeId, Tree};
