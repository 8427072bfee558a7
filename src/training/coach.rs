//! The coach, who speaks up after a blunder.

use super::judge::Refutation;
use crate::engine::review::{Mark, Verdict};
use crate::engine::thresholds::looks;
use crate::engine::{Engine, Stop};
use crate::game::History;
use crate::rules::Move;

/// What is wrong with `played`, if the review's closest look calls it a blunder. Where results are not proved
/// that is an estimate, and the refutation has no result.
pub fn check(
    engine: &mut Engine,
    history: &History,
    played: Move,
    stop: &Stop,
) -> Option<Refutation> {
    let position = history.position;
    let values = engine.values_around(history, played, *looks(position.game()).last()?, stop);
    let verdict = Verdict::new(position.turn(), played, values)?;
    (verdict.mark == Mark::Blunder && !stop.is_set()).then(|| {
        Refutation::find(engine, position, (played, verdict.value.wdl()), verdict.best, stop)
    })
}
