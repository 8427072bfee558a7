//! Which turn to try first.

use crate::rules::MillRules;
use crate::rules::mill::{MoverView, PackedMove, Points};

/// No merit grows beyond this.
const MOST_MERIT: i32 = 4_096;
const BLOCK: i32 = 12_000;
const CAPTURE: i32 = 24_000;

/// The turns still to try on every ply, and what earlier cut-offs say about them.
pub struct MoveOrder {
    /// A turn in the low half and its priority in the high half. Each ply works at the end.
    stack: Vec<i64>,
    /// How well each step has done, for either side.
    merits: [[i16; PackedMove::STEPS]; 2],
    /// The step that last refuted each step.
    answers: [[PackedMove; PackedMove::STEPS]; 2],
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder {
            stack: Vec::with_capacity(1024),
            merits: [[0; PackedMove::STEPS]; 2],
            answers: [[PackedMove::NONE; PackedMove::STEPS]; 2],
        }
    }

    /// Where the turns pushed from now on begin.
    #[inline]
    pub fn mark(&self) -> usize {
        self.stack.len()
    }

    /// Drops the turns pushed since `mark`.
    #[inline]
    pub fn release(&mut self, mark: usize) {
        self.stack.truncate(mark);
    }

    /// Pushes the captures, those first that take two, or a piece about to close a mill.
    #[inline]
    pub fn push_captures(&mut self, board: &MoverView, rules: MillRules) {
        let (other, free, grid) = (board.other.points, board.free(), rules.grid());
        board.each_capture(rules, |turn| {
            let (taken, free) = (turn.taken(), free ^ turn.target() ^ turn.origin());
            let left = (other ^ taken).completions(grid);
            let own = board.own.points ^ turn.target() ^ turn.origin();
            let any = |points: Points| i32::from(!points.is_empty());
            let priority: i32 = CAPTURE - 8 * any(left & free) - 3 * any(left & (other ^ taken))
                + 4 * any(own.completions(grid) & taken)
                + 2 * any(taken.neighbours(grid) & own.in_mills(grid))
                + any(taken.neighbours(grid) & free)
                + 32 * i32::from(turn.takes_two());
            self.stack.push(i64::from(priority) << 32 | i64::from(turn.0));
        });
    }

    /// Pushes the other turns, those first that stop a mill.
    #[inline]
    pub fn push_quiet(
        &mut self,
        board: &MoverView,
        rules: MillRules,
        side: usize,
        last: PackedMove,
    ) {
        let mut threats = Points::NONE;
        board.other.each_closing(rules, board.free(), |_, to| threats = threats | Points::of(to));
        let answer = self.answers[side][last.step()];
        board.all_quiet(rules, |turn| {
            let priority = i32::from(self.merits[side][turn.step()])
                + BLOCK * i32::from(!(turn.target() & threats).is_empty())
                + MOST_MERIT * i32::from(turn == answer);
            self.stack.push(i64::from(priority) << 32 | i64::from(turn.0));
            true
        });
    }

    /// Takes the most promising turn pushed since `mark`.
    #[inline]
    pub fn pop(&mut self, mark: usize) -> Option<PackedMove> {
        let (place, _) = self.stack[mark..].iter().enumerate().max_by_key(|&(_, &entry)| entry)?;
        Some(PackedMove(self.stack.swap_remove(mark + place) as u32))
    }

    /// Notes that `turn` refuted `last`, after the turns in `failed` had not.
    #[inline]
    pub fn reward(
        &mut self,
        side: usize,
        last: PackedMove,
        turn: PackedMove,
        failed: &[PackedMove],
        depth: i32,
    ) {
        let bonus = (depth * depth * 8).min(MOST_MERIT / 4);
        let mut adjust = |turn: PackedMove, change: i32| {
            let merit = &mut self.merits[side][turn.step()];
            *merit += (change - i32::from(*merit) * bonus / MOST_MERIT) as i16;
        };
        failed.iter().for_each(|&turn| adjust(turn, -bonus));
        adjust(turn, bonus);
        self.answers[side][last.step()] = turn;
    }
}
