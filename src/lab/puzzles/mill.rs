//! Mølle puzzles: the only move that wins so soon, or that holds an ending.

use fastrand::Rng;

use sowmill::engine::mill::symmetry::{SYMMETRIES, image};
use sowmill::engine::puzzles::{Puzzle, is_ending, prove};
use sowmill::engine::{Budget, Engine, GameEngine, Stop, Value};
use sowmill::rules::Blocked;
use sowmill::{Position, Preset, Variant};

use crate::play::play;
use crate::selection::Find;

/// The searches for other moves that win, if later. The first spares most of the second.
const SECOND_LOOKS: [Budget; 2] = [Budget::Nodes(3_000), Budget::Nodes(100_000)];

const PRESETS: [Preset; 2] = [Preset::Molle, Preset::Tournament];

/// At most one puzzle from the game with this seed, so that no two are alike.
pub fn find(engine: &mut Engine, seed: u64) -> Option<Find> {
    let mut random = Rng::with_seed(seed);
    let preset = PRESETS[random.usize(..PRESETS.len())];
    // The levels, and how many turns before the end forced wins are looked for.
    let (mut levels, last_turns) = match random.u8(..4) {
        // Only beginners trade their way down to the small endings.
        0 => ([random.u8(1..=2), 1], 5),
        // A game is decided while pieces are still placed only between unequal players.
        1 | 2 => ([6, random.u8(1..=2)], 9),
        _ => ([random.u8(4..=6), random.u8(2..=4)], 7),
    };
    random.shuffle(&mut levels);
    // Only blocking ends a game with many pieces on the board, and it comes early if at all.
    let turns = if preset.rules().blocked == Blocked::Lose { 44 } else { 120 };
    let game = play(engine, Variant::Mill(preset), levels, turns, seed);
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    let mut positions = Vec::new();
    for (back, position) in game.history().earlier.iter().rev().enumerate() {
        // The small endings are the same under both presets, so one is enough.
        let wanted = match is_ending(position) {
            true => preset.rules().blocked == Blocked::Pass,
            false => back < last_turns && winner == Some(position.turn()),
        };
        positions.extend(wanted.then(|| position.identity()));
    }
    random.shuffle(&mut positions);
    positions.into_iter().find_map(|position| judge(engine, position))
}

fn judge(engine: &mut Engine, position: Position) -> Option<Find> {
    let Position::Mill(mill) = position else { return None };
    let board = mill.mover_view();
    let choices = position.legal_moves().len();
    if choices < 4 {
        return None;
    }
    let (solution, value) = prove(engine, &position)?;
    let mut second = value;
    for look in SECOND_LOOKS {
        let values = engine.values(&position, look, &Stop::default());
        second = values.into_iter().find(|&(mv, _)| mv != solution)?.1;
        if matches!(second, Value::Win(_)) {
            break;
        }
    }
    // How far one must look to see the win, or that every other move loses.
    let ((Value::Win(turns), _) | (_, Value::Loss(turns))) = (value, second) else { return None };
    let stars = match turns {
        // A win that is just one move slower is as good a find, and must not count as wrong.
        _ if second.rank() >= Value::Win(turns + 2).rank() => return None,
        ..=2 => 1,
        3 if choices <= 7 => 1,
        3..=4 => 2,
        5..=6 => 3,
        7..=8 => 4,
        9..=13 => 5,
        _ => return None,
    };
    let kind = match mill.rules().blocked {
        _ if value == Value::Draw => "hold an ending",
        _ if is_ending(&position) => "win an ending",
        _ if board.own.hand > 0 => "placing",
        Blocked::Lose if board.other.material > 4 => "blocking",
        _ if board.other.material > 4 => "moving, against five or more",
        _ if board.other.material == 4 => "moving, against four",
        _ => "moving, against three",
    };
    let shape = |symmetry: usize| [board.own, board.other].map(|f| image(f.points, symmetry).0);
    Some(Find {
        puzzle: Puzzle::new(position, solution, value, stars),
        // All flights to one point are one idea, so their number makes nothing harder.
        effort: 6 * turns as usize + choices.min(12) + usize::from(board.material()),
        kind: kind.to_owned(),
        // The worse the other moves are, the more the solution matters.
        // One that wins too is the gravest flaw.
        flaw: second.rank().max(0),
        shape: format!("{:?}", (0..SYMMETRIES).map(shape).min()),
    })
}
