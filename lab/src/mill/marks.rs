//! The marks of a review without the solution, held against the solution.

use std::path::PathBuf;

use sowmill::MillRules;
use sowmill::engine::mill::MillEngine;
use sowmill::engine::review::{Mark, Reviewer};
use sowmill::engine::{Engine, Stop, Wdl};

use crate::mill::selfplay::board;
use crate::mill::trials::{Games, unsolved_tables};
use crate::mill::{Finding, weights};
use crate::oracle::Oracle;
use crate::target::check;

#[derive(clap::Args)]
pub struct Plan {
    #[command(flatten)]
    games: Games,
    /// Prints for every turn whether it was an error, its mark, its value, the best value and the position
    #[arg(long)]
    turns: bool,
    /// The weights to try; the built-in ones unless given
    #[arg(long)]
    weights: Option<PathBuf>,
}

/// A reviewed move.
struct Turn {
    mark: Mark,
    /// Whether the mark rests on an estimate.
    is_estimated: bool,
    /// Whether the move worsened the result.
    is_error: bool,
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let mut oracle = Oracle::open(rules)?;
    let network = weights::network(rules, plan.weights.as_deref())?;
    let mut engine = Engine::with_mill(MillEngine::with_network(unsolved_tables(rules)?, network));
    let mut turns = Vec::new();
    for game in plan.games.get(rules)? {
        let (history, mut reviewer) = (game.history(), Reviewer::new(&game));
        // Throwing a win away by a draw rule is an error too, though the solution cannot see it.
        let mut later = match game.outcome() {
            Some(outcome) if outcome.winner.is_none() => Wdl::Draw,
            _ => oracle.verdict(&board(&history.position)),
        };
        while let Some((index, verdict)) = reviewer.next(&mut engine, &Stop::default()) {
            let (position, mark) = (history.earlier[index], verdict.mark);
            let result = oracle.verdict(&board(&position));
            let is_error = std::mem::replace(&mut later, result).opposite() < result;
            if plan.turns {
                let (value, best) = (verdict.value, verdict.best_value);
                println!("{is_error}\t{}\t{value}\t{best}\t{position}", mark.name());
            }
            turns.push(Turn { mark, is_estimated: !verdict.is_exact(), is_error });
        }
    }
    let share = |name: &str, among: fn(&Turn) -> bool, test: fn(&Turn) -> bool, target| {
        let all = turns.iter().filter(|turn| among(turn));
        let (count, passing) = (all.clone().count(), all.filter(|turn| test(turn)).count());
        let name = format!("{name} ({passing} of {count})");
        check(&name, 100.0 * passing as f64 / count as f64, "%", target)
    };
    println!("{} turns", turns.len());
    Ok(share(
        "errors marked as mistakes or blunders",
        |turn| turn.is_error,
        |turn| turn.mark >= Mark::Mistake,
        90.0..=100.0,
    ) & share(
        "estimated mistakes and blunders that keep the result",
        |turn| turn.is_estimated && turn.mark >= Mark::Mistake,
        |turn| !turn.is_error,
        0.0..=35.0,
    ) & share(
        "blunders that are errors",
        |turn| turn.mark == Mark::Blunder,
        |turn| turn.is_error,
        90.0..=100.0,
    ))
}
