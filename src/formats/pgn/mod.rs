//! PGN, and the records that are like it: PlayOK's, and lists of moves as people write them.
//!
//! Reading goes from `lines` and `words` through `lexer`, `split` and `draft` to a `record`. Then
//! `import` finds the rules under which `replay` can play its moves.

mod census;
mod clock;
mod context;
mod diagram;
mod draft;
mod ending;
mod escape;
mod import;
mod lexer;
mod lines;
mod numbering;
mod position;
mod read;
mod record;
mod replay;
mod rows;
mod split;
mod tags;
mod token;
mod variants;
mod words;
mod write;

pub(super) use read::read;
pub use write::to_pgn;
