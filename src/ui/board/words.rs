//! What is on a board and what happens there, in words.

use super::Board;
use crate::rules::Side;
use crate::ui::text::words::t;

impl Board {
    /// What is happening, unless the board is at rest.
    pub fn caption(&self) -> Option<String> {
        self.playhead.beat().map(|(beat, _)| self.view.caption(beat, &self.names))
    }

    /// What there is to add to the caption.
    pub fn caption_note(&self) -> Option<String> {
        let (beat, _) = self.playhead.beat()?;
        self.view.caption_note(beat, &self.names)
    }

    /// What the last lap of the last move took, if that had several.
    pub fn last_lap(&self) -> Option<String> {
        self.view.last_lap(&self.names)
    }

    /// The last move in words, if there is one.
    pub fn summary(&self) -> Option<String> {
        self.mover.map(|_| self.view.summary(&self.names))
    }

    /// What the player to move has to do now.
    pub fn prompt(&self) -> String {
        self.turn.map(|side| self.view.prompt(&self.names[side])).unwrap_or_default()
    }

    /// The summary, for a player who asks for it.
    pub fn last_move(&self) -> String {
        self.summary().unwrap_or_else(|| t!("say-no-move"))
    }

    /// The whole position, a line for each side.
    pub fn reading(&self) -> String {
        Side::BOTH.map(|side| self.view.reading(side, self.playhead.stop())).join("\n")
    }
}
