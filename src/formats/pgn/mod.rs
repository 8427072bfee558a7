//! PGN: tag pairs, then moves with `{comments}` and `(variations)`, and perhaps a result.

mod grammar;
mod read;
mod tags;
mod write;

pub(super) use grammar::is_pgn;
pub(super) use read::read;
pub use write::to_pgn;
