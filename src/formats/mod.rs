//! A match to and from text: RON, PGN and others' records. Pure: no files, clock or threads.

mod error;
mod fen;
mod limits;
mod pasted;
mod pgn;
mod ron;
mod text;

use crate::game::Match;

pub use self::ron::to_ron;
pub(crate) use error::excerpt;
pub use error::{BadMove, Cause, ReadError};
pub use limits::Limit;
pub use pasted::read_position;
pub use pgn::to_pgn;
pub use text::decode;

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Imported {
    pub game: Match,
    /// Whether this is a Mølle record that named no preset, so that its moves chose one.
    pub guessed_preset: bool,
}

/// Reads every game in a file of any format. The list is never empty, and a broken game in it
/// hides no other.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let text = text::with_line_feeds(decode(bytes)?);
    if self::ron::is_ron(&text) {
        return Ok(vec![Ok(Imported { game: self::ron::read(&text)?, guessed_preset: false })]);
    }
    pgn::read(&text::without_colours(&text))
}
