//! Play by the solution: it says which turns keep the result, and the search chooses among them.

mod conversion;
mod press;

use std::time::Instant;

use super::root::Candidate;
use super::search::Task;
use super::solution::Probe;
use crate::engine::{Value, Wdl};
use crate::rules::mill::{MoverView, PackedMove};

/// The mover's result after a turn, if it is known.
pub fn result(probe: &Probe, board: &MoverView, turn: PackedMove) -> Option<Wdl> {
    // One turn past the shipped opening, a lost board still tells the result of all its turns.
    let lost = || probe.verdict(*board).filter(|&result| result == Wdl::Loss);
    probe.verdict(board.after(turn)).map(Wdl::opposite).or_else(lost)
}

/// What a search found, and the result that is known beside it.
pub fn proved(value: Value, result: Option<Wdl>) -> Value {
    match (value, result) {
        (Value::Estimate(score), Some(result)) => Value::Proved(result, score),
        // A search that minds the draw rules may come to another end.
        (_, Some(result)) if value.wdl() != Some(result) => Value::Proved(result, 0),
        _ => value,
    }
}

/// As [`narrow`], and then likes those turns more that invite an error. It leaves half of the time
/// to the search.
pub fn advise(
    task: &Task,
    probe: &Probe,
    board: &MoverView,
    turns: &mut Vec<Candidate>,
) -> Option<Wdl> {
    let now = Instant::now();
    let half = |deadline: Instant| now + deadline.saturating_duration_since(now) / 2;
    let task = &Task { deadline: task.deadline.map(half), ..*task };
    let result = narrow(task, probe, board, turns)?;
    press::press(task, probe, board, result, turns);
    Some(result)
}

/// Keeps the turns that a perfect player would choose among, and gives their result. Where some
/// results are not known, it only drops the turns that are known to be no better than those.
pub fn narrow(
    task: &Task,
    probe: &Probe,
    board: &MoverView,
    turns: &mut Vec<Candidate>,
) -> Option<Wdl> {
    let results = Vec::from_iter(turns.iter().map(|found| result(probe, board, found.turn)));
    let promise = |result: &Option<Wdl>| result.unwrap_or(Wdl::Draw);
    let best = results.iter().map(promise).max()?;
    let mut keeps = results.iter().map(|result| promise(result) == best);
    turns.retain(|_| keeps.next() == Some(true));
    match best {
        Wdl::Win => conversion::hurry(task, probe, board, turns),
        Wdl::Loss => conversion::delay(task, probe, board, turns),
        Wdl::Draw if results.contains(&None) => return None,
        Wdl::Draw => {}
    }
    Some(best)
}
