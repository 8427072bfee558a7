//! The one chooser behind level 8, hints and the review's better move.
//!
//! It judges every turn by the solution or the endgame tables, under the draw rules of the game at
//! hand. In a won game it prefers the turns that lead soonest to a capture, so that it always makes
//! progress. A search then ranks the turns that are left.

use super::draw_rules::{Proof, Prover};
use super::known::{proved, result};
use super::placing;
use crate::engine::mill::root::Candidate;
use crate::engine::mill::score::MOST_ESTIMATE;
use crate::engine::mill::search::SearchTask;
use crate::engine::mill::solution::Probe;
use crate::engine::{Value, Wdl};
use crate::rules::mill::{MoverView, PackedMove};

/// The estimate for a win that a draw rule may spoil, less one for each turn to its next capture.
const DOUBTFUL_WIN: i32 = 1_000;
/// No draw ranks as high as such a win.
const BEST_DRAW: i32 = 700;

/// What a turn leads to. The greater, the better for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Loss,
    /// A loss that a draw rule may save.
    DoubtfulLoss,
    /// A loss that a draw rule saves.
    SavedLoss,
    Draw,
    /// Neither the solution nor a table holds the board.
    Unknown,
    /// A win that a draw rule spoils. An opponent who errs can still lose it.
    SpoiledWin,
    /// A win that a draw rule may spoil.
    DoubtfulWin,
    Win,
}

impl Outlook {
    fn wdl(self) -> Option<Wdl> {
        match self {
            Outlook::Loss => Some(Wdl::Loss),
            Outlook::SavedLoss | Outlook::Draw | Outlook::SpoiledWin => Some(Wdl::Draw),
            Outlook::Win => Some(Wdl::Win),
            Outlook::DoubtfulLoss | Outlook::Unknown | Outlook::DoubtfulWin => None,
        }
    }
}

#[derive(Clone, Copy)]
struct JudgedTurn {
    turn: PackedMove,
    outlook: Outlook,
    /// The turns up to the winner's next capture, if they are known.
    distance: Option<u32>,
}

/// The turns of one position, judged.
pub struct MoveChooser {
    judged: Vec<JudgedTurn>,
    best: Outlook,
    shortlist: Vec<PackedMove>,
}

impl MoveChooser {
    pub fn new(
        task: &SearchTask,
        probe: &Probe,
        board: &MoverView,
        turns: &[Candidate],
    ) -> MoveChooser {
        let judged = judge(task, probe, board, turns);
        let best = judged.iter().map(|judged| judged.outlook).max().unwrap_or(Outlook::Unknown);
        let has_unknown = judged.iter().any(|judged| judged.outlook == Outlook::Unknown);
        let turns_where = |test: &dyn Fn(&JudgedTurn) -> bool| {
            Vec::from_iter(judged.iter().filter(|judged| test(judged)).map(|judged| judged.turn))
        };
        let shortlist = if has_unknown && best < Outlook::DoubtfulWin {
            turns_where(&|judged| judged.outlook >= Outlook::SavedLoss)
        } else if best < Outlook::SpoiledWin {
            turns_where(&|judged| judged.outlook == best)
        } else {
            let wins = judged.iter().filter(|judged| judged.outlook == best);
            let least = wins.filter_map(|judged| judged.distance).min();
            let mut quickest =
                turns_where(&|judged| judged.outlook == best && judged.distance == least);
            if least.is_none() {
                placing::keep_quickest(task, probe, board, &mut quickest);
            }
            quickest
        };
        let best = if has_unknown && best == Outlook::SpoiledWin { Outlook::Unknown } else { best };
        MoveChooser { judged, best, shortlist }
    }

    /// The mover's result in this game, if it is proved.
    pub fn result(&self) -> Option<Wdl> {
        self.best.wdl()
    }

    /// The turns that a perfect player picks from.
    pub fn shortlist(&self) -> &[PackedMove] {
        &self.shortlist
    }

