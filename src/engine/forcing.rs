//! Forced gains in Mølle, by a search that counts only pieces and leaves out no turn. It finds
//! what a person can work out at the board, which is less than the solution knows.
//!
//! A gain is the end of the game, or a capture that puts the attacker a piece farther ahead than at
//! the start, even if the defender takes one back at once.

use std::collections::HashMap;

use crate::rules::MillRules;
use crate::rules::mill::{MoverView, PackedMove, Points};

/// No gain in a puzzle takes more turns, those of both sides counted.
pub const LONGEST: u32 = 7;

/// The points on which the side that waits could close a mill if it were to move.
pub fn threats(board: &MoverView, rules: MillRules) -> Points {
    let mut points = Points::NONE;
    board.other.each_closing(rules, board.free(), |_, to| points = points | Points::of(to));
    points
}

/// The points on which the side to move can close a mill.
pub fn closings(board: &MoverView, rules: MillRules) -> Points {
    threats(&MoverView { own: board.other, other: board.own }, rules)
}

/// The points on which the side that waits threatens mills, if there are several, and the side to
/// move can neither stop them all nor close a mill itself.
pub fn double_threat(board: &MoverView, rules: MillRules) -> Option<Points> {
    let points = threats(board, rules);
    let fails = |turn: PackedMove| !turn.takes() && !closings(&board.after(turn), rules).is_empty();
    (points.size() >= 2 && board.turns(rules).into_iter().all(fails)).then_some(points)
}

/// The two points between which a piece of the side that waits can slide back and forth, closing a
/// mill each time, if no opposing piece can step in between.
pub fn running_mill(board: &MoverView, rules: MillRules) -> Option<Points> {
    let mut found = None;
    board.other.each_closing(rules, board.free(), |from, to| {
        let leaves_mill = from.filter(|&from| board.other.points.in_mills(rules.grid()).has(from));
        if let Some(from) = leaves_mill {
            found = found.or(Some(Points::of(from) | Points::of(to)));
        }
    });
    let points = found?;
    let steps_in = |turn: &PackedMove| !(turn.target() & points).is_empty();
    (!board.turns(rules).iter().any(steps_in)).then_some(points)
}

/// Whether a turn takes a point on which the opponent could have closed a mill.
pub fn blocks(board: &MoverView, turn: PackedMove, rules: MillRules) -> bool {
    !(threats(board, rules) & turn.target()).is_empty()
}

/// The legal turns: captures, then blocks, then the rest.
pub fn urgent_first(board: &MoverView, rules: MillRules) -> Vec<PackedMove> {
    let (mut turns, threats) = (board.turns(rules), threats(board, rules));
    turns.sort_by_key(|turn| (!turn.takes(), (threats & turn.target()).is_empty()));
    turns
}

fn lead(board: &MoverView) -> i32 {
    i32::from(board.own.material) - i32::from(board.other.material)
}

/// One side's search for a gain.
pub struct Attack {
    rules: MillRules,
    /// The lead in pieces that the attacker must reach.
    goal: i32,
    known: HashMap<(u64, u32), bool>,
    boards_left: u64,
}

impl Attack {
    /// The attack of the side to move.
    pub fn by_mover(board: &MoverView, rules: MillRules) -> Attack {
        Attack { rules, goal: lead(board) + 1, known: HashMap::new(), boards_left: u64::MAX }
    }

    /// The attack of the side that waits.
    pub fn by_opponent(board: &MoverView, rules: MillRules) -> Attack {
        Attack { rules, goal: 1 - lead(board), known: HashMap::new(), boards_left: u64::MAX }
    }

    /// The same, looking at no more than this many boards. A gain that it finds is still certain.
    pub fn within(self, boards: u64) -> Attack {
        Attack { boards_left: boards, ..self }
    }

    /// Whether it has had to stop, and so may have missed a gain.
    pub fn is_exhausted(&self) -> bool {
        self.boards_left == 0
    }

    /// The turns that the attacker, who is to move, needs against the best defence, if `most` do.
    pub fn length(&mut self, board: &MoverView, most: u32) -> Option<u32> {
        (1..=most).step_by(2).find(|&turns| self.succeeds(board, turns))
    }

    /// A turn with which the attacker, who is to move, gains within `turns` turns.
    pub fn first_turn(&mut self, board: &MoverView, turns: u32) -> Option<PackedMove> {
        let tries = urgent_first(board, self.rules);
        tries.into_iter().find(|&turn| self.succeeds_by(board, turn, turns))
    }

    /// Whether the attacker gains within `turns` turns, of which `turn` is the first.
    pub fn succeeds_by(&mut self, board: &MoverView, turn: PackedMove, turns: u32) -> bool {
        let next = board.after(turn);
        if next.is_lost(self.rules) || turn.takes() && self.has_gained(&next) {
            return true;
        }
        turns >= 3
            && !next.is_full()
            && urgent_first(&next, self.rules)
                .into_iter()
                .all(|defence| self.succeeds(&next.after(defence), turns - 2))
    }

    fn succeeds(&mut self, board: &MoverView, turns: u32) -> bool {
        if self.is_exhausted() {
            return false;
        }
        self.boards_left -= 1;
        if turns == 1 {
            let mut found = false;
            board.each_turn(self.rules, |turn| found = found || self.succeeds_by(board, turn, 1));
            return found;
        }
        if let Some(&known) = self.known.get(&(board.key(), turns)) {
            return known;
        }
        let found = self.first_turn(board, turns).is_some();
        self.known.insert((board.key(), turns), found);
        found
    }

    /// The defender is to move.
    fn has_gained(&self, board: &MoverView) -> bool {
        let mut takes_back = false;
        board.own.each_closing(self.rules, board.free(), |_, _| takes_back = true);
        let is_fatal = takes_back && board.other.material == 3;
        !is_fatal && -lead(board) - i32::from(takes_back) >= self.goal
    }
}

/// The turns in which `solution` forces a gain, if no other turn does so as soon.
pub fn only_attack(board: &MoverView, solution: PackedMove, rules: MillRules) -> Option<u32> {
    let mut attack = Attack::by_mover(board, rules);
    let turns = attack.length(board, LONGEST)?;
    let agrees = |turn| attack.succeeds_by(board, turn, turns) == (turn == solution);
    board.turns(rules).into_iter().all(agrees).then_some(turns)
}

/// The turns, the mover's included, within which the opponent gains after every turn but `solution`.
pub fn only_defence(board: &MoverView, solution: PackedMove, rules: MillRules) -> Option<u32> {
    let (mut attack, mut slowest) = (Attack::by_opponent(board, rules), 1);
    for turn in board.turns(rules).into_iter().filter(|&turn| turn != solution) {
        slowest = slowest.max(attack.length(&board.after(turn), LONGEST)?);
    }
    attack.length(&board.after(solution), slowest).is_none().then_some(slowest + 1)
}
