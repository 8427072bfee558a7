//! A text of any format: the one place where the format is picked.

use std::str::FromStr;

use super::text::{self, decode};
use super::transcript::Transcript;
use super::{Cause, Imported, ReadError, movelist, pgn, ron};
use crate::game::Match;

/// Reads every game in a file of any format. The list is never empty, and a broken game in it
/// hides no other.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let text = text::with_line_feeds(decode(bytes)?);
    if ron::is_ron(&text) {
        return Ok(vec![Ok(ron::read(&text)?.into())]);
    }
    if is_ludii_trial(&text) {
        return Err(Cause::Ludii.into());
    }
    // A copy from a terminal brings colour codes with it.
    let text = anstream::adapter::strip_str(&text).to_string();
    let transcripts = if pgn::is_pgn(&text) { pgn::read(&text)? } else { movelist::read(&text)? };
    if transcripts.is_empty() {
        return Err(Cause::NotAGame.into());
    }
    Ok(transcripts.into_iter().map(Transcript::import).collect())
}

/// Ludii's moves are numbers of its own, and differ from one description of a game to the next.
fn is_ludii_trial(text: &str) -> bool {
    let marks = ["Move=[Move:", "RNG internal state=", "START GAME OPTIONS"];
    let mut top = text.trim_start().lines().take(4).map(str::trim_start);
    !text.starts_with('[') && top.any(|line| marks.iter().any(|mark| line.starts_with(mark)))
}

/// Whether a file is in Sowmill's own format, sound or not.
pub fn is_own_format(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| ron::is_ron(&text::with_line_feeds(text)))
}

/// The first game in a file of any format.
pub fn read_first(bytes: &[u8]) -> Result<Match, ReadError> {
    Ok(read(bytes)?.swap_remove(0)?.game)
}

impl FromStr for Match {
    type Err = ReadError;

    /// Reads what [`load`](crate::load) does: a saved game, PGN or a list of moves. Of several
    /// games it gives the first.
    ///
    /// ```
    /// let game: sowmill::Match = "1. d6 f4 2. d2".parse()?;
    /// assert_eq!(game.moves().count(), 3);
    /// # Ok::<(), sowmill::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is past a limit, or does not begin with a legal game.
    fn from_str(text: &str) -> Result<Match, ReadError> {
        read_first(text.as_bytes())
    }
}

impl Match {
    /// The whole match in Sowmill's own format, the text of a `.ron` file.
    ///
    /// ```
    /// use sowmill::Match;
    ///
    /// let game: Match = "1. D e".parse()?;
    /// assert_eq!(game.to_ron().parse::<Match>()?.position(), game.position());
    /// # Ok::<(), sowmill::ReadError>(())
    /// ```
    pub fn to_ron(&self) -> String {
        ron::to_ron(self)
    }

    /// The match as PGN. Moves that were undone become a variation.
    ///
    /// ```
    /// let game: sowmill::Match = "d6 f4 d2".parse()?;
    /// assert!(game.to_pgn().contains("1. d6 f4 2. d2 *"));
    /// # Ok::<(), sowmill::ReadError>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        pgn::to_pgn(self)
    }
}
