//! The variation that "Show me" or "Why not?" brings up. It lives in a copy of the record, so
//! nothing is saved unless the player keeps it.

use std::rc::Rc;

use crate::game::{Match, NodeId};
use crate::rules::Move;
use crate::ui::screens::line::{Idea, IdeaLine};
use crate::ui::shell::edit::RecordEdit;
use crate::ui::shell::env::Env;

/// Where "Back" leads from a temporary variation.
#[derive(Clone, Copy)]
pub enum WayBack {
    Node(NodeId),
    /// The playing screen, from which a hint was asked about.
    Game,
}

pub struct TemporaryVariation {
    /// The record with the variation in it. It is shared only while a frame is being drawn.
    pub game: Rc<Match>,
    pub line: IdeaLine,
    /// The node where the variation branches off, and then one for each move of the line.
    pub nodes: Vec<NodeId>,
    /// The nodes that the record lacks, those of moves that the player has tried included.
    pub added: Vec<NodeId>,
    pub way_back: WayBack,
}

impl TemporaryVariation {
    pub fn new(record: &Match, from: NodeId, idea: Idea, way_back: WayBack, env: &Env) -> Self {
        TemporaryVariation {
            game: Rc::new(record.clone()),
            line: IdeaLine::search(idea, record.tree().history(from), env),
            nodes: vec![from],
            added: Vec::new(),
            way_back,
        }
    }

    pub fn first_node(&self) -> NodeId {
        self.nodes[0]
    }

    pub fn last_node(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn contains(&self, node: NodeId) -> bool {
        self.nodes.contains(&node) || self.added.contains(&node)
    }

    /// Adds the engine's line once it has been found, and is true then.
    pub fn poll(&mut self, env: &mut Env) -> bool {
        if !self.line.poll(env) {
            return false;
        }
        for mv in self.line.moves() {
            // A draw rule can end the game before the line does.
            let Some(node) = self.add_move(self.last_node(), mv) else { break };
            self.nodes.push(node);
        }
        true
    }

    /// The node after a move, or `None` if the rules refuse it.
    pub fn add_move(&mut self, from: NodeId, mv: Move) -> Option<NodeId> {
        if let Some(known) = self.game.tree().child(from, mv) {
            return Some(known);
        }
        let node = Rc::make_mut(&mut self.game).add_variation(from, mv).ok()?;
        self.added.push(node);
        Some(node)
    }

    /// The edits that keep the variation. They repeat what was done to the copy in the same
    /// order, so each node gets the same id in the record.
    pub fn edits(&self) -> Vec<RecordEdit> {
        let edit = |&id: &NodeId| {
            let node = &self.game.tree()[id];
            Some(RecordEdit::AddMove { from: node.parent?, mv: node.mv? })
        };
        self.added.iter().filter_map(edit).collect()
    }
}
