//! The shipped puzzles, proved again by the sowing solver and by the solution of Mølle.

use std::collections::HashSet;
use std::error::Error;

use sowmill::engine::puzzles::{self, Puzzle};
use sowmill::engine::{Budget, Engine, GameEngine, Stop, Wdl};
use sowmill::rules::Game;
use sowmill::rules::mill::PackedMove;
use sowmill::{Move, Position};

use crate::oracle::Oracle;

/// The result of each move in a position, where it is proved.
type Results<'a> = dyn FnMut(&Position) -> Vec<(Move, Option<Wdl>)> + 'a;

/// Whether the first move of a line has this result for its maker, and no later one changes it.
fn holds(
    results: &mut Results<'_>,
    mut position: Position,
    line: &[Move],
    mut result: Wdl,
) -> bool {
    line.iter().all(|&mv| {
        let Ok((next, _)) = position.play(mv) else { return false };
        let is_kept = results(&position).contains(&(mv, Some(result)));
        (position, result) = (next, result.opposite());
        is_kept
    })
}

/// Whether the puzzle knows just those moves after `before` that keep its result.
fn is_complete(results: &mut Results<'_>, puzzle: &Puzzle, before: &[Move]) -> bool {
    let play = |position: Position, &mv: &Move| Some(position.play(mv).ok()?.0);
    let Some(position) = before.iter().try_fold(puzzle.position, play) else { return false };
    results(&position).into_iter().all(|(mv, result)| {
        let line = [before, &[mv]].concat();
        let is_known = puzzle.lines.iter().chain(&puzzle.slower).any(|own| own.starts_with(&line));
        result
            .is_some_and(|result| result <= puzzle.goal() && is_known == (result == puzzle.goal()))
    })
}

fn is_sound(results: &mut Results<'_>, puzzle: &Puzzle) -> bool {
    let choices: HashSet<&[Move]> = (puzzle.lines.iter())
        .flat_map(|line| (0..line.len()).step_by(2).map(|turns| &line[..turns]))
        .collect();
    let mut lines = puzzle.lines.iter().chain(&puzzle.slower);
    lines.all(|line| {
        line[0] == puzzle.solution && holds(results, puzzle.position, line, puzzle.goal())
    }) && choices.into_iter().all(|before| is_complete(results, puzzle, before))
        && puzzle.refutations.iter().all(|(value, line)| {
            value.wdl().is_some_and(|result| holds(results, puzzle.position, line, result))
        })
}

/// Proves the result of every move wherever the solver chooses, and that no line changes a result.
pub fn run(engine: &mut Engine) -> Result<String, Box<dyn Error>> {
    let mut report = String::new();
    for variant in Game::ALL.into_iter().flat_map(Game::named_variants) {
        let all = puzzles::all(variant.game()).iter();
        let all: Vec<&Puzzle> = all.filter(|puzzle| puzzle.position.variant() == variant).collect();
        if all.is_empty() {
            continue;
        }
        let mut oracle = variant.mill_rules().map(Oracle::open_unfinished).transpose()?;
        let mut results = |position: &Position| match (&mut oracle, position) {
            (Some(oracle), Position::Mill(mill)) => {
                let board = mill.mover_view();
                let result = |turn: PackedMove| {
                    (Move::Mill(turn.to_move()), Some(oracle.verdict_of(&board, turn)))
                };
                board.turns(mill.rules()).into_iter().map(result).collect()
            }
            _ => {
                let values = engine.values(position, Budget::Nodes(2_000_000), &Stop::default());
                values.into_iter().map(|(mv, value)| (mv, value.wdl())).collect()
            }
        };
        if let Some(puzzle) = all.iter().find(|puzzle| !is_sound(&mut results, puzzle)) {
            return Err(format!("this puzzle is not proved: {}", puzzle.to_row()).into());
        }
        let lines: usize =
            all.iter().map(|puzzle| puzzle.lines.len() + puzzle.refutations.len()).sum();
        report += &format!("{variant}: proved {} puzzles and {lines} lines\n", all.len());
    }
    Ok(report)
}
