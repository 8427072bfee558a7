//! The search below the root: principal variation search on one thread.

use std::time::Instant;

use super::features::plain_score;
use super::hash::{Bound, HashEntry, HashTable};
use super::history::has_repeated;
use super::network::Network;
use super::order::MoveOrder;
use super::score::{self, INFINITE, MOST_ESTIMATE, WON, is_decisive};
use super::style::Style;
use super::tables::Tablebase;
use crate::engine::Stop;
use crate::rules::MillRules;
use crate::rules::mill::{MoverView, PackedMove};

/// How many captures in a row are followed beyond the depth.
const CAPTURE_DEPTH: i32 = 4;
/// The estimate for a table's win that a draw rule may spoil.
const DOUBTFUL_WIN: i32 = 1_000;
/// The share of a lead, in 256ths, that has faded when the no-capture count reaches its limit.
const FADE: i32 = 100;

/// What all threads of one search share.
#[derive(Clone, Copy)]
pub struct SearchTask<'a> {
    pub rules: MillRules,
    pub style: Style,
    pub network: &'a Network,
    pub tablebase: Tablebase<'a>,
    pub hash: &'a HashTable,
    pub stop: &'a Stop,
    pub deadline: Option<Instant>,
    /// The keys of the boards since the last placement or capture, up to and with the root.
    pub past: &'a [u64],
    /// The root's no-capture count; `None` if neither it nor repetition ends the game.
    pub quiet: Option<i32>,
}

impl SearchTask<'_> {
    /// Whether the search has been stopped, or its time is up.
    pub fn is_over(&self) -> bool {
        self.stop.is_set() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Whether a board has occurred twice already, so that a table's line may run into a draw.
    pub fn has_repeated(&self) -> bool {
        self.quiet.is_some() && has_repeated(self.past)
    }

    /// The same task with half of the time that is left.
    pub fn with_half_the_time(self) -> Self {
        let now = Instant::now();
        let half = |deadline: Instant| now + deadline.saturating_duration_since(now) / 2;
        SearchTask { deadline: self.deadline.map(half), ..self }
    }

    /// A board's key in the hash table. A draw is scored against the root's mover, so it matters
    /// whether that is who moves.
    #[inline]
    pub fn key(&self, board: &MoverView, ply: i32) -> u64 {
        let side = self.style.contempt != 0 && ply % 2 == 1;
        board.key() | u64::from(side) << 56 | 1 << 57
    }
}

/// A board, and how the search came to it.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub board: MoverView,
    pub ply: i32,
    /// The turns since the last placement or capture.
    quiet: i32,
    last: PackedMove,
}

impl SearchNode {
    pub fn root(board: MoverView, task: &SearchTask) -> SearchNode {
        SearchNode { board, ply: 0, quiet: task.quiet.unwrap_or(0), last: PackedMove::NONE }
    }

    #[inline]
    pub fn after(&self, turn: PackedMove) -> SearchNode {
        let quiet = if turn.is_quiet() { self.quiet + 1 } else { 0 };
        SearchNode { board: self.board.after(turn), ply: self.ply + 1, quiet, last: turn }
    }
}

/// One thread's search.
pub struct Searcher<'a> {
    pub task: SearchTask<'a>,
    pub nodes: u64,
    /// Once set, scores mean nothing and are not stored.
    pub aborted: bool,
    /// While set, only `stop` ends the search.
    pub unlimited: bool,
    repeated: bool,
    quiet_limit: i32,
    /// What one quiet turn adds to the fading, times 65,536.
    fade: i32,
    path: Vec<u64>,
    order: MoveOrder,
}