    /// Leaves the turns for a search to pick from. In a won game a slower win stays too, but is
    /// played only if the search sees the end of the game after it.
    pub fn narrow(&self, turns: &mut Vec<Candidate>) {
        let is_listed = |candidate: &Candidate| self.shortlist.contains(&candidate.turn);
        let may_win = |turn| self.of(turn).is_some_and(|judged| judged.outlook >= Outlook::Unknown);
        let is_won = self.best >= Outlook::DoubtfulWin;
        turns.retain(|candidate| is_listed(candidate) || is_won && may_win(candidate.turn));
        turns.sort_by_key(|candidate| !is_listed(candidate));
        for candidate in turns.iter_mut().filter(|candidate| !is_listed(candidate)) {
            candidate.bonus = -3 * MOST_ESTIMATE;
        }
    }

    /// Adds what is known to the values that a search found, and puts the turn to play first.
    pub fn rank(&self, values: &mut [(PackedMove, Value)]) {
        for (turn, value) in values.iter_mut() {
            if let Some(judged) = self.of(*turn) {
                *value = judged.value(*value);
            }
        }
        let listed = values.iter().filter(|(turn, _)| self.shortlist.contains(turn));
        let best_listed = listed.map(|&(_, value)| value).max_by_key(|value| value.rank());
        // However good a slower win looks, it ranks below the quickest.
        if let Some(Value::Proved(Wdl::Win, best)) = best_listed {
            for (_, value) in values.iter_mut().filter(|(turn, _)| !self.shortlist.contains(turn)) {
                if let Value::Proved(Wdl::Win, score) = value {
                    *score = (*score).min(best - 1);
                }
            }
        }
        values.sort_by_key(|(turn, value)| (-value.rank(), !self.shortlist.contains(turn)));
    }

    fn of(&self, turn: PackedMove) -> Option<&JudgedTurn> {
        self.judged.iter().find(|judged| judged.turn == turn)
    }
}

impl JudgedTurn {
    /// The turn's value, given what a search under the draw rules found.
    fn value(&self, found: Value) -> Value {
        let Value::Estimate(score) = found else { return found };
        let doubtful = DOUBTFUL_WIN - self.distance.unwrap_or(0).min(250) as i32;
        match (self.outlook, self.outlook.wdl()) {
            (Outlook::DoubtfulWin, _) => Value::Estimate(doubtful),
            (Outlook::DoubtfulLoss, _) => Value::Estimate(-doubtful),
            (_, Some(Wdl::Draw)) => Value::Proved(Wdl::Draw, score.clamp(-BEST_DRAW, BEST_DRAW)),
            (_, result) => proved(found, result),
        }
    }
}

fn judge(
    task: &SearchTask,
    probe: &Probe,
    board: &MoverView,
    turns: &[Candidate],
) -> Vec<JudgedTurn> {
    let mut prover = Prover::new(task, probe);
    let free_result = |turn| match task.tablebase.probe(&board.after(turn)) {
        Some(distance) => Some(distance.wdl().opposite()),
        None => result(probe, board, turn),
    };
    let mut turns = Vec::from_iter(turns.iter().map(|found| (found.turn, free_result(found.turn))));
    // The prover's work is limited, so the quickest wins get it first.
    turns.sort_by_cached_key(|&(turn, result)| match result {
        Some(Wdl::Win) => prover.free_distance(board, turn).unwrap_or(0),
        _ => u32::MAX,
    });
    let judge_turn = |(turn, result)| {
        let mover_wins = match result {
            None => return JudgedTurn { turn, outlook: Outlook::Unknown, distance: None },
            Some(Wdl::Draw) => return JudgedTurn { turn, outlook: Outlook::Draw, distance: None },
            Some(result) => result == Wdl::Win,
        };
        let (proof, distance) = prover.examine(board, turn, mover_wins);
        let outlook = match (mover_wins, proof) {
            (true, Proof::Proved) => Outlook::Win,
            (true, Proof::Unknown) => Outlook::DoubtfulWin,
            (true, Proof::Refuted) => Outlook::SpoiledWin,
            (false, Proof::Refuted) => Outlook::SavedLoss,
            (false, Proof::Unknown) => Outlook::DoubtfulLoss,
            (false, Proof::Proved) => Outlook::Loss,
        };
        JudgedTurn { turn, outlook, distance }
    };
    turns.into_iter().map(judge_turn).collect()
}
