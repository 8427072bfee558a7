//! The play that is expected after a move.

use super::hash::Bound;
use super::root::{self, Choice, candidates};
use super::search::{Searcher, Task};
use crate::engine::Info;
use crate::rules::Move;
use crate::rules::mill::{MoverView, PackedMove};

/// The turn that the tables or the last search hold to be best.
fn expected(task: &Task, board: &MoverView, ply: i32) -> Option<PackedMove> {
    let known = root::look_up(task, board, &candidates(board, task.rules));
    known.map(|choice| choice.turn).or_else(|| {
        let entry = task.hash.get(task.key(board, ply))?;
        (entry.bound == Bound::Exact).then_some(entry.turn)
    })
}

/// A choice, with as much of its line as is known.
pub fn info(task: &Task, board: &MoverView, choice: Choice) -> Info {
    let mut line = Vec::new();
    let (mut board, mut next) = (*board, Some(choice.turn));
    while let Some(turn) = next.filter(|_| line.len() < choice.depth as usize) {
        line.push(Move::Mill(turn.to_move()));
        board = board.after(turn);
        next = expected(task, &board, line.len() as i32);
    }
    Info { depth: choice.depth, nodes: choice.nodes, value: choice.value, line }
}

/// `first` and the best play after it, `turns` turns at most. What is not known is searched.
pub fn follow(task: Task, board: &MoverView, first: Move, turns: usize) -> Vec<Move> {
    let mut line = Vec::new();
    let (mut board, mut seen) = (*board, Vec::new());
    let mut next =
        board.turns(task.rules).into_iter().find(|turn| Move::Mill(turn.to_move()) == first);
    while let Some(turn) = next.filter(|_| line.len() < turns) {
        line.push(Move::Mill(turn.to_move()));
        seen.push(board.key());
        board = board.after(turn);
        // A line that has come full circle has nothing more to show.
        if task.stop.is_set() || board.is_lost(task.rules) || seen.contains(&board.key()) {
            break;
        }
        next = expected(&task, &board, 0).or_else(|| {
            let mut replies = candidates(&board, task.rules);
            Searcher::new(task).deepen(&board, &mut replies, &mut |_| ());
            Some(replies[0].turn)
        });
    }
    line
}
