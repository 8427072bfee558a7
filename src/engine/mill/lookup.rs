//! What is known of a board with no search: from the endgame tables, the solution or the opening.

use std::sync::Arc;

use super::solution::Probe;
use super::tables::{TableSet, Tables};
use crate::engine::{Stop, Wdl};
use crate::rules::MillRules;
use crate::rules::mill::MoverView;

/// Answers for one set of rules, with the draw rules left aside.
pub struct Lookup {
    rules: MillRules,
    set: Arc<TableSet>,
    probe: Probe,
}

impl Lookup {
    /// Waits for the cached tables to be loaded and, if `small`, for the small ones to be built.
    pub fn new(tables: &Tables, rules: MillRules, small: bool, stop: &Stop) -> Lookup {
        let set = tables.prepare(rules, small, stop, None);
        Lookup { rules, set, probe: tables.solutions().probe(rules) }
    }

    /// The mover's result.
    pub fn result(&self, board: &MoverView) -> Option<Wdl> {
        if board.is_lost(self.rules) {
            return Some(Wdl::Loss);
        } else if board.is_full() {
            return Some(Wdl::Draw);
        }
        let distance = self.set.tablebase().probe(board);
        distance.map(|distance| distance.wdl()).or_else(|| self.probe.verdict(*board))
    }

    /// The turns to the end of a won or lost game, where a table has them.
    pub fn turns_to_end(&self, board: &MoverView) -> Option<u32> {
        self.set.tablebase().probe(board)?.turns().map(u32::from)
    }

    /// The turns up to and including the next capture in a won or lost game, by the solution.
    pub fn turns_to_capture(&self, board: &MoverView) -> Option<u32> {
        self.probe.distance(*board).map(u32::from)
    }
}
