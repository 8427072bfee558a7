//! The search at the root for the value of every turn.

use std::cmp::Reverse;

use super::root::{holds_in_game, table_value};
use super::score::{self, is_decisive};
use super::search::{SearchNode, Searcher};
use crate::engine::Value;
use crate::rules::mill::{MoverView, PackedMove};

/// To this depth every turn gets its own score, also where only two matter.
const WIDE_DEPTH: i32 = 4;
/// A turn that looks this much worse than the best is searched two turns less deeply at first.
const HOPELESS: i32 = 60;

/// A turn that the tables do not settle, and its score so far.
type OpenTurn = (PackedMove, Option<i32>);

/// The two turns whose values matter, where one turn is to be judged.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub played: PackedMove,
    /// The best turn is one of these, whatever the search thinks of the others.
    pub shortlist: &'a [PackedMove],
}

impl Searcher<'_> {
    /// The value of every turn, the best first; empty if the search was stopped at once.
    ///
    /// With a `focus`, the work goes into the turn played and the best one. The others are only shown to
    /// be no better, and their values are rougher.
    pub fn value_all(
        &mut self,
        board: &MoverView,
        focus: Option<Focus<'_>>,
    ) -> Vec<(PackedMove, Value)> {
        let root = SearchNode::root(*board, &self.task);
        let (mut values, mut open) = (Vec::new(), Vec::new());
        for turn in board.turns(self.task.rules) {
            match table_value(&self.task, board, turn) {
                Some(value) if holds_in_game(&self.task, turn, value) => values.push((turn, value)),
                _ => open.push((turn, None)),
            }
        }
        for depth in 1..=self.task.style.depth as i32 {
            self.unlimited = depth == 1;
            let focus = focus.filter(|_| depth > WIDE_DEPTH);
            if let Some(Focus { played, shortlist }) = focus {
                // A pass costs most of what all before it did, so this one would not be finished.
                if self.nodes > self.task.style.nodes / 3 * 2 {
                    break;
                }
                open.sort_by_key(|(turn, score)| {
                    (*turn != played, !shortlist.contains(turn), Reverse(*score))
                });
            }
            let mut deeper = open.clone();
            self.score_each(&root, &mut deeper, depth, focus);
            // Estimates compare only at one depth, so an unfinished pass gives just its proofs.
            for (old, new) in open.iter_mut().zip(deeper) {
                if !self.aborted || new.1.is_some_and(is_decisive) {
                    *old = new;
                }
            }
            if self.aborted {
                break;
            }
        }
        for (turn, score) in open {
            let Some(score) = score else { return Vec::new() };
            values.push((turn, score::value(score)));
        }
        values.sort_by_key(|&(turn, value)| (Reverse(value.rank()), turn.0));
        values
    }

    /// One pass over the turns. With a `focus`, a turn gets a score of its own only if it beats the
    /// listed ones before it.
    fn score_each(
        &mut self,
        root: &SearchNode,
        turns: &mut [OpenTurn],
        depth: i32,
        focus: Option<Focus<'_>>,
    ) {
        let mut best = None;
        for (turn, guess) in turns {
            let next = root.after(*turn);
            let bound = match (*guess, best) {
                (Some(score), _) if is_decisive(score) && score::distance(score) < depth => *guess,
                (Some(score), Some(best)) if !is_decisive(score) => {
                    self.no_better_than(best, &next, score, depth)
                }
                _ => None,
            };
            let score = bound.unwrap_or_else(|| {
                self.aspire(*guess, |searcher, alpha, beta| {
                    -searcher.search(&next, depth - 1, -beta, -alpha)
                })
            });
            if self.aborted {
                return;
            }
            // A proof stands, even if a later pass with other moves cut short misses it.
            if is_decisive(score) || !guess.is_some_and(is_decisive) {
                *guess = Some(score);
            }
            if focus.is_some_and(|focus| focus.shortlist.contains(turn)) {
                best = best.max(*guess);
            }
        }
    }

    /// An estimate below `best` for the turn that leads to `next`, unless it may be better
    /// than that or is lost.
    fn no_better_than(
        &mut self,
        best: i32,
        next: &SearchNode,
        guess: i32,
        depth: i32,
    ) -> Option<i32> {
        let cut = if guess + HOPELESS < best { 2 } else { 0 };
        let bound = -self.search(next, depth - 1 - cut, -best - 1, -best);
        Some(guess.min(bound).min(best - 1)).filter(|&score| bound <= best && !is_decisive(score))
    }
}
