//! Where a replay stands, and how it steps.

use crate::game::{Match, NodeId};
use crate::ui::board::{Board, Grain};

pub struct Cursor {
    pub at: NodeId,
    /// The line through `at`, from the root to its end.
    pub path: Vec<NodeId>,
}

impl Cursor {
    pub fn new(game: &Match, at: NodeId) -> Cursor {
        let mut path = game.played().to_vec();
        if path.get(game.tree()[at].ply) != Some(&at) {
            path = game.tree().ancestors(at).skip(1).collect();
            path.reverse();
            path.extend(game.tree().main_line(at));
        }
        Cursor { at, path }
    }

    /// The turns from the root to here.
    pub fn ply(&self, game: &Match) -> usize {
        game.tree()[self.at].ply
    }

    pub fn can_step_on(&self, game: &Match, board: &Board) -> bool {
        self.path.len() > self.ply(game) + 1 || !board.is_at_rest()
    }

    /// Jumps along the line.
    pub fn seek(&mut self, game: &Match, board: &mut Board, ply: usize) {
        self.at = self.path[ply.min(self.path.len() - 1)];
        board.set_node(game.tree(), self.at);
    }

    /// False at the end of the line.
    pub fn step_on(&mut self, game: &Match, board: &mut Board, grain: Grain) -> bool {
        if board.playhead().step_on(grain) {
            return true;
        }
        let Some(&next) = self.path.get(self.ply(game) + 1) else { return false };
        self.at = next;
        board.tell_node(game.tree(), next);
        board.playhead().jump(0);
        board.playhead().step_on(grain)
    }

    pub fn step_back(&mut self, game: &Match, board: &mut Board, grain: Grain) {
        if !board.playhead().step_back(grain) {
            self.seek(game, board, self.ply(game).saturating_sub(1));
        }
    }
}
