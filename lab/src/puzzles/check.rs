//! The shipped Mølle puzzles, held against the solution.

use std::error::Error;

use sowmill::engine::puzzles::{self, LOSS, Puzzle, WIN};
use sowmill::engine::{Value, Wdl};
use sowmill::rules::Game;
use sowmill::{Move, Position, Preset};

use crate::oracle::Oracle;

/// Whether the first move of a line has this value for its maker, and no later one changes it.
fn holds(oracle: &mut Oracle, mut position: Position, line: &[Move], value: Value) -> bool {
    let mut result = match value {
        WIN => Wdl::Win,
        LOSS => Wdl::Loss,
        _ => Wdl::Draw,
    };
    line.iter().all(|&mv| {
        let Ok((next @ Position::Mill(mill), _)) = position.play(mv) else { return false };
        (position, result) = (next, result.opposite());
        oracle.verdict(&mill.mover_view()) == result
    })
}

fn is_sound(oracle: &mut Oracle, puzzle: &Puzzle) -> bool {
    let mut wrong = puzzle.position.legal_moves().into_iter().filter(|&mv| mv != puzzle.solution);
    puzzle.line.first() == Some(&puzzle.solution)
        && holds(oracle, puzzle.position, &puzzle.line, puzzle.value)
        && wrong.all(|mv| {
            puzzle.refutation(mv).is_some_and(|(value, line)| {
                value.rank() < puzzle.value.rank() && holds(oracle, puzzle.position, &line, value)
            })
        })
}

/// Proves the result of every move of every puzzle, and that no line changes a result.
pub fn run() -> Result<String, Box<dyn Error>> {
    let (all, mut proved) = (puzzles::all(Game::Mill), 0);
    for rules in [Preset::Molle, Preset::Tournament].map(Preset::rules) {
        let mut oracle = Oracle::open(rules)?;
        for puzzle in all.iter().filter(|it| it.position.variant().mill_rules() == Some(rules)) {
            if !is_sound(&mut oracle, puzzle) {
                return Err(format!("the solution contradicts {}", puzzle.to_row()).into());
            }
            proved += 1;
        }
    }
    if proved < all.len() {
        return Err("a puzzle has other rules than `molle` and `tournament`".into());
    }
    let wrong: usize = all.iter().map(|puzzle| puzzle.refutations.len()).sum();
    Ok(format!("proved {proved} puzzles and the refutations of {wrong} wrong moves\n"))
}
