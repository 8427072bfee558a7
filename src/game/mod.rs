//! A match: who plays, the moves and variations, repetition, and how it ended.

mod compare;
mod date;
mod history;
mod player;
mod record;
mod tree;

pub use date::Date;
pub use history::History;
pub use player::{Level, LevelError, Player};
pub use record::{Details, Ending, Match};
pub use tree::{Node, NodeId, Note, Tree};