impl<'a> Searcher<'a> {
    pub fn new(task: SearchTask<'a>) -> Searcher<'a> {
        let quiet_limit = i32::from(task.rules.quiet).max(1);
        Searcher {
            task,
            nodes: 0,
            aborted: false,
            unlimited: false,
            repeated: task.has_repeated(),
            quiet_limit,
            fade: (FADE << 16) / quiet_limit,
            path: task.past.to_vec(),
            order: MoveOrder::new(),
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) {
            let spent = self.nodes >= self.task.style.nodes
                || self.task.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            self.aborted |= self.task.stop.is_set() || spent && !self.unlimited;
        }
    }

    #[inline]
    fn draw(&self, node: &SearchNode) -> i32 {
        self.task.style.contempt * (node.ply % 2 * 2 - 1)
    }

    /// A board that comes back within the search can be forced to come back again. One from
    /// before the root draws only on its third occurrence.
    #[inline]
    fn repeats(&self, node: &SearchNode) -> bool {
        let (key, length) = (node.board.key(), self.path.len());
        let mut seen = false;
        // Two turns back the board can be the same only if both passed, which cannot be.
        for back in (4..=length.min(node.quiet as usize)).step_by(2) {
            if self.path[length - back] == key {
                if seen || back < node.ply as usize {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// The score of a node that needs no search: the game is over, or a table knows.
    #[inline]
    fn known(&self, node: &SearchNode, is_leaf: bool) -> Option<i32> {
        if node.board.is_lost(self.task.rules) {
            return Some(node.ply - WON);
        }
        if node.board.is_full() {
            return Some(self.draw(node));
        }
        let draw_rules = self.task.quiet.is_some();
        if draw_rules && node.quiet >= 4 && (node.quiet >= self.quiet_limit || self.repeats(node)) {
            return Some(self.draw(node));
        }
        let distance = self.task.tablebase.probe(&node.board)?;
        let Some(score) = score::of_distance(distance, node.ply) else {
            return Some(self.draw(node));
        };
        // The tables know of neither draw rule, so where one may interfere the search goes on.
        let turns = score::distance(score) - node.ply;
        let may_repeat = self.repeated && node.quiet >= node.ply;
        if may_repeat || draw_rules && node.quiet + turns > self.quiet_limit {
            return is_leaf.then_some(score.signum() * (DOUBTFUL_WIN - turns));
        }
        Some(score)
    }

    #[inline]
    fn estimate(&self, node: &SearchNode) -> i32 {
        let grid = self.task.rules.grid();
        let mut score = plain_score(&node.board, grid);
        if self.task.style.judgement > 0 {
            score +=
                self.task.network.correction(&node.board, grid) * self.task.style.judgement / 100;
        }
        if self.task.quiet.is_some() {
            // A lead fades as the no-capture count runs, which urges its owner on.
            score = score * (256 - ((node.quiet * self.fade) >> 16)) / 256;
        }
        score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    /// Follows captures until the board is calm. `depth` counts down from 0.
    fn quiescence(&mut self, node: &SearchNode, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.count_node();
        if let Some(score) = self.known(node, true) {
            return score;
        }
        let mut best = self.estimate(node);
        if best >= beta || depth <= -CAPTURE_DEPTH || !self.task.style.selective {
            return best;
        }
        let mark = self.order.mark();
        self.order.push_captures(&node.board, self.task.rules);
        for _ in 0..2 {
            let Some(turn) = self.order.pop(mark) else { break };
            alpha = alpha.max(best);
            best = best.max(-self.quiescence(&node.after(turn), depth - 1, -beta, -alpha));
            if best >= beta {
                break;
            }
        }
        self.order.release(mark);
        best
    }

    /// The node's score if it lies between `alpha` and `beta`, else a bound beyond them.
    pub fn search(&mut self, node: &SearchNode, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 {
            return self.quiescence(node, 0, alpha, beta);
        }
        self.count_node();
        if let Some(score) = self.known(node, false) {
            return score;
        }
        let (soonest_loss, soonest_win): (i32, i32) = (node.ply + 2 - WON, WON - node.ply - 1);
        if soonest_win <= alpha || soonest_loss >= beta {
            return if soonest_win <= alpha { soonest_win } else { soonest_loss };
        }
        // Once a win is known, the question is how soon; skipping moves would blur the answer.
        let thorough = !self.task.style.selective
            || alpha > 0 && is_decisive(alpha)
            || beta < 0 && is_decisive(beta);
        let is_narrow: bool = beta - alpha == 1;

        let key = self.task.key(&node.board, node.ply);
        let entry = self.task.hash.get(key);
        if let Some(entry) = entry.filter(|entry| is_narrow && entry.depth >= depth) {
            let score = score::delayed(entry.score, node.ply);
            let horizon = if is_decisive(score) { score::distance(entry.score) } else { depth };
            let wrong_bound = if score >= beta { Bound::Upper } else { Bound::Lower };
            if entry.bound != wrong_bound
                && (entry.thorough || !thorough)
                && (self.task.quiet.is_none() || node.quiet + horizon < self.quiet_limit)
            {
                return score;
            }
        }
        // With three pieces no estimate is safe, as the next capture ends the game.
        if is_narrow && !thorough && depth <= 4 && node.board.own.material > 3 {
            let estimate = self.estimate(node);
            if estimate - 40 * depth >= beta && self.task.tablebase.probe(&node.board).is_none() {
                return estimate;
            }
        }

        self.path.push(node.board.key());
        let first = entry.map_or(PackedMove::NONE, |entry| entry.turn);
        let (best, turn) = self.try_turns(node, first, depth, (alpha, beta), thorough);
        self.path.pop();
        if !self.aborted {
            let bound = match best {
                _ if best >= beta => Bound::Lower,
                _ if best > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            let score = score::delayed(best, -node.ply);
            self.task.hash.put(key, HashEntry { turn, score, depth, bound, thorough });
        }
        best
    }

    /// The best score of the node's turns, and the turn to try first next time.
    #[inline(always)]
    fn try_turns(
        &mut self,
        node: &SearchNode,
        first: PackedMove,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        thorough: bool,
    ) -> (i32, PackedMove) {
        let (side, mark) = (node.ply as usize % 2, self.order.mark());
        let is_narrow: bool = beta - alpha == 1;
        let (mut best, mut best_turn) = (-INFINITE, first);
        let mut failed = [PackedMove::NONE; 16];
        let (mut tried, mut generated) = (0, false);
        loop {
            let turn = if tried == 0 && first != PackedMove::NONE {
                first
            } else {
                if !std::mem::replace(&mut generated, true) {
                    self.order.push_captures(&node.board, self.task.rules);
                    self.order.push_quiet(&node.board, self.task.rules, side, node.last);
                }
                match self.order.pop(mark) {
                    Some(turn) if turn == first => continue,
                    Some(turn) => turn,
                    None => break,
                }
            };
            let next = node.after(turn);
            let mut score = INFINITE;
            if tried > 0 {
                let cut: i32 = if thorough { 0 } else { reduction(depth, tried, is_narrow) };
                score = -self.search(&next, depth - 1 - cut, -alpha - 1, -alpha);
                if score > alpha && cut > 0 {
                    score = -self.search(&next, depth - 1, -alpha - 1, -alpha);
                }
            }
            if tried == 0 || score > alpha && score < beta {
                score = -self.search(&next, depth - 1, -beta, -alpha);
            }
            best = best.max(score);
            if self.aborted {
                break;
            }
            if score > alpha {
                (alpha, best_turn) = (score, turn);
            }
            if score >= beta {
                if !turn.takes() {
                    self.order.reward(side, node.last, turn, &failed[..tried.min(16)], depth);
                }
                break;
            }
            failed[tried.min(15)] = turn;
            tried += 1;
        }
        self.order.release(mark);
        (best, best_turn)
    }
}

/// How much less deeply a turn is searched at first when `tried` others came before it.
#[inline]
fn reduction(depth: i32, tried: usize, is_narrow: bool) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let cut: i32 = (depth.ilog2() * (tried + 1).ilog2()) as i32 / 2 + i32::from(is_narrow);
    cut.min(depth - 2)
}
