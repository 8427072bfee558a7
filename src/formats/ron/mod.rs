//! Our own file: a start position and flat lists of moves. `docs/file-format.md` describes it.

mod read;
mod schema;
mod write;

pub(super) use read::{is_ron, read};
pub use write::to_ron;
