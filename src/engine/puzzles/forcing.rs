//! Forced wins in Mølle, by a search that leaves out no turn. The playing engine cuts dull lines
//! short, so it can show that a move wins, but not that no other does.

use std::collections::HashMap;

use crate::engine::mill::Board;
use crate::rules::Preset;
use crate::rules::mill::{Move, Position};

/// No longer win is looked for.
const LONGEST: u32 = 11;
/// A proof may visit this many boards, which keeps proving all puzzles quick.
const MOST_NODES: u32 = 60_000;

/// The quickest win and its length in turns, if just one move wins so soon.
pub fn only_quickest_win(position: &Position) -> Option<(Move, u32)> {
    let board = Board::of(position);
    let mut search = Search { preset: position.preset(), known: HashMap::new(), nodes: 0 };
    for turns in (1..=LONGEST).step_by(2) {
        let mut winners = Vec::new();
        for turn in board.turns(search.preset) {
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
    preset: Preset,
    known: HashMap<(u64, u32), bool>,
    nodes: u32,
}

impl Search {
    /// Whether the defender has lost after `turns` more turns. The attacker has the last one, so
    /// the defender is to move if their number is even. `None` once the nodes are spent.
    fn falls(&mut self, board: &Board, turns: u32) -> Option<bool> {
        let attacking = turns % 2 == 1;
        if board.is_lost(self.preset) {
            return Some(!attacking);
        }
        let defenders: u32 = if attacking { board.other } else { board.own }.material.into();
        let too_many = self.preset == Preset::Molle && defenders > 2 + turns.div_ceil(2);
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
        for turn in board.turns(self.preset) {
            falls = self.falls(&board.after(turn), turns - 1)?;
            if falls == attacking {
                break;
            }
        }
        self.known.insert((board.key(), turns), falls);
        Some(falls)
    }
}
