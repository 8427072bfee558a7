//! Forced wins in Mølle, by a search that leaves out no turn. The playing engine cuts dull lines
//! short, so it can show that a move wins, but not that no other does.

use std::collections::HashMap;

use crate::rules::mill::{Move, MoverView, Position};
use crate::rules::{Blocked, Double, MillRules};

/// No longer win is looked for.
const LONGEST: u32 = 11;
/// A proof may visit this many boards, which keeps proving all puzzles quick.
const MOST_NODES: u32 = 60_000;

/// The quickest win and its length in turns, if just one move wins so soon.
pub fn only_quickest_win(position: &Position) -> Option<(Move, u32)> {
    let board = position.mover_view();
    let mut search = Search { rules: position.rules(), known: HashMap::new(), nodes: 0 };
    for turns in (1..=LONGEST).step_by(2) {
        let mut winners = Vec::new();
        for turn in board.turns(search.rules) {
            if search.falls(&board.after(turn), turns - 1)? {
                winners.push(turn.to_move());
            }
        }
        match winners[..] {
            [] => {}
            [only] => return Some((only, turns)),
            _ => return None,
        }
    }
    None
}

struct Search {
    rules: MillRules,
    known: HashMap<(u64, u32), bool>,
    nodes: u32,
}

impl Search {
    /// Whether the defender has lost after `turns` more turns. The attacker has the last one, so
    /// the defender is to move if their number is even. `None` once the nodes are spent.
    fn falls(&mut self, board: &MoverView, turns: u32) -> Option<bool> {
        let attacking = turns % 2 == 1;
        if board.is_lost(self.rules) {
            return Some(!attacking);
        }
        let defenders: u32 = if attacking { board.other } else { board.own }.material.into();
        let most_taken = turns.div_ceil(2) * if self.rules.double == Double::Two { 2 } else { 1 };
        let too_many = self.rules.blocked == Blocked::Pass && defenders > 2 + most_taken;
        if turns == 0 || too_many {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(board.key(), turns)) {
            return Some(known);
        }
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return None;
        }
        let mut falls = !attacking;
        for turn in board.turns(self.rules) {
            falls = self.falls(&board.after(turn), turns - 1)?;
            if falls == attacking {
                break;
            }
        }
        self.known.insert((board.key(), turns), falls);
        Some(falls)
    }
}
