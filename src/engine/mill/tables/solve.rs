//! Retrograde analysis of one endgame.
//!
//! Captures lead to smaller tables and are looked up first. Then distances spread backwards, one
//! turn at a time: whoever can move to a loss wins, and whoever can only move to wins loses.

use super::endgame::Endgame;
use super::index::EndgameIndex;
use super::table::{Distance, DistanceTable, Tablebase};
use crate::engine::Stop;
use crate::rules::mill::{Force, MoverView, Points};
use crate::rules::{Blocked, MillRules};

struct Retrograde<'a> {
    index: &'a EndgameIndex,
    rules: MillRules,
    smaller: Tablebase<'a>,
    /// A board counts as a draw until more is known.
    distances: Vec<u8>,
    /// How many boards have each distance so far.
    counts: [usize; 256],
}

/// The table of `endgame`, given those of all smaller ones; `None` once `stop` is set.
pub fn solve(
    endgame: Endgame,
    rules: MillRules,
    smaller: Tablebase,
    stop: &Stop,
    progress: &dyn Fn(f32),
) -> Option<DistanceTable> {
    let index = EndgameIndex::new(endgame);
    let (height, width) = (index.height(), index.width());
    let distances = vec![Distance::DRAW.0; height * width];
    let mut analysis = Retrograde { index: &index, rules, smaller, distances, counts: [0; 256] };

    for row in 0..height {
        if stop.is_set() {
            return None;
        }
        progress(0.5 * row as f32 / height as f32);
        for (column, board) in (0..width).map(index.boards(row)).enumerate() {
            analysis.look_up_captures(row * width + column, &board);
        }
    }

    let (mut done, mut share_done) = (0, 0.0_f32);
    for turns in 0..u8::MAX {
        let wanted = Distance::in_turns(turns).0;
        if analysis.counts[usize::from(wanted)] == 0 {
            continue;
        }
        let decided: usize = analysis.counts.iter().sum();
        for row in 0..height {
            if stop.is_set() {
                return None;
            }
            if !analysis.distances[row * width..][..width].contains(&wanted) {
                continue;
            }
            let board_in = index.boards(row);
            for column in 0..width {
                if analysis.distances[row * width + column] == wanted {
                    analysis.update_predecessors(&board_in(column), turns);
                    done += 1;
                }
            }
            share_done = share_done.max(done as f32 / decided as f32);
            progress(0.5 + 0.5 * share_done);
        }
    }
    let distances = analysis.distances;
    Some(DistanceTable { index, distances })
}

impl Retrograde<'_> {
    #[inline]
    fn distance(&self, board: &MoverView) -> Distance {
        Distance(self.distances[self.index.offset(board)])
    }

    fn set(&mut self, offset: usize, turns: u8) {
        let distance = Distance::in_turns(turns).0;
        let before = std::mem::replace(&mut self.distances[offset], distance);
        if before != Distance::DRAW.0 {
            self.counts[usize::from(before)] -= 1;
        }
        self.counts[usize::from(distance)] += 1;
    }

    /// Visits the opponent's distance after each capture.
    fn each_capture(&self, board: &MoverView, mut visit: impl FnMut(Distance)) {
        board.each_capture(self.rules, |turn| {
            visit(self.smaller.probe(&board.after(turn)).unwrap_or(Distance::DRAW));
        });
    }

    /// Decides what needs no quiet move. A win by capture may yet give way to a quicker one.
    fn look_up_captures(&mut self, offset: usize, board: &MoverView) {
        let (mut quickest_win, mut can_capture) = (None, false);
        self.each_capture(board, |reply| {
            can_capture = true;
            quickest_win = quickest_win.into_iter().chain(reply.loss()).min();
        });
        let turns = match quickest_win {
            Some(turns) => Some(turns.saturating_add(1)),
            None if can_capture => self.forced_loss(board, 0),
            None => board.is_lost(self.rules).then_some(0),
        };
        // A column that the index never uses stays a draw, so that no board is counted twice.
        if let Some(turns) = turns
            && self.index.offset(board) == offset
        {
            self.set(offset, turns);
        }
    }

    /// How long the mover can hold out, if every move loses. Quiet moves count as lost only to
    /// wins of up to `settled` turns, since longer ones are not final.
    fn forced_loss(&self, board: &MoverView, settled: u8) -> Option<u8> {
        let loses = |reply: Distance| reply.win().is_some_and(|turns| turns <= settled);
        if !board.all_quiet(self.rules, |turn| loses(self.distance(&board.after(turn)))) {
            return None;
        }
        let (mut longest, mut escapes) = (settled, false);
        self.each_capture(board, |reply| match reply.win() {
            Some(turns) => longest = longest.max(turns),
            None => escapes = true,
        });
        (!escapes).then_some(longest.saturating_add(1))
    }

    /// Updates every board from which a quiet move leads to `board`, which ends in `turns` turns.
    fn update_predecessors(&mut self, board: &MoverView, turns: u8) {
        let (moved, free) = (board.other, board.free());
        let earlier =
            |points: Points| MoverView { own: Force { points, ..moved }, other: board.own };
        // A piece in a mill cannot have come last: it would have taken one.
        for to in moved.points & !moved.points.in_mills(self.rules.grid()) {
            for from in moved.reach(self.rules, to) & free {
                self.update(&earlier(moved.points ^ Points::of(to) ^ Points::of(from)), turns);
            }
        }
        if self.rules.blocked == Blocked::Pass && earlier(moved.points).is_blocked(self.rules) {
            self.update(&earlier(moved.points), turns);
        }
    }

    /// Updates `board`, one of whose moves leaves `turns` turns to the end.
    #[inline]
    fn update(&mut self, board: &MoverView, turns: u8) {
        let offset = self.index.offset(board);
        let known = Distance(self.distances[offset]);
        let move_wins = turns.is_multiple_of(2);
        if move_wins {
            if known.turns().is_none_or(|known| known > turns + 1) {
                self.set(offset, turns + 1);
            }
        } else if known == Distance::DRAW
            && let Some(turns) = self.forced_loss(board, turns)
        {
            self.set(offset, turns);
        }
    }
}
