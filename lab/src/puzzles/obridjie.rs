//! Obridjie puzzles: the only move that wins, or that holds the draw.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sowmill::engine::puzzles::{Puzzle, prove};
use sowmill::engine::{Engine, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::Rules;
use sowmill::rules::obridjie::Event;
use sowmill::{Move, Position, Variant};

use crate::puzzles::play::play;
use crate::puzzles::selection::Find;

/// Fewer seeds are only pushed round, and with more nobody can see the reason for a move.
const SEEDS: RangeInclusive<u8> = 8..=36;
/// A solution that a look this many turns ahead does not find is no fair puzzle.
const FARTHEST: u32 = 9;
/// A look picks at random among moves that seem equal, so it is asked several times.
const LOOKS: usize = 5;

/// At most one puzzle from the game with this seed, so that no two are alike.
pub fn find(engine: &mut Engine, seed: u64) -> Option<Find> {
    let mut random = Rng::with_seed(seed);
    let levels = [random.u8(2..=5), random.u8(2..=5)];
    let mut positions = play(engine, Variant::Obridjie, levels, 60, seed).history().earlier;
    random.shuffle(&mut positions);
    positions.into_iter().find_map(|position| judge(engine, position))
}

fn judge(engine: &mut Engine, position: Position) -> Option<Find> {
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
    let goal = match (value, board.seeds_left()) {
        (Value::Final(0), _) => "draw",
        (_, ..=12) => "win with few seeds",
        (_, ..=20) => "win with some seeds",
        _ => "win with many seeds",
    };
    Some(Find {
        puzzle: Puzzle::new(position, solution, value, stars),
        effort: 4 * (turns as usize + laps)
            + 8 * usize::from(!settles)
            + choices
            + usize::from(board.seeds_left() / 4),
        kind: goal.to_owned(),
        // A newcomer should see the game settled, and later on a guess should seldom succeed.
        flaw: i64::from(if stars == 1 { !settles } else { choices < 4 }),
        shape: format!("{:?}", board.mover_rows()),
    })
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
