//! What is kept with a move besides the move itself.

use super::{Drawing, Ending};

/// What somebody wrote or drew after a move, or at the root about the match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// Any text.
    pub comment: String,
    /// A numeric annotation glyph as in PGN: 1 is `!`, 2 is `?`.
    pub glyph: Option<u8>,
    /// The arrows and rings on the position after the move.
    pub drawings: Vec<Drawing>,
    /// How the match ended here before that was undone and play went another way.
    pub former_ending: Option<Ending>,
}

impl Note {
    /// Adds what another note says that this one does not.
    pub(super) fn absorb(&mut self, other: &Note) {
        self.glyph = self.glyph.or(other.glyph);
        self.former_ending = self.former_ending.or(other.former_ending);
        for drawing in &other.drawings {
            if !self.drawings.contains(drawing) {
                self.drawings.push(*drawing);
            }
        }
        if other.comment.contains(&self.comment) {
            self.comment.clone_from(&other.comment);
        } else if !self.comment.contains(&other.comment) {
            self.comment += &format!("\n{}", other.comment);
        }
    }
}
