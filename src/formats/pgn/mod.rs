//! PGN, and the records that are like it: PlayOK's, and lists of moves as people write them.
//!
//! Reading goes from `words` through `lexer` and `record` to `replay`, which plays the moves.

mod escape;
mod lexer;
mod numbering;
mod read;
mod record;
mod replay;
mod tags;
mod variants;
mod words;
mod write;

pub(super) use read::read;
pub use write::to_pgn;
