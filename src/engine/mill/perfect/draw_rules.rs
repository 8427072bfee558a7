//! Whether a win that the solution or the tables promise survives repetition and the no-capture
//! count.
//!
//! A board that has occurred twice is a dead end, as it draws when it comes again. A board that has
//! occurred once does no harm, because the shortest way to a capture meets no board twice. So a win
//! holds if the winner can force a winning capture in time without meeting a dead end.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::mill::search::SearchTask;
use crate::engine::mill::solution::Probe;
use crate::rules::mill::{Force, MoverView, PackedMove};

/// With a count of this many turns or more, captures that are too far away are so rare (about one
/// win in 10,000) that the play after the next capture is taken to fit into the count.
const AMPLE_COUNT: u16 = 100;
/// The most work for one position. Visiting a board counts as 1, and looking it up as
/// `LOOK_UP_WORK`.
const MOST_WORK: u64 = 100_000;
const LOOK_UP_WORK: u64 = 10;

/// Whether the winner wins under the draw rules too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Refuted,
    Unknown,
    Proved,
}

/// How far a won or lost board is from its goal, with the draw rules left aside.
#[derive(Clone, Copy)]
enum Remaining {
    /// The solution gives the turns to the next capture.
    ToCapture(u32),
    /// The endgame tables give the turns to the end of the game.
    ToEnd(u32),
}

impl Remaining {
    fn turns(self) -> u32 {
        let (Remaining::ToCapture(turns) | Remaining::ToEnd(turns)) = self;
        turns
    }
}

/// A won or lost board, and who is to move on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ProofNode {
    board: MoverView,
    root_side_moves: bool,
    winner_moves: bool,
}

impl ProofNode {
    fn after(self, turn: PackedMove) -> ProofNode {
        ProofNode {
            board: self.board.after(turn),
            root_side_moves: !self.root_side_moves,
            winner_moves: !self.winner_moves,
        }
    }
}

/// Examines the decisive turns of one position.
pub struct Prover<'a> {
    task: &'a SearchTask<'a>,
    probe: &'a Probe,
    /// Each board that has occurred twice, and whether the root's side was to move on it.
    dead_ends: Vec<(MoverView, bool)>,
    lost: FxHashMap<MoverView, Option<bool>>,
    distances: FxHashMap<MoverView, Option<Remaining>>,
    proofs: FxHashMap<(ProofNode, u32), Proof>,
    work: u64,
    /// The work at which the turn in hand is given up.
    work_limit: u64,
}

