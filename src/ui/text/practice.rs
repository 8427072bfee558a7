//! Tasks, endings and wrong moves in words.

use super::words::t;
use super::{causes, phrases, values};
use crate::engine::Wdl;
use crate::engine::puzzles::{self, Puzzle, PuzzleTheme};
use crate::rules::{Move, Position};
use crate::training::deal::EndingTheme;
use crate::training::judge::Refutation;

/// "White to move and win".
pub fn goal(position: &Position, goal: Wdl) -> String {
    let name = phrases::side(position.game(), position.turn());
    if goal == Wdl::Win { t!("puzzle-win", name = name) } else { t!("puzzle-draw", name = name) }
}

/// The rules by name and, where a task may depend on them, in a sentence.
pub fn rules(position: &Position) -> String {
    let variant = position.variant();
    if variant == variant.game().default_variant() && variant.sowing_rules().is_some() {
        return t!("practice-rules", rules = phrases::rules(variant));
    }
    format!("{}: {}", phrases::rules(variant), phrases::rules_help(variant))
}

/// "Puzzle 123", by its place in the list.
pub fn puzzle(puzzle: &Puzzle) -> String {
    let place = puzzles::all(puzzle.position.game()).iter().position(|own| own.id == puzzle.id);
    t!("puzzle-number", number = place.map_or(0, |place| place + 1))
}

pub fn theme(theme: PuzzleTheme) -> String {
    t!(format!("theme-{}", theme.name()))
}

pub fn ending(theme: EndingTheme) -> String {
    match theme {
        EndingTheme::Pieces { own, other, goal: Wdl::Win } => {
            t!("ending-win", own = own, other = other)
        }
        EndingTheme::Pieces { own, other, .. } => t!("ending-hold", own = own, other = other),
        EndingTheme::Seeds(seeds) => t!("ending-seeds", seeds = seeds),
    }
}

/// At most `most` moves, with commas between them.
pub fn moves(moves: &[Move], most: usize) -> String {
    let mut words: Vec<String> = moves.iter().take(most).map(Move::to_string).collect();
    words.extend((moves.len() > most).then(|| "…".to_owned()));
    words.join(", ")
}

/// What a wrong move leads to, as a headline.
pub fn verdict(refutation: &Refutation) -> String {
    let result = refutation.result.map_or("unknown".to_owned(), |result| result.to_string());
    t!("wrong-move", move = values::name(refutation.played), result = result)
}

/// Why the move is wrong, or else the reply that shows it.
pub fn reason(refutation: &Refutation) -> String {
    let Refutation { position, played, line, cause, .. } = refutation;
    match (cause, line.get(1)) {
        (Some(cause), _) => causes::cause(cause, position, *played),
        (None, Some(&reply)) => t!("wrong-no-cause", reply = values::name(reply)),
        (None, None) => String::new(),
    }
}
