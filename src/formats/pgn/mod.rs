//! PGN, and the records that are like it: PlayOK's, and lists of moves as people write them.
//!
//! Reading goes from `words` through `lexer` and `split` to a `record`. Then `import` finds the
//! rules under which `replay` can play its moves.

mod clock;
mod ending;
mod escape;
mod import;
mod lexer;
mod numbering;
mod read;
mod record;
mod replay;
mod split;
mod tags;
mod variants;
mod words;
mod write;

pub(super) use read::read;
pub use write::to_pgn;
