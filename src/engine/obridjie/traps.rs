//! Which of the best moves to play in a lost position: the one that leaves the opponent the most
//! ways to go wrong. A way counts by how tempting it is. Counted alike, they lead into lines where
//! most replies lose and the obvious one wins.

use std::ops::RangeInclusive;

use super::lookahead::{Lookahead, Sight};
use super::repetition::SeenTwice;
use super::solver::Solver;
use super::step::{Fours, Step, final_lead, fours_left, keep_highest, steps};
use crate::rules::obridjie::Position;

/// The opponent is taken to look this many turns ahead, each as often, or to guess.
const SIGHTS: RangeInclusive<u32> = 2..=7;
/// How many of the opponent's turns are considered.
const HORIZON: u32 = 3;
/// A move with this share of the best chance is as good, so that lost games vary too.
const NEARLY: f32 = 0.8;

/// Keeps the moves after which the opponent is likeliest to throw the win away, as far as there is
/// time to tell.
pub fn keep_trickiest(solver: &mut Solver<'_>, moves: &mut Vec<Step>, twice: &SeenTwice) {
    if moves.len() < 2 {
        return;
    }
    let mut chances = vec![0.0; moves.len()];
    for turns in 1..=HORIZON {
        match moves.iter().map(|step| chance_of_error(solver, step, twice, turns)).collect() {
            Some(further) => chances = further,
            None => break,
        }
    }
    let enough = NEARLY * chances.iter().copied().fold(0.0, f32::max);
    let mut chances = chances.into_iter();
    moves.retain(|_| chances.next() >= Some(enough));
}

/// The chance that the opponent gives up the win within `turns` of their turns after `step`.
fn chance_of_error(
    solver: &mut Solver<'_>,
    step: &Step,
    twice: &SeenTwice,
    turns: u32,
) -> Option<f32> {
    let winning: Fours = 1 - final_lead(&step.next, 0) / 4;
    let replies: Vec<Step> = steps(&step.next).collect();
    let is_over = step.endless || replies.is_empty() || twice.has(&step.next);
    if is_over || winning <= -fours_left(&step.next) {
        return Some(0.0);
    }
    let mut lookahead = Lookahead { twice, until: solver.until, nodes: 0 };
    let tempting: Vec<Vec<Step>> = SIGHTS
        .map(|turns| {
            Some(lookahead.best(&step.next, steps(&step.next).collect(), Sight::Turns(turns))?.1)
        })
        .collect::<Option<_>>()?;
    let mut chance = 0.0;
    for reply in &replies {
        let chosen = tempting.iter().filter(|best| best.iter().any(|step| step.pit == reply.pit));
        let by_sight: f32 = chosen.map(|best| 1.0 / best.len() as f32).sum();
        if !solver.step_reaches(reply, winning)? {
            chance += by_sight + 1.0 / replies.len() as f32;
        } else if turns > 1 && by_sight > 0.0 && !reply.endless && !twice.has(&reply.next) {
            chance += by_sight * best_chance(solver, &reply.next, twice, turns - 1)?;
        }
    }
    Some(chance / (tempting.len() + 1) as f32)
}

/// The best chance among the moves that keep the value.
fn best_chance(
    solver: &mut Solver<'_>,
    position: &Position,
    twice: &SeenTwice,
    turns: u32,
) -> Option<f32> {
    let gain = solver.gain(position)?;
    let mut moves: Vec<Step> = steps(position).collect();
    keep_highest(&mut moves, |step| solver.step_reaches(step, gain));
    solver.until.check(solver.nodes)?;
    moves.iter().try_fold(0.0, |best: f32, step| {
        Some(best.max(chance_of_error(solver, step, twice, turns)?))
    })
}
