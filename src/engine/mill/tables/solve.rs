//! Retrograde analysis of one ending.
//!
//! Captures lead to smaller tables and are looked up first. Then distances spread backwards, one
//! turn at a time: whoever can move to a loss wins, and whoever can only move to wins loses.

use super::index::Index;
use super::material::Material;
use super::table::{Distance, Table, Tablebase};
use crate::engine::Stop;
use crate::rules::mill::{Force, MoverView, Points};
use crate::rules::{Blocked, MillRules};

struct Solver<'a> {
    table: Table,
    rules: MillRules,
    smaller: Tablebase<'a>,
    /// How many boards wait with each distance.
    waiting: [usize; 256],
}

/// The table of `ending`, given those of all smaller ones; `None` once `stop` is set.
pub fn solve(
    ending: Material,
    rules: MillRules,
    smaller: Tablebase,
    stop: &Stop,
    progress: &dyn Fn(f32),
) -> Option<Table> {
    // The rows are read through a copy of the index while the table is written.
    let index = Index::new(ending);
    let width = index.width();
    let rows = index.len() / width;
    let distances = vec![0; index.len() * ending.halves()];
    let table = Table { ending, index: index.clone(), distances };
    let mut solver = Solver { table, rules, smaller, waiting: [0; 256] };
    let lines = rows * ending.halves();

    for line in 0..lines {
        (!stop.is_set()).then_some(())?;
        progress(0.5 * line as f32 / lines as f32);
        for (column, pieces) in (0..width).map(index.row(line % rows)).enumerate() {
            solver.begin(line * width + column, &ending.board(line / rows, pieces));
        }
    }

    let (mut done, mut shown) = (0, 0.0_f32);
    for turns in 0..u8::MAX {
        let wanted = Distance::in_turns(turns).0;
        if solver.waiting[usize::from(wanted)] == 0 {
            continue;
        }
        let known: usize = solver.waiting.iter().sum();
        for line in 0..lines {
            (!stop.is_set()).then_some(())?;
            if !solver.table.distances[line * width..][..width].contains(&wanted) {
                continue;
            }
            let pieces = index.row(line % rows);
            for column in 0..width {
                if solver.table.distances[line * width + column] == wanted {
                    solver.spread(&ending.board(line / rows, pieces(column)), turns);
                    done += 1;
                }
            }
            shown = shown.max(done as f32 / known as f32);
            progress(0.5 + 0.5 * shown);
        }
    }
    Some(solver.table)
}

impl Solver<'_> {
    fn set(&mut self, offset: usize, turns: u8) {
        let distance = Distance::in_turns(turns).0;
        let before = std::mem::replace(&mut self.table.distances[offset], distance);
        if before != 0 {
            self.waiting[usize::from(before)] -= 1;
        }
        self.waiting[usize::from(distance)] += 1;
    }

    fn each_capture(&self, board: &MoverView, mut visit: impl FnMut(Distance)) {
        board.each_capture(self.rules, |turn| {
            visit(self.smaller.probe(&board.after(turn)).unwrap_or(Distance::DRAW));
        });
    }

    /// Notes what needs no quiet move. A win by capture may yet give way to a quicker one.
    fn begin(&mut self, offset: usize, board: &MoverView) {
        let (mut quickest, mut captures) = (None, false);
        self.each_capture(board, |reply| {
            captures = true;
            quickest = quickest.into_iter().chain(reply.loss()).min();
        });
        let turns = match quickest {
            Some(turns) => Some(turns.saturating_add(1)),
            None if captures => self.forced_loss(board, 0),
            None => board.is_lost(self.rules).then_some(0),
        };
        if let Some(turns) = turns.filter(|_| self.table.offset(board) == offset) {
            self.set(offset, turns);
        }
    }

    /// How long the mover can hold out, if every move loses. Quiet moves count as lost only to
    /// wins of up to `settled` turns, since longer ones are not final.
    fn forced_loss(&self, board: &MoverView, settled: u8) -> Option<u8> {
        let lost = |reply: Distance| reply.win().is_some_and(|turns| turns <= settled);
        if !board.all_quiet(self.rules, |turn| lost(self.table.distance(&board.after(turn)))) {
            return None;
        }
        let mut longest = Some(settled);
        self.each_capture(board, |reply| {
            longest = longest.zip(reply.win()).map(|(one, other)| one.max(other));
        });
        longest.map(|turns| turns.saturating_add(1))
    }

    /// Tells the boards one turn earlier that `board` ends in `turns` turns.
    fn spread(&mut self, board: &MoverView, turns: u8) {
        let (moved, free) = (board.other, board.free());
        let earlier =
            |points: Points| MoverView { own: Force { points, ..moved }, other: board.own };
        // A piece in a mill cannot have come last: it would have taken one.
        for to in moved.points & !moved.points.in_mills() {
            for from in if moved.slides(self.rules) { to.neighbours() & free } else { free } {
                self.learn(&earlier(moved.points ^ Points::of(to) ^ Points::of(from)), turns);
            }
        }
        if self.rules.blocked == Blocked::Pass && earlier(moved.points).is_blocked(self.rules) {
            self.learn(&earlier(moved.points), turns);
        }
    }

    /// Takes in that one of `board`'s moves leaves `turns` turns to the end.
    #[inline]
    fn learn(&mut self, board: &MoverView, turns: u8) {
        let offset = self.table.offset(board);
        let known = Distance(self.table.distances[offset]);
        if turns.is_multiple_of(2) {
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
