//! PGN, and the records that are like it: PlayOK's, and lists of moves as people write them.
//!
//! Reading goes from `words` through `lexer` and `record` to `replay`, which plays the moves.

mod escape;
mod lexer;
mod numbering;
mod record;
mod replay;
mod tags;
mod variants;
mod words;
mod write;

use super::{Cause, Imported, Limit, ReadError};

pub use write::to_pgn;

/// Every game in a text whose lines end in line feeds.
pub(super) fn read(text: &str) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let mut games = Vec::new();
    for mut record in record::split(text)? {
        numbering::unfold_columns(&mut record.items);
        replay::games(record, &mut games);
        Limit::Games.check(games.len())?;
    }
    if games.is_empty() { Err(Cause::NotAGame.into()) } else { Ok(games) }
}
