//! The moves of a match and all its variations, in a flat vector. Nothing here recurses.

use std::collections::HashMap;
use std::time::Duration;

use super::{History, Note};
use crate::rules::{Move, MoveError, Outcome, Position, Reason};

/// Names a node of one [`Tree`] for as long as the tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(usize);

impl NodeId {
    /// The start position.
    pub const ROOT: NodeId = NodeId(0);
}

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    /// `None` at the root.
    pub parent: Option<NodeId>,
    /// `None` at the root.
    pub mv: Option<Move>,
    /// The position after the move.
    pub position: Position,
    /// The ending that the rules give here.
    pub outcome: Option<Outcome>,
    /// The turns since the root.
    pub ply: usize,
    /// How often the position has occurred on the way here, this time included.
    pub occurrence: u32,
    /// The moves tried from here, the main one first.
    pub children: Vec<NodeId>,
    /// What was written about the move.
    pub note: Note,
    /// The time that the mover had left after it, if that is known.
    pub clock: Option<Duration>,
}

/// Legal moves from one start position.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A removed node stays here, unreachable, so that no [`NodeId`] ever changes its meaning.
    nodes: Vec<Node>,
    draw_rules: bool,
    /// The way to the node last extended, and how often it meets each position. Keeping it makes
    /// the repetition count cost the same for every move of a match, however long.
    trail: Vec<NodeId>,
    seen: HashMap<Position, u32>,
}

impl Tree {
    pub(super) fn new(start: Position, draw_rules: bool) -> Tree {
        let root = Node {
            parent: None,
            mv: None,
            position: start,
            outcome: start.outcome().or_else(|| by_draw_rules(&start, 1, draw_rules)),
            ply: 0,
            occurrence: 1,
            children: Vec::new(),
            note: Note::default(),
            clock: None,
        };
        let seen = HashMap::from([(start.identity(), 1)]);
        Tree { nodes: vec![root], draw_rules, trail: vec![NodeId::ROOT], seen }
    }

    /// Whether `repetition` and `no-capture` end a line.
    pub fn draw_rules(&self) -> bool {
        self.draw_rules
    }

    /// The node after `mv`, if that has been tried from `from`.
    pub fn child(&self, from: NodeId, mv: Move) -> Option<NodeId> {
        self[from].children.iter().copied().find(|&child| self[child].mv == Some(mv))
    }

    /// `from`, its parent, and so on up to the root.
    pub fn ancestors(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&id| self[id].parent)
    }

    /// `from`, its main move, and so on to the end of that line.
    pub fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&id| self[id].children.first().copied())
    }

    /// `from` and all that follows it, depth first, main moves first.
    pub fn descendants(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mut stack = vec![from];
        std::iter::from_fn(move || {
            let id = stack.pop()?;
            stack.extend(self[id].children.iter().rev());
            Some(id)
        })
    }

    /// The position at a node, with its past.
    pub fn history(&self, at: NodeId) -> History {
        let mut earlier: Vec<Position> =
            self.ancestors(at).skip(1).map(|id| self[id].position).collect();
        earlier.reverse();
        History { position: self[at].position, earlier, draw_rules: self.draw_rules }
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }

    /// The node after `mv`, added behind the other moves from `from` unless it is among them.
    pub(super) fn add(&mut self, from: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        if let Some(known) = self.child(from, mv) {
            return Ok(known);
        }
        if self[from].outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        let (position, outcome) = self[from].position.play(mv)?;
        self.walk_to(from);
        let occurrence = self.seen.get(&position.identity()).map_or(1, |count| count + 1);
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node {
            parent: Some(from),
            mv: Some(mv),
            position,
            outcome: outcome.or_else(|| by_draw_rules(&position, occurrence, self.draw_rules)),
            ply: self[from].ply + 1,
            occurrence,
            children: Vec::new(),
            note: Note::default(),
            clock: None,
        });
        self.nodes[from.0].children.push(id);
        Ok(id)
    }

    /// Takes a node, and so all that follows it, out of the tree.
    pub(super) fn detach(&mut self, id: NodeId) {
        if let Some(parent) = self[id].parent {
            self.nodes[parent.0].children.retain(|&sibling| sibling != id);
        }
    }

    /// Puts a node at `place` among its siblings, even if it was detached.
    pub(super) fn put_at(&mut self, id: NodeId, place: usize) {
        self.detach(id);
        if let Some(parent) = self[id].parent {
            let siblings = &mut self.nodes[parent.0].children;
            siblings.insert(place.min(siblings.len()), id);
        }
    }

    /// Makes `trail` lead to `target`, and keeps `seen` in step.
    fn walk_to(&mut self, target: NodeId) {
        let missing: Vec<NodeId> = self
            .ancestors(target)
            .take_while(|id| self.trail.get(self[*id].ply) != Some(id))
            .collect();
        for id in self.trail.drain(self.nodes[target.0].ply + 1 - missing.len()..) {
            self.seen.entry(self.nodes[id.0].position.identity()).and_modify(|count| *count -= 1);
        }
        for id in missing.into_iter().rev() {
            *self.seen.entry(self.nodes[id.0].position.identity()).or_default() += 1;
            self.trail.push(id);
        }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

/// The ending by `repetition` or `no-capture`, in a match that has those rules.
fn by_draw_rules(position: &Position, occurrence: u32, draw_rules: bool) -> Option<Outcome> {
    if !draw_rules {
        return None;
    }
    let reason = if occurrence >= 3 {
        Reason::Repetition
    } else if position.is_quiet_too_long() {
        Reason::NoCapture
    } else {
        return None;
    };
    Some(Outcome { winner: position.leader(), reason })
}
