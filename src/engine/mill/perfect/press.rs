//! Choosing among turns with the same result the one after which the opponent is likeliest to err.
//!
//! A short search stands in for the opponent, and the solution says which of the replies that it
//! likes are errors. The chance of one is added to the turn's estimate, which stands for the chance
//! of an error later on.

use crate::engine::mill::hash::HashTable;
use crate::engine::mill::root::Candidate;
use crate::engine::mill::search::{SearchTask, Searcher};
use crate::engine::mill::solution::Probe;
use crate::engine::mill::style::Style;
use crate::engine::{Value, Wdl};
use crate::rules::mill::MoverView;

/// A fair player, who does not see as far or judge as well as the engine.
const OPPONENT: Style = Style { depth: 4, nodes: 5_000, judgement: 50, contempt: 0, ..Style::FULL };
const HASH_BITS: u32 = 12;
/// A reply that looks this many hundredths of a piece worse is `e` times less likely.
const DOUBT: f32 = 20.0;
/// Replies that are less likely than this, beside the likeliest, are left out.
const UNLIKELY: f32 = 0.05;
/// What a certain error is worth, in hundredths of a piece.
const ERROR: f32 = 150.0;
/// How many turns are examined, those that look best.
const MOST_TURNS: usize = 8;

/// Adds to the bonus of `turns`, which all have `result`, for as long as the task has time.
pub fn press(
    task: &SearchTask,
    probe: &Probe,
    board: &MoverView,
    result: Wdl,
    turns: &mut [Candidate],
) {
    if result == Wdl::Win || turns.len() < 2 {
        return;
    }
    let (hash, tablebase) = (&HashTable::new(HASH_BITS), Default::default());
    let opponent = SearchTask { style: OPPONENT, tablebase, hash, past: &[], quiet: None, ..*task };
    let promising = Searcher::new(opponent).value_all(board, None).into_iter();
    let places = promising.filter_map(|(turn, _)| turns.iter().position(|own| own.turn == turn));
    for place in Vec::from_iter(places.take(MOST_TURNS)) {
        let next = board.after(turns[place].turn);
        // An opponent who has been here before has found the way.
        if !task.past.contains(&next.key()) {
            let Some(chance) = chance_of_error(opponent, probe, &next, result) else { return };
            turns[place].bonus += (ERROR * chance) as i32;
        }
    }
}

/// How likely the mover is to give the other side more than `result`. `None` once the time is up.
fn chance_of_error(
    opponent: SearchTask,
    probe: &Probe,
    board: &MoverView,
    result: Wdl,
) -> Option<f32> {
    let replies = Searcher::new(opponent).value_all(board, None);
    let best = replies.first()?.1;
    let weight = |value: Value| ((value.rank() - best.rank()) as f32 / DOUBT).exp();
    let (mut all, mut errors) = (0.0, 0.0);
    for &(reply, value) in replies.iter().take_while(|(_, value)| weight(*value) >= UNLIKELY) {
        if opponent.is_over() {
            return None;
        }
        all += weight(value);
        if probe.verdict(board.after(reply)) > Some(result) {
            errors += weight(value);
        }
    }
    Some(errors / all)
}
