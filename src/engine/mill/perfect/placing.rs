//! The shortest way to a winning capture while pieces are placed. The solution has no distances
//! there, so the way is searched for.

use crate::engine::mill::search::SearchTask;
use crate::engine::mill::solution::Probe;
use crate::rules::mill::{MoverView, PackedMove};

/// The most boards that one choice visits, each at the cost of some look-ups.
const MOST_BOARDS: u64 = 3_000;
/// A look-up costs about as much as this many nodes of a search.
const NODES_A_BOARD: u64 = 10;
/// No capture is farther away.
const MOST_TURNS: u16 = 250;

/// Keeps those of the winning `turns` that force a capture soonest, or all if none is found.
pub fn keep_quickest(
    task: &SearchTask,
    probe: &Probe,
    board: &MoverView,
    turns: &mut Vec<PackedMove>,
) {
    let boards_left = MOST_BOARDS.min(task.style.nodes / NODES_A_BOARD);
    let mut walk = Walk { task, probe, boards_left };
    for limit in (2..MOST_TURNS).step_by(2) {
        let mut quick = turns.clone();
        quick.retain(|&turn| walk.loses_within(board.after(turn), limit));
        if !quick.is_empty() {
            *turns = quick;
            return;
        }
    }
}

/// A search through won and lost boards, with the solution as its guide.
struct Walk<'a> {
    task: &'a SearchTask<'a>,
    probe: &'a Probe,
    boards_left: u64,
}

impl Walk<'_> {
    /// Counts a board, unless the work has to end.
    fn goes_on(&mut self) -> bool {
        self.boards_left = self.boards_left.saturating_sub(1);
        self.boards_left > 0 && !self.task.is_over()
    }

    /// Whether the next capture on a lost board comes within so many turns, an even number.
    fn loses_within(&mut self, board: MoverView, turns: u16) -> bool {
        self.goes_on()
            && (board.turns(self.task.rules).into_iter())
                .all(|turn| turn.takes() || self.wins_within(board.after(turn), turns - 1))
    }

    /// The same on a won board, for a capture that keeps the win.
    fn wins_within(&mut self, board: MoverView, turns: u16) -> bool {
        if board.own.hand == 0 {
            let distance = if self.goes_on() { self.probe.distance(board) } else { None };
            return distance.is_some_and(|distance| distance <= turns);
        }
        board.turns(self.task.rules).into_iter().any(|turn| {
            let next = board.after(turn);
            let converts = turn.takes() || next.is_lost(self.task.rules);
            (converts || turns > 1)
                && self.goes_on()
                && self.probe.is_lost(next) == Some(true)
                && (converts || self.loses_within(next, turns - 1))
        })
    }
}
