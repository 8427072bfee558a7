//! The analysis around a match: adding, ordering and deleting variations.
//!
//! In a game, none of this changes the moves that were played. A study has no such moves: its main
//! line is whichever line comes first.

use super::{Kind, Match, NodeId};
use crate::rules::{Move, MoveError};

/// For the program's own files and screens.
#[doc(hidden)]
impl Match {
    /// Tries a move as analysis, and gives the node after it.
    pub fn add_variation(&mut self, from: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        let added = self.tree.add(from, mv)?;
        self.update_study_line();
        Ok(added)
    }

    /// Whether a node must stay where it is: the start, or a move that was played in a game.
    pub fn is_fixed(&self, id: NodeId) -> bool {
        match self.kind() {
            Kind::Game => self.is_on_line(id),
            Kind::Study => id == NodeId::ROOT,
        }
    }

    pub fn can_delete(&self, id: NodeId) -> bool {
        !self.is_fixed(id)
    }

    /// The nearest move on the way to `id` that can go up among its siblings, and its new place.
    fn promotion(&self, id: NodeId) -> Option<(NodeId, usize)> {
        for id in self.tree.ancestors(id).take_while(|&id| !self.is_on_line(id)) {
            // A deleted move has no place, and must not come back by being promoted.
            let place = self.place(id)?;
            let first_sibling = self.tree[self.tree[id].parent?].children[0];
            let best_place = if self.is_fixed(first_sibling) { 1 } else { 0 };
            if place > best_place {
                return Some((id, best_place));
            }
        }
        None
    }

    pub fn can_promote(&self, id: NodeId) -> bool {
        self.promotion(id).is_some()
    }

    /// Puts the variation that holds `id` ahead of the others that branch where it does.
    pub fn promote(&mut self, id: NodeId) {
        if let Some((branch, place)) = self.promotion(id) {
            self.tree.put_at(branch, place);
            self.update_study_line();
        }
    }

    /// Deletes a move with all that follows it. False if the move [is fixed](Match::is_fixed).
    pub fn delete_variation(&mut self, id: NodeId) -> bool {
        if self.is_fixed(id) {
            return false;
        }
        self.tree.detach(id);
        self.update_study_line();
        true
    }

    /// The game as it stands, with its comments, but without variations or undone moves.
    pub fn without_variations(&self) -> Match {
        let mut game = self.clone();
        game.drop_undone();
        for id in game.played().to_vec() {
            for child in game.tree[id].children.clone() {
                game.delete_variation(child);
            }
        }
        game
    }

    /// A move's place among its siblings.
    pub fn place(&self, id: NodeId) -> Option<usize> {
        self.tree[self.tree[id].parent?].children.iter().position(|&sibling| sibling == id)
    }

    /// Puts back the variation that was deleted last.
    pub fn restore_variation(&mut self, id: NodeId, place: usize) {
        self.tree.put_at(id, place);
        self.update_study_line();
    }
}
