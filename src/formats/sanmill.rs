//! Whether Sanmill can take all of an exported game.

use std::collections::HashMap;
use std::fmt;

use crate::game::{Match, NodeId};
use crate::rules::mill::{self, Setup};
use crate::rules::{Move, Position};

/// A turn that Sanmill's standard rules do not have. Such a game is exported as `Variant "Custom"`,
/// which Sanmill reads by the rules that its user has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeyondSanmill {
    /// Counted from 1, each side's turn by itself.
    pub turn: usize,
    pub mv: Move,
}

/// The first such turn of a Mølle match, on its main line or else in a variation.
pub fn beyond_sanmill(game: &Match) -> Option<BeyondSanmill> {
    let Position::Mill(start) = game.start() else { return None };
    let (tree, rules) = (game.tree(), start.rules().relative()?.rules());
    if start.rules() == rules && tree.draw_rules() {
        return None;
    }
    let start = mill::Position::new(Setup { rules, ..start.setup() }).ok()?;
    let mut standard = Match::new(Position::Mill(start));
    let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    for id in tree.descendants(NodeId::ROOT).skip(1) {
        let (parent, mv) = tree[id].parent.zip(tree[id].mv)?;
        match standard.add_variation(twins[&parent], mv) {
            Ok(twin) => twins.insert(id, twin),
            Err(_) => return Some(BeyondSanmill { turn: tree[id].ply, mv }),
        };
    }
    None
}

impl fmt::Display for BeyondSanmill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BeyondSanmill { turn, mv } = self;
        write!(
            f,
            "Sanmill's standard rules do not allow turn {turn}, \"{mv}\"; set the same rules there \
             before you import the game"
        )
    }
}
