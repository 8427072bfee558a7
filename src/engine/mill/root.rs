//! The search at the root: iterative deepening for the best turn.

use super::score::{self, INFINITE, is_decisive};
use super::search::{SearchNode, SearchTask, Searcher};
use crate::engine::Value;
use crate::rules::MillRules;
use crate::rules::mill::{MoverView, PackedMove};

/// Half the width of the first window round the last iteration's score.
const WINDOW: i32 = 16;

/// A turn at the root.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub turn: PackedMove,
    /// Added to an estimate when turns are compared, so that play varies among near equals.
    pub bonus: i32,
}

/// The best turn after an iteration.
#[derive(Clone, Copy, Debug)]
pub struct BestTurn {
    pub turn: PackedMove,
    pub value: Value,
    pub depth: u32,
    pub nodes: u64,
}

/// Every legal turn, none with a bonus.
pub fn candidates(board: &MoverView, rules: MillRules) -> Vec<Candidate> {
    board.turns(rules).into_iter().map(|turn| Candidate { turn, bonus: 0 }).collect()
}

fn with_bonus(score: i32, bonus: i32) -> i32 {
    if is_decisive(score) { score } else { score + bonus }
}

/// What the tables say of a turn.
pub fn table_value(task: &SearchTask, board: &MoverView, turn: PackedMove) -> Option<Value> {
    let next = board.after(turn);
    if next.is_full() {
        return Some(Value::Draw);
    }
    let distance = task.tablebase.probe(&next)?;
    Some(score::of_distance(distance, 1).map_or(Value::Draw, |score| score::value(-score)))
}

/// Whether no draw rule can spoil what the tables say of a turn.
pub fn holds_in_game(task: &SearchTask, turn: PackedMove, value: Value) -> bool {
    let (Value::Win(turns) | Value::Loss(turns), Some(quiet)) = (value, task.quiet) else {
        return true;
    };
    let count = u32::from(task.rules.quiet);
    match turn.is_quiet() {
        true => quiet as u32 + turns <= count && !task.has_repeated(),
        false => turns - 1 <= count,
    }
}

/// How easily the mover goes wrong on a drawn board: the share of turns that lose, with slow
/// losses counting for more because they are harder to see.
fn pitfalls(task: &SearchTask, board: &MoverView) -> i32 {
    let turns = board.turns(task.rules);
    let losses = turns.iter().filter_map(|&turn| task.tablebase.probe(&board.after(turn))?.win());
    losses.map(|length| i32::from(length.min(25)) * 100).sum::<i32>() / turns.len().max(1) as i32
}

/// The best turn by the tables alone, where they cover the board and no draw rule can interfere.
pub fn look_up(task: &SearchTask, board: &MoverView, candidates: &[Candidate]) -> Option<BestTurn> {
    let valued: Vec<(PackedMove, Value)> = candidates
        .iter()
        .map(|&Candidate { turn, .. }| Some((turn, table_value(task, board, turn)?)))
        .collect::<Option<_>>()?;
    let (turn, value) = valued.into_iter().max_by_key(|&(turn, value)| {
        (value.rank(), if value == Value::Draw { pitfalls(task, &board.after(turn)) } else { 0 })
    })?;
    let choice = BestTurn { turn, value, depth: 1, nodes: candidates.len() as u64 };
    holds_in_game(task, turn, value).then_some(choice)
}

impl Searcher<'_> {
    /// Calls `search` with ever wider windows round `guess` until its score falls inside one.
    pub fn aspire(
        &mut self,
        guess: Option<i32>,
        mut search: impl FnMut(&mut Self, i32, i32) -> i32,
    ) -> i32 {
        let mut width = WINDOW;
        let (mut alpha, mut beta) =
            guess.map_or((-INFINITE, INFINITE), |guess| (guess - width, guess + width));
        loop {
            let score = search(self, alpha.max(-INFINITE), beta.min(INFINITE));
            if self.aborted || alpha < score && score < beta {
                return score;
            }
            width = (width * 3).min(2 * INFINITE);
            if score <= alpha { alpha = score - width } else { beta = score + width }
        }
    }

    /// One pass over the root. A turn that proves better than those before it goes to the front.
    fn compare(
        &mut self,
        root: &SearchNode,
        candidates: &mut [Candidate],
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> i32 {
        let mut best = -INFINITE;
        for nth in 0..candidates.len() {
            let Candidate { turn, bonus } = candidates[nth];
            let next = root.after(turn);
            let mut search = |alpha: i32, beta: i32| {
                let (alpha, beta) = (with_bonus(alpha, -bonus), with_bonus(beta, -bonus));
                with_bonus(-self.search(&next, depth - 1, -beta, -alpha), bonus)
            };
            let mut score: i32 = search(alpha, if nth == 0 { beta } else { alpha + 1 });
            if nth > 0 && score > alpha && score < beta {
                score = search(alpha, beta);
            }
            if self.aborted {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                candidates[..=nth].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// Searches deeper and deeper, and leaves the best turn first in `candidates`.
    pub fn deepen(
        &mut self,
        board: &MoverView,
        candidates: &mut [Candidate],
        report: &mut dyn FnMut(BestTurn),
    ) {
        let root = SearchNode::root(*board, &self.task);
        let mut guess = None;
        for depth in 1..=self.task.style.depth {
            self.unlimited = depth == 1;
            let score = self.aspire(guess, |searcher, alpha, beta| {
                searcher.compare(&root, candidates, depth as i32, (alpha, beta))
            });
            if self.aborted {
                return;
            }
            guess = Some(score);
            let Candidate { turn, bonus } = candidates[0];
            let value = match table_value(&self.task, board, turn) {
                Some(Value::Draw) => Value::Draw,
                _ => score::value(with_bonus(score, -bonus)),
            };
            report(BestTurn { turn, value, depth, nodes: self.nodes });
            let is_forced = candidates.len() == 1 && self.task.deadline.is_some();
            let is_proved = is_decisive(score) && score::distance(score) <= depth as i32;
            if is_forced || is_proved || self.task.stop.is_set() {
                return;
            }
        }
    }
}
