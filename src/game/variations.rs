//! The analysis around a match: adding, ordering and deleting variations.

use super::{Match, NodeId};
use crate::rules::{Move, MoveError};

/// For the program's own files and screens.
#[doc(hidden)]
impl Match {
    /// Tries a move as analysis, and leaves the match as played alone.
    pub fn add_variation(&mut self, from: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        self.tree.add(from, mv)
    }

    /// The nearest move on the way to `id` that can go up among its siblings, and its new place.
    /// The move that was played always stays first.
    fn promotion(&self, id: NodeId) -> Option<(NodeId, usize)> {
        self.tree.ancestors(id).take_while(|&id| !self.is_on_line(id)).find_map(|id| {
            let siblings = &self.tree[self.tree[id].parent?].children;
            let top = usize::from(self.is_on_line(*siblings.first()?));
            // A deleted move is among no siblings, and must stay so.
            (siblings.iter().position(|&sibling| sibling == id)? > top).then_some((id, top))
        })
    }

    pub fn can_promote(&self, id: NodeId) -> bool {
        self.promotion(id).is_some()
    }

    /// Puts the variation that holds `id` ahead of the others that branch where it does.
    pub fn promote(&mut self, id: NodeId) {
        if let Some((branch, place)) = self.promotion(id) {
            self.tree.reorder(branch, Some(place));
        }
    }

    /// Deletes a move of a variation with all that follows it. False for a move that was played.
    pub fn delete_variation(&mut self, id: NodeId) -> bool {
        let possible = !self.is_on_line(id);
        if possible {
            self.tree.reorder(id, None);
        }
        possible
    }

    /// A move's place among its siblings.
    pub fn place(&self, id: NodeId) -> Option<usize> {
        self.tree[self.tree[id].parent?].children.iter().position(|&sibling| sibling == id)
    }

    /// Puts back the variation that was deleted last.
    pub fn restore_variation(&mut self, id: NodeId, place: usize) {
        self.tree.reorder(id, Some(place));
    }
}
