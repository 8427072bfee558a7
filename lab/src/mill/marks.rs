//! The marks of a review without the solution, held against the solution.

use std::path::PathBuf;

use sowmill::MillRules;
use sowmill::engine::mill::MillEngine;
use sowmill::engine::review::{Mark, Verdict};
use sowmill::engine::thresholds::budget;
use sowmill::engine::{Budget, Stop, Wdl};
use sowmill::rules::Game;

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
    /// The search for each turn; the review's own unless given
    #[arg(long)]
    nodes: Option<u64>,
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let mut oracle = Oracle::open(rules)?;
    let network = weights::network(rules, plan.weights.as_deref())?;
    let mut engine = MillEngine::with_network(unsolved_tables(rules)?, network);
    let budget = plan.nodes.map_or(budget(Game::Mill), Budget::Nodes);
    // Each turn's mark, and whether it worsened the result.
    let mut turns: Vec<(Mark, bool)> = Vec::new();
    for game in plan.games.get(rules)? {
        let (mut history, mut moves) = (game.history(), game.moves().collect::<Vec<_>>());
        // Throwing a win away by a draw rule is an error too, though the solution cannot see it.
        let mut later = match game.outcome() {
            Some(outcome) if outcome.winner.is_none() => Wdl::Draw,
            _ => oracle.verdict(&board(&history.position)),
        };
        while let (Some(position), Some(played)) = (history.earlier.pop(), moves.pop()) {
            history.position = position;
            let values = engine.values_in(&history, budget, &Stop::default());
            let Verdict { mark, value, best_value, .. } =
                Verdict::new(position.turn(), played, values).expect("the move is legal");
            let result = oracle.verdict(&board(&position));
            let is_error = std::mem::replace(&mut later, result).opposite() < result;
            if plan.turns {
                println!("{is_error}\t{}\t{value}\t{best_value}\t{position}", mark.name());
            }
            turns.push((mark, is_error));
        }
    }
    let count = |least: Mark, only_errors: bool| {
        turns
            .iter()
            .filter(|&&(mark, is_error)| mark >= least && (is_error || !only_errors))
            .count()
    };
    let errors = count(Mark::Best, true);
    println!("{} turns, of which {errors} worsen the result", turns.len());
    for mark in [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder] {
        let (marked, real) = (count(mark, false), count(mark, true));
        println!("{} or worse: {marked} turns, of which {real} worsen the result", mark.name());
    }
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let found = percent(count(Mark::Mistake, true), errors);
    let real = percent(count(Mark::Blunder, true), count(Mark::Blunder, false));
    Ok(check("errors marked as mistakes or blunders", found, "%", 90.0..=100.0)
        & check("blunders that are errors", real, "%", 90.0..=100.0))
}
