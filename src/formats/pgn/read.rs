//! From a text to its games.

use super::{import, numbering, split};
use crate::formats::{Cause, Imported, Limit, ReadError};

/// Every game in a text whose lines end in line feeds.
pub fn read(text: &str) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let mut games = Vec::new();
    for mut record in split::split(text)? {
        numbering::unfold_columns(&mut record.items);
        import::games(record, &mut games);
        Limit::Games.check(games.len())?;
    }
    if games.is_empty() { Err(Cause::NotAGame.into()) } else { Ok(games) }
}
