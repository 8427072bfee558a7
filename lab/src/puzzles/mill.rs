//! Mølle puzzles: the only move that wins, or that holds the draw, for a reason that can be seen.

use std::collections::HashMap;
use std::error::Error;
use std::ops::RangeInclusive;

use fastrand::Rng;
use sowmill::engine::forcing::{Attack, threats};
use sowmill::engine::mill::symmetry::shape;
use sowmill::engine::puzzles::{LOSS, Puzzle, Trick, WIN, foresight};
use sowmill::engine::{Engine, Value, Wdl};
use sowmill::rules::mill::{MoverView, PackedMove};
use sowmill::{Move, Position, Preset, Variant};

use crate::oracle::Oracle;
use crate::puzzles::lines;
use crate::puzzles::play::play;
use crate::puzzles::selection::Find;

const PRESETS: [Preset; 2] = [Preset::Molle, Preset::Tournament];
/// With fewer a guess will do, and more are too many to look at.
const CHOICES: RangeInclusive<usize> = 4..=24;
const TURNS: usize = 60;

/// At most one puzzle from each game, so that no two are alike: the one of the rarest sort so far.
pub fn finds(engine: &mut Engine, games: u64) -> Result<Vec<Find>, Box<dyn Error>> {
    let mut finds = Vec::new();
    for (first, preset) in (0..).zip(PRESETS) {
        let mut oracle = Oracle::open(preset.rules())?;
        let mut counts: HashMap<(u8, String), u32> = HashMap::new();
        for seed in (first..games).step_by(PRESETS.len()) {
            let mut random = Rng::with_seed(seed);
            let levels = [random.u8(3..=6), random.u8(3..=6)];
            let history = play(engine, preset.variant(), levels, TURNS, seed).history();
            let found = history.earlier.iter().filter_map(|at| judge(&mut oracle, at.identity()));
            let sort = |find: &Find| (find.puzzle.stars, find.kind.clone());
            if let Some(find) = found.min_by_key(|find| counts.get(&sort(find)).copied()) {
                *counts.entry(sort(&find)).or_default() += 1;
                finds.push(find);
            }
        }
    }
    Ok(finds)
}

/// The one turn that keeps the mover's result, with its value.
fn only_turn(oracle: &mut Oracle, board: &MoverView) -> Option<(PackedMove, Value)> {
    let result = Some(oracle.verdict(board)).filter(|&result| result != Wdl::Loss)?;
    let turns = board.turns(oracle.rules).into_iter();
    let mut keeping = turns.filter(|&turn| oracle.verdict_of(board, turn) == result);
    let only = keeping.next().filter(|_| keeping.next().is_none())?;
    Some((only, if result == Wdl::Win { WIN } else { Value::Draw }))
}

fn moves(line: Vec<PackedMove>) -> Vec<Move> {
    line.into_iter().map(|turn| Move::Mill(turn.to_move())).collect()
}

/// The puzzle with its lines, if each of them comes to a point.
fn with_lines(oracle: &mut Oracle, mut puzzle: Puzzle, board: &MoverView) -> Option<Puzzle> {
    let (rules, wins) = (oracle.rules, puzzle.value == WIN);
    let mut line = Vec::new();
    for turn in board.turns(rules) {
        match oracle.verdict_of(board, turn) {
            Wdl::Win => line = lines::attack(oracle, &mut Attack::by_mover(board, rules), board)?,
            Wdl::Draw if !wins => line = lines::defence(oracle, board, turn)?,
            Wdl::Draw => {
                puzzle.refutations.push((Value::Draw, moves(lines::answer(oracle, board, turn)?)));
            }
            Wdl::Loss => {
                let refutation = match lines::punishment(oracle, board, turn) {
                    None if wins => lines::answer(oracle, board, turn),
                    punishment => punishment,
                };
                puzzle.refutations.push((LOSS, moves(refutation?)));
            }
        }
    }
    Some(puzzle.with_line(moves(line)))
}

fn judge(oracle: &mut Oracle, position: Position) -> Option<Find> {
    let Position::Mill(mill) = position else { return None };
    let (board, rules) = (mill.mover_view(), oracle.rules);
    let choices = board.turns(rules).len();
    if !CHOICES.contains(&choices) {
        return None;
    }
    let (turn, value) = only_turn(oracle, &board)?;
    let solution = Move::Mill(turn.to_move());
    let turns = foresight(&position, solution, value)?;
    let mut puzzle = with_lines(oracle, Puzzle::new(position, solution, value, 0), &board)?;
    let trick = puzzle.trick()?;
    let is_quiet = !turn.takes() && threats(&board.after(turn), rules).is_empty();
    puzzle.stars = match turns {
        ..=2 => 1,
        3 => 2,
        // Anyone would try a block or a capture first, however long the other moves take to lose.
        4 if puzzle.line.len() == 1 => 2,
        _ if puzzle.line.len() == 1 => return None,
        4 => 3,
        5 if !is_quiet || trick == Trick::ShutIn => 3,
        5 | 6 => 4,
        7 if !is_quiet => 4,
        _ => 5,
    };
    let phase = if board.own.hand > 0 { "placing" } else { "moving" };
    Some(Find {
        effort: 6 * turns as usize + choices + usize::from(board.material()),
        kind: format!("{trick:?}, {phase}, {rules}"),
        // A wrong move that loses with no reason to show teaches least.
        flaw: puzzle
            .refutations
            .iter()
            .filter(|(value, line)| *value == LOSS && is_bare(line))
            .count() as i64,
        shape: format!("{:?}", shape(&board)),
        puzzle,
    })
}

/// Whether a line is only a move and a reply that takes nothing.
fn is_bare(line: &[Move]) -> bool {
    matches!(line, &[_, Move::Mill(reply)] if !PackedMove::of(reply).takes())
}
