//! The play that is expected after a move.

use super::hash::Bound;
use super::perfect::MoveChooser;
use super::root::{self, BestTurn, candidates};
use super::score::is_decisive;
use super::search::{SearchTask, Searcher};
use super::solution::Probe;
use crate::engine::Info;
use crate::rules::Move;
use crate::rules::mill::{MoverView, PackedMove};

/// The turn that the tables or the last search hold to be best.
fn expected(task: &SearchTask, board: &MoverView, ply: i32) -> Option<PackedMove> {
    let known = root::look_up(task, board, &candidates(board, task.rules));
    known.map(|choice| choice.turn).or_else(|| {
        let entry = task.hash.get(task.key(board, ply))?;
        (entry.bound == Bound::Exact).then_some(entry.turn)
    })
}

/// A choice, with as much of its line as is known.
pub fn info(task: &SearchTask, board: &MoverView, choice: BestTurn) -> Info {
    let mut line = Vec::new();
    let (mut board, mut next) = (*board, Some(choice.turn));
    while line.len() < choice.depth as usize
        && let Some(turn) = next
    {
        line.push(Move::Mill(turn.to_move()));
        board = board.after(turn);
        next = expected(task, &board, line.len() as i32);
    }
    Info { depth: choice.depth, nodes: choice.nodes, value: choice.value, line }
}

/// The best turn on a board where the game goes on.
fn best(task: SearchTask, probe: &Probe, board: &MoverView) -> PackedMove {
    let mut turns = candidates(board, task.rules);
    if let Some(choice) = root::look_up(&task, board, &turns) {
        return choice.turn;
    }
    let entry = task.hash.get(task.key(board, 0)).filter(|entry| entry.bound == Bound::Exact);
    // A line to the end is kept, as its length has been promised.
    if !entry.is_some_and(|entry| is_decisive(entry.score)) {
        MoveChooser::new(&task, probe, board, &turns).narrow(&mut turns);
    }
    match entry {
        Some(entry) if turns.iter().any(|found| found.turn == entry.turn && found.bonus == 0) => {
            entry.turn
        }
        _ => {
            Searcher::new(task).deepen(board, &mut turns, &mut |_| ());
            turns[0].turn
        }
    }
}

/// `first` and the best play after it, `turns` turns at most. What is not known is searched.
pub fn follow(
    task: SearchTask,
    probe: &Probe,
    board: &MoverView,
    first: Move,
    turns: usize,
) -> Vec<Move> {
    let mut line = Vec::new();
    let (mut board, mut seen) = (*board, Vec::new());
    let mut next =
        board.turns(task.rules).into_iter().find(|turn| Move::Mill(turn.to_move()) == first);
    while line.len() < turns
        && let Some(turn) = next
    {
        line.push(Move::Mill(turn.to_move()));
        seen.push(board.key());
        board = board.after(turn);
        // A line that has come full circle has nothing more to show.
        if task.stop.is_set() || board.is_over(task.rules) || seen.contains(&board.key()) {
            break;
        }
        next = Some(best(task, probe, &board));
    }
    line
}
