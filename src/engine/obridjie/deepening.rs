//! The estimator run deeper and deeper, for a move to play or for the value of every move.

use super::estimator::{Estimator, FOUR, INFINITY, MOST_TURNS};
use super::step::{Fours, Step, final_lead, steps};
use super::transpositions::Score;
use crate::engine::Value;
use crate::rules::obridjie::{Pit, Position};

/// While this many seeds are in play, a move within `LEEWAY` of the best is as good, so that games
/// do not all begin alike.
const OPENING_SEEDS: u8 = 40;
const LEEWAY: Score = 25;
/// How far to look where there is no choice, only to have a value to report.
const FORCED_TURNS: u8 = 8;

/// The mover's expected lead once `score` is added to the stores, to the nearest seed. Finer
/// differences say how soon a gain comes, not how large it is.
fn expected_lead(position: &Position, score: Score) -> Value {
    Value::Lead(100 * final_lead(position, 0) + (score + 50).div_euclid(100) * 100)
}

/// Looks up to `turns` turns ahead. After each depth it reports that depth, the nodes so far, the
/// value and those of `moves` that look best. `None` if it had to stop sooner.
pub fn best_moves(
    estimator: &mut Estimator<'_>,
    position: &Position,
    moves: Vec<Step>,
    turns: u8,
    mut report: impl FnMut(u8, u64, Value, Vec<Step>),
) -> Option<()> {
    let leeway = if position.seeds_left() >= OPENING_SEEDS { LEEWAY } else { 0 };
    let mut moves: Vec<_> = moves.into_iter().map(|step| (0, step)).collect();
    for turns in 1..=turns.min(if moves.len() > 1 { MOST_TURNS } else { FORCED_TURNS }) {
        let mut best = -INFINITY;
        for (score, step) in &mut moves {
            *score = estimator.estimate(step, turns, best - leeway - 1, INFINITY)?;
            best = best.max(*score);
        }
        moves.sort_by_key(|&(score, _)| -score);
        let good = moves.iter().filter(|&&(score, _)| score >= best - leeway);
        let good = good.map(|&(_, step)| step).collect();
        report(turns, estimator.nodes, expected_lead(position, moves.first()?.0), good);
    }
    Some(())
}

/// A move, with what is known of its worth.
struct RatedStep {
    step: Step,
    score: Score,
    proved: Option<Fours>,
}

/// The value of every move, exact where there is time to prove it. The move that looks best comes
/// first.
pub fn values(estimator: &mut Estimator<'_>, position: &Position) -> Vec<(Pit, Value)> {
    let candidate = |step| RatedStep { step, score: 0, proved: None };
    let mut moves: Vec<_> = steps(position).map(candidate).collect();
    for turns in 1..=MOST_TURNS {
        // Scores of different depths compare badly, so a depth counts only when it is complete.
        let scores = moves.iter().map(|known| match known.proved {
            Some(_) => Some(known.score),
            None => estimator.estimate(&known.step, turns, -INFINITY, INFINITY),
        });
        let Some(scores) = scores.collect::<Option<Vec<_>>>() else { break };
        moves.iter_mut().zip(scores).for_each(|(known, score)| known.score = score);
        moves.sort_by_key(|known| -known.score);
        for known in moves.iter_mut().filter(|known| known.proved.is_none()) {
            let gain = (known.score + FOUR / 2).div_euclid(FOUR);
            known.proved =
                (estimator.proves(&known.step, turns, gain) == Some(true)).then_some(gain);
        }
    }
    let value = |known: &RatedStep| match known.proved {
        Some(gain) => Value::Final(final_lead(position, gain)),
        None => expected_lead(position, known.score),
    };
    moves.iter().map(|known| (known.step.pit, value(known))).collect()
}
