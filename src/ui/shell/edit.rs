//! The changes that a screen can ask for in the open record, other than playing it.

use crate::game::{Match, NodeId, Note};
use crate::rules::Move;

#[derive(Clone)]
pub enum RecordEdit {
    /// Adds a move as a variation, unless it is there already.
    AddMove {
        from: NodeId,
        mv: Move,
    },
    /// Moves the variation that holds this node ahead of its siblings.
    Promote(NodeId),
    /// Deletes a move and all that follows it.
    Delete(NodeId),
    /// Puts a deleted move back at this place among its siblings.
    Restore {
        node: NodeId,
        place: usize,
    },
    SetNote {
        node: NodeId,
        note: Note,
    },
    SetTitle(String),
    SetTag {
        name: &'static str,
        value: String,
    },
}

impl RecordEdit {
    pub fn apply(self, game: &mut Match) {
        match self {
            // A move that the rules refuse changes nothing.
            RecordEdit::AddMove { from, mv } => _ = game.add_variation(from, mv),
            RecordEdit::Promote(node) => game.promote(node),
            RecordEdit::Delete(node) => _ = game.delete_variation(node),
            RecordEdit::Restore { node, place } => game.restore_variation(node, place),
            RecordEdit::SetNote { node, note } => *game.note_mut(node) = note,
            RecordEdit::SetTag { name, value } => game.details_mut().set_tag(name, &value),
            RecordEdit::SetTitle(title) => game.set_title(title),
        }
    }
}
