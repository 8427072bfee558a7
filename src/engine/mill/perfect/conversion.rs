//! The way to the next capture in a decided game: the shortest for the winner, and for the loser
//! one that a draw rule cuts off.

use std::collections::{HashMap, HashSet};

use crate::engine::Wdl;
use crate::engine::mill::root::Candidate;
use crate::engine::mill::search::Task;
use crate::engine::mill::solution::Probe;
use crate::rules::mill::{MoverView, PackedMove};

/// The most boards that one choice visits, each at the cost of some look-ups.
const MOST_BOARDS: u64 = 3_000;
/// A look-up costs about as much as this many nodes of a search.
const NODES_A_BOARD: u64 = 10;
/// No capture is farther away.
const MOST_TURNS: u16 = 250;

/// Keeps the turns with the least key.
fn keep_least<K: Ord>(turns: &mut Vec<Candidate>, key: impl FnMut(&Candidate) -> K) {
    let keys = Vec::from_iter(turns.iter().map(key));
    let (least, mut keys) = (keys.iter().min(), keys.iter());
    turns.retain(|_| keys.next() == least);
}

/// Keeps those of the winning `turns` that lead soonest to a capture or the end, and do not let the
/// opponent draw by repetition.
pub fn hurry(task: &Task, probe: &Probe, board: &MoverView, turns: &mut Vec<Candidate>) {
    let mut walk = Walk::new(task, probe);
    if turns.iter().any(|found| walk.converts(board, found.turn)) {
        turns.retain(|found| walk.converts(board, found.turn));
    } else if board.other.hand == 0 {
        keep_least(turns, |found| {
            let next = board.after(found.turn);
            let distance = probe.distance(next).unwrap_or(u16::MAX);
            (walk.twice[LOSER].contains(&next), walk.loser_repeats(next), distance)
        });
    } else {
        // The solution has no distances while pieces are placed, so they are searched for.
        for limit in (2..MOST_TURNS).step_by(2) {
            let mut quick = turns.clone();
            quick.retain(|found| walk.loses_within(board.after(found.turn), limit));
            if !quick.is_empty() {
                *turns = quick;
                return;
            }
        }
    }
}

/// Keeps those of the losing `turns` after which a draw rule saves the game, if there are any.
pub fn delay(task: &Task, probe: &Probe, board: &MoverView, turns: &mut Vec<Candidate>) {
    let Some(quiet) = task.quiet else { return };
    let left = i32::from(task.rules.quiet) - if board.own.hand > 0 { 0 } else { quiet + 1 };
    let twice = twice(task);
    keep_least(turns, |found| {
        let next = board.after(found.turn);
        let outlasts = || probe.distance(next).is_some_and(|turns| i32::from(turns) > left);
        found.turn.takes() || !twice[LOSER].contains(&next) && !outlasts()
    });
}

/// Who is to move, where the root's mover wins.
const WINNER: usize = 0;
const LOSER: usize = 1;

/// The boards whose next occurrence draws: with the root's mover to move, and with the other side.
fn twice(task: &Task) -> [HashSet<MoverView>; 2] {
    let past = if task.quiet.is_some() { task.past } else { &[] };
    [WINNER, LOSER].map(|side| {
        let mut seen = HashSet::new();
        let keys = past.iter().rev().skip(side).step_by(2);
        keys.filter(|&&key| !seen.insert(key)).map(|&key| MoverView::from_key(key)).collect()
    })
}

/// A search through won and lost boards, with the solution as its guide.
struct Walk<'a> {
    task: &'a Task<'a>,
    probe: &'a Probe,
    boards_left: u64,
    twice: [HashSet<MoverView>; 2],
    /// The least distance among those. A line that has come nearer to its capture meets none.
    nearest: u16,
    /// What [`Walk::winner_repeats`] has found.
    known: HashMap<MoverView, bool>,
}

impl<'a> Walk<'a> {
    fn new(task: &'a Task<'a>, probe: &'a Probe) -> Walk<'a> {
        let twice = twice(task);
        let distances = twice.iter().flatten().filter_map(|&board| probe.distance(board));
        let nearest = distances.min().unwrap_or(u16::MAX);
        let boards_left = MOST_BOARDS.min(task.style.nodes / NODES_A_BOARD);
        Walk { task, probe, boards_left, twice, nearest, known: HashMap::new() }
    }

    /// Counts a board, unless the work has to end.
    fn goes_on(&mut self) -> bool {
        self.boards_left = self.boards_left.saturating_sub(1);
        self.boards_left > 0 && !self.task.is_over()
    }

    fn converts(&self, board: &MoverView, turn: PackedMove) -> bool {
        turn.takes() || board.after(turn).is_lost(self.task.rules)
    }

    fn is_lost(&self, board: MoverView) -> bool {
        self.probe.verdict(board) == Some(Wdl::Loss)
    }

    fn quiet_successors(&self, board: MoverView) -> impl Iterator<Item = MoverView> + use<> {
        let turns = board.turns(self.task.rules).into_iter();
        turns.filter(|turn| !turn.takes()).map(move |turn| board.after(turn))
    }

    /// Whether the loser, who is to move, can bring a board back for the third time while the
    /// winner keeps to the shortest way.
    fn loser_repeats(&mut self, board: MoverView) -> bool {
        self.twice[LOSER].contains(&board)
            || self.nearest < u16::MAX
                && self.quiet_successors(board).any(|next| self.winner_repeats(next))
    }

    fn winner_repeats(&mut self, board: MoverView) -> bool {
        if self.twice[WINNER].contains(&board) {
            return true;
        } else if let Some(&known) = self.known.get(&board) {
            return known;
        }
        let distance = if self.goes_on() { self.probe.distance(board) } else { None };
        let repeats = distance.is_some_and(|distance| {
            distance > self.nearest.max(1)
                && self.quiet_successors(board).all(|next| {
                    let is_nearer = |turns: u16| turns < distance;
                    let is_on_the_way =
                        self.is_lost(next) && self.probe.distance(next).is_some_and(is_nearer);
                    !is_on_the_way || self.loser_repeats(next)
                })
        });
        self.known.insert(board, repeats);
        repeats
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
            if self.converts(&board, turn) {
                self.goes_on() && self.is_lost(next)
            } else {
                turns > 1
                    && self.goes_on()
                    && self.is_lost(next)
                    && self.loses_within(next, turns - 1)
            }
        })
    }
}
