//! Play by exact knowledge: the solution and the endgame tables say which turns keep the result,
//! and the search chooses among them.

mod chooser;
mod draw_rules;
mod known;
mod placing;
mod press;

pub use chooser::MoveChooser;
pub use known::{proved, result};
pub use press::press;
