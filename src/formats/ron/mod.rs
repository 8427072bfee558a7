//! Our own file: a start position and flat lists of moves. `docs/file-format.md` describes it.

mod read;
mod schema;
mod write;

pub(super) use read::{is_ron, read};
pub use write::to_ron;

/// The format version that this program writes, and the newest that it reads.
const VERSION: u64 = 1;

/// How the first line of a file begins.
const HEADING: &str = "// A Sowmill game";
