//! Sowing puzzles: the only move that wins, or that holds the draw.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sowmill::engine::lines::{LONGEST, Line};
use sowmill::engine::puzzles::{Puzzle, prove};
use sowmill::engine::{Budget, Engine, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::Rules;
use sowmill::rules::obridjie::{Event, SowingRules};
use sowmill::training::deal::random_seeds;
use sowmill::{Move, Position};

use crate::puzzles::selection::rating;
use crate::puzzles::themes;

/// Fewer seeds are only pushed round, and with more nobody can see the reason for a move.
const SEEDS: RangeInclusive<u8> = 8..=36;
/// A solution that a look this many turns ahead does not find is no fair puzzle.
const FARTHEST: u32 = 9;
/// A look picks at random among moves that seem equal, so it is asked several times.
const LOOKS: usize = 5;
/// A puzzle is played out for at most this many of the solver's moves.
const MOST_MOVES: usize = 4;
const BUDGET: Budget = Budget::Nodes(200_000);

/// A sparse board with its seeds in random pits. Games between levels repeat themselves, and
/// reach too few easy positions.
pub fn random_board(rules: SowingRules, random: &mut Rng) -> Option<Position> {
    random_seeds(random.choice([8, 8, 12, 12, 16, 20])?, rules, random)
}

/// The puzzle in a position, if it holds one.
pub fn judge(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    let Position::Obridjie(board) = position else { return None };
    let choices = position.legal_moves().len();
    if choices < 3 || !SEEDS.contains(&board.seeds_left()) {
        return None;
    }
    let (solution @ Move::Obridjie(pit), value) = prove(engine, &position)? else { return None };
    let mut next = board;
    let mut events = Vec::new();
    let endless = next.sow(pit, &mut events);
    let laps = events.iter().filter(|event| matches!(event, Event::Lift { .. })).count();
    let settles = next.outcome().is_some() || next.decided().is_some();
    let turns = foresight(engine, position, solution);
    let stars = match (turns, laps) {
        _ if endless => return None,
        (1, 1) => 1,
        (1, 2) if settles => 1,
        (..=2, ..=3) => 2,
        (..=4, ..=5) => 3,
        (..=6, ..=7) => 4,
        (..=FARTHEST, ..=10) => 5,
        _ => return None,
    };
    let effort = 12 * (turns as usize + laps)
        + 50 * usize::from(!settles)
        + 3 * usize::from(board.seeds_left());
    let mut puzzle = Puzzle {
        id: Puzzle::id_of(&position),
        position,
        solution,
        value,
        stars,
        rating: rating(stars, effort.saturating_sub(24 * usize::from(stars) + 20), value),
        theme: themes::of_sowing(board, pit, value == Value::Final(0)),
        lines: Vec::new(),
        slower: Vec::new(),
        refutations: Vec::new(),
    };
    let best = engine.best_line(&position, solution, LONGEST, &Stop::default());
    let moves = Line::to_gain(position, &best, position.turn()).steps.len().div_ceil(2);
    // An easy puzzle is short, whatever is still to be had after it.
    let moves = moves.min(MOST_MOVES).min(usize::from(stars));
    add_lines(engine, &mut puzzle, position, vec![solution], moves - 1)?;
    Some(puzzle)
}

/// Adds the ways in which `line`, whose last move is made in `position`, goes on for `moves` more
/// of the solver's moves. `None` if a value on the way cannot be proved.
fn add_lines(
    engine: &mut Engine,
    puzzle: &mut Puzzle,
    position: Position,
    line: Vec<Move>,
    moves: usize,
) -> Option<()> {
    let (stop, last) = (Stop::default(), *line.last()?);
    let best = engine.best_line(&position, last, 3, &stop);
    let after = position.play(last).ok()?.0;
    let (&[_, reply, next], 1.., None) = (&best[..], moves, after.decided()) else {
        puzzle.lines.push(line);
        return Some(());
    };
    let reached = after.play(reply).ok()?.0;
    let mut values = engine.values(&reached, BUDGET, &stop);
    if values[0].1.wdl() != puzzle.value.wdl() || values.iter().any(|(_, value)| !value.is_exact())
    {
        return None;
    }
    let best_value = values[0].1;
    values.sort_by_key(|&(mv, _)| mv != next);
    for (mv, value) in values {
        let longer = [&line[..], &[reply, mv]].concat();
        if value == best_value {
            add_lines(engine, puzzle, reached, longer, moves - 1)?;
        } else if value.wdl() == best_value.wdl() {
            puzzle.slower.push(longer);
        }
    }
    Some(())
}

/// From how many turns of looking ahead on the solution stands out.
fn foresight(engine: &mut Engine, position: Position, solution: Move) -> u32 {
    let mut turns = 1;
    for _ in 0..LOOKS {
        let limit = SearchLimit::Depth(FARTHEST);
        engine.choose(&History::new(position), limit, &Stop::default(), &mut |info| {
            if info.line.first() != Some(&solution) {
                turns = turns.max(info.depth + 1);
            }
        });
    }
    turns
}