impl<'a> Prover<'a> {
    pub fn new(task: &'a SearchTask<'a>, probe: &'a Probe) -> Prover<'a> {
        let mut seen = FxHashSet::default();
        let boards = task.past.iter().rev().zip([true, false].into_iter().cycle());
        let dead_ends = boards
            .filter(|&board| !seen.insert(board))
            .map(|(&key, root_side_moves)| (MoverView::from_key(key), root_side_moves))
            .collect();
        let (lost, distances, proofs) = Default::default();
        Prover { task, probe, dead_ends, lost, distances, proofs, work: 0, work_limit: 0 }
    }

    /// The turns up to the next capture or the end if `turn` begins them, the draw rules aside.
    /// It is not known while pieces are placed.
    pub fn free_distance(&mut self, board: &MoverView, turn: PackedMove) -> Option<u32> {
        let next = board.after(turn);
        if turn.takes() || next.is_lost(self.task.rules) {
            return Some(1);
        }
        Some(self.distance(next)?.turns() + 1)
    }

    /// Whether the side that wins after `turn` wins in this game too, and the turns that it needs
    /// up to the next capture. `mover_wins` says which side that is.
    pub fn examine(
        &mut self,
        board: &MoverView,
        turn: PackedMove,
        mover_wins: bool,
    ) -> (Proof, Option<u32>) {
        let free_distance = self.free_distance(board, turn);
        let Some(quiet) = self.task.quiet else { return (Proof::Proved, free_distance) };
        if !turn.is_quiet() {
            return (self.after_reset(board.after(turn)), free_distance);
        }
        // No turn may use up the work that those after it need.
        self.work_limit = self.work + MOST_WORK.saturating_sub(self.work) / 3;
        let next = ProofNode { board: *board, root_side_moves: true, winner_moves: mover_wins }
            .after(turn);
        let left = u32::from(self.task.rules.quiet).saturating_sub(quiet as u32 + 1);
        let least = free_distance.map_or(left, |turns| left.min(turns - 1));
        for turns in least..=left {
            let proof = self.wins_within(next, turns);
            if proof != Proof::Refuted {
                return (proof, Some(turns + 1));
            }
        }
        (Proof::Refuted, free_distance)
    }

    /// Whether the winner can force a winning capture, or the end, within so many turns.
    fn wins_within(&mut self, node: ProofNode, turns: u32) -> Proof {
        if node.board.is_lost(self.task.rules) {
            return Proof::Proved;
        }
        if turns == 0 || self.dead_ends.contains(&(node.board, node.root_side_moves)) {
            return Proof::Refuted;
        }
        if let Some(&proof) = self.proofs.get(&(node, turns)) {
            return proof;
        }
        let Some(distance) = self.distance(node.board) else { return Proof::Unknown };
        let is_clear = !self.may_meet_a_dead_end(node, distance.turns());
        match distance {
            Remaining::ToCapture(needed) if needed > turns => return Proof::Refuted,
            // A capture that can be made now is always looked at, as it may lead too far.
            Remaining::ToCapture(1) if turns == 1 || self.work < self.work_limit => {}
            Remaining::ToCapture(_) if is_clear => return self.later_play(),
            Remaining::ToEnd(needed) if needed <= turns && is_clear => return Proof::Proved,
            _ if self.work >= self.work_limit || self.task.is_over() => return Proof::Unknown,
            _ => {}
        }
        self.work += 1;
        let proof = match node.winner_moves {
            true => self.best_attack(node, turns),
            false => self.best_defence(node, turns),
        };
        if proof != Proof::Unknown || self.work < self.work_limit {
            self.proofs.insert((node, turns), proof);
        }
        proof
    }

    fn best_attack(&mut self, node: ProofNode, turns: u32) -> Proof {
        let (mut best, mut winning) = (Proof::Refuted, Vec::new());
        for turn in node.board.turns(self.task.rules) {
            match self.is_lost(node.board.after(turn)) {
                Some(true) if turn.takes() => {
                    best = best.max(self.after_reset(node.board.after(turn)));
                }
                Some(true) => winning.push(turn),
                Some(false) => {}
                None => best = best.max(Proof::Unknown),
            }
            if best == Proof::Proved {
                return best;
            }
        }
        winning.sort_by_cached_key(|&turn| self.free_distance(&node.board, turn));
        for turn in winning {
            best = best.max(self.wins_within(node.after(turn), turns - 1));
            if best == Proof::Proved {
                break;
            }
        }
        best
    }

    fn best_defence(&mut self, node: ProofNode, turns: u32) -> Proof {
        let mut worst = Proof::Proved;
        for turn in node.board.turns(self.task.rules) {
            worst = worst.min(match turn.is_quiet() {
                true => self.wins_within(node.after(turn), turns - 1),
                false => self.after_reset(node.board.after(turn)),
            });
            if worst == Proof::Refuted {
                break;
            }
        }
        worst
    }

    /// The same just after a capture or a placement, when the count starts again and no earlier
    /// board can come back.
    fn after_reset(&mut self, board: MoverView) -> Proof {
        let count = u32::from(self.task.rules.quiet);
        let to_end = self.task.tablebase.probe(&board).and_then(|distance| distance.turns());
        if board.is_lost(self.task.rules) || to_end.is_some_and(|turns| u32::from(turns) <= count) {
            return Proof::Proved;
        }
        if board.own.hand + board.other.hand > 0 {
            return self.later_play();
        }
        match self.distance(board) {
            Some(Remaining::ToCapture(needed)) if needed > count => Proof::Refuted,
            Some(Remaining::ToCapture(_)) => self.later_play(),
            Some(Remaining::ToEnd(_)) | None => Proof::Unknown,
        }
    }

    /// What is said of the play beyond a capture that is in reach.
    fn later_play(&self) -> Proof {
        if self.task.rules.quiet >= AMPLE_COUNT { Proof::Proved } else { Proof::Unknown }
    }

    /// Whether the shortest way from a board at this distance could lead through a dead end. Each
    /// turn on that way lowers the distance, and moves one piece.
    fn may_meet_a_dead_end(&mut self, node: ProofNode, distance: u32) -> bool {
        let misplaced = |now: Force, then: Force| (now.points & !then.points).size();
        (0..self.dead_ends.len()).any(|nth| {
            let (dead_end, root_side_moves) = self.dead_ends[nth];
            let Some(there) = self.distance(dead_end) else { return false };
            let (own, other, same_mover) = match root_side_moves == node.root_side_moves {
                true => (dead_end.own, dead_end.other, true),
                false => (dead_end.other, dead_end.own, false),
            };
            let turns = distance.saturating_sub(there.turns());
            let winner_moves_there = node.winner_moves == same_mover;
            turns > 0
                && misplaced(node.board.own, own) <= turns.div_ceil(2)
                && misplaced(node.board.other, other) <= turns / 2
                && self.is_lost(dead_end) != Some(winner_moves_there)
        })
    }

    fn is_lost(&mut self, board: MoverView) -> Option<bool> {
        *self.lost.entry(board).or_insert_with(|| match self.task.tablebase.probe(&board) {
            Some(distance) => Some(distance.loss().is_some()),
            None => {
                self.work += LOOK_UP_WORK;
                self.probe.is_lost(board)
            }
        })
    }

    fn distance(&mut self, board: MoverView) -> Option<Remaining> {
        *self.distances.entry(board).or_insert_with(|| {
            if let Some(turns) = self.probe.distance(board) {
                self.work += LOOK_UP_WORK;
                return Some(Remaining::ToCapture(turns.into()));
            }
            Some(Remaining::ToEnd(self.task.tablebase.probe(&board)?.turns()?.into()))
        })
    }
}
