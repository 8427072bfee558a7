//! Mølle puzzles: the only move that wins, or that holds the draw, for a reason that can be seen.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sowmill::engine::forcing::{Attack, threats};
use sowmill::engine::puzzles::{LOSS, Puzzle, PuzzleTheme, WIN, foresight};
use sowmill::engine::{Value, Wdl};
use sowmill::rules::mill::{self, MoverView, PackedMove, Point};
use sowmill::rules::{BySide, Side};
use sowmill::{MillRules, Move, Position};

use crate::oracle::Oracle;
use crate::puzzles::lines::{self, Ways};
use crate::puzzles::selection::rating;
use crate::puzzles::themes;

/// With fewer a guess will do, and more are too many to look at.
const CHOICES: RangeInclusive<usize> = 4..=24;
/// A puzzle that can be played out in more ways has no point.
const MOST_LINES: usize = 30;
/// The mover's pieces and the opponent's in the endings that are dealt.
const ENDINGS: [[usize; 2]; 10] =
    [[4, 3], [5, 3], [4, 4], [5, 4], [4, 5], [5, 5], [6, 4], [4, 6], [6, 5], [5, 6]];

/// An ending with its pieces on random points. Games between levels reach too few that are close.
pub fn random_ending(rules: MillRules, random: &mut Rng) -> Option<Position> {
    let turn = random.choice(Side::BOTH)?;
    let [own, other] = random.choice(ENDINGS)?;
    let mut setup = mill::Position::start(rules).setup();
    let mut points = Point::READING_ORDER;
    random.shuffle(&mut points);
    for (place, point) in points[..own + other].iter().enumerate() {
        setup.points[point.index()] = Some(if place < own { turn } else { !turn });
    }
    (setup.hands, setup.turn) = (BySide::default(), turn);
    mill::Position::new(setup).ok().map(Position::Mill)
}

/// The one turn that keeps the mover's result, with its value.
fn only_turn(oracle: &mut Oracle, board: &MoverView) -> Option<(PackedMove, Value)> {
    let result = Some(oracle.verdict(board)).filter(|&result| result != Wdl::Loss)?;
    let turns = board.turns(oracle.rules).into_iter();
    let mut keeping = turns.filter(|&turn| oracle.verdict_of(board, turn) == result);
    let (Some(only), None) = (keeping.next(), keeping.next()) else { return None };
    Some((only, if result == Wdl::Win { WIN } else { Value::Draw }))
}

fn moves(line: Vec<PackedMove>) -> Vec<Move> {
    line.into_iter().map(|turn| Move::Mill(turn.to_move())).collect()
}

/// A line for every turn but `solution`. Where a draw is to be held, each must show the loss.
fn refutations(
    oracle: &mut Oracle,
    board: &MoverView,
    solution: PackedMove,
    wins: bool,
) -> Option<Vec<(Value, Vec<Move>)>> {
    let wrong = board.turns(oracle.rules).into_iter().filter(|&turn| turn != solution);
    let refute = |turn| match oracle.verdict_of(board, turn) {
        Wdl::Loss => match lines::punishment(oracle, board, turn) {
            None if wins => Some((LOSS, moves(lines::answer(oracle, board, turn)?))),
            punishment => Some((LOSS, moves(punishment?))),
        },
        _ => Some((Value::Draw, moves(lines::answer(oracle, board, turn)?))),
    };
    wrong.map(refute).collect()
}

/// The puzzle in a position, if it holds one.
pub fn judge(oracle: &mut Oracle, position: Position) -> Option<Puzzle> {
    let Position::Mill(mill) = position else { return None };
    let (board, rules) = (mill.mover_view(), oracle.rules);
    let choices = board.turns(rules).len();
    if !CHOICES.contains(&choices) {
        return None;
    }
    let (turn, value) = only_turn(oracle, &board)?;
    let solution = Move::Mill(turn.to_move());
    let turns = foresight(&position, solution, value)?;
    let (ways, theme) = if value == WIN {
        let ways = lines::attack(oracle, &mut Attack::by_mover(&board, rules), &board, &[])?;
        let theme = themes::of_attack(&board, &ways.lines[0], rules);
        (ways, theme)
    } else {
        let ways = Ways { lines: lines::defence(oracle, &board, turn)?, slower: Vec::new() };
        (ways, themes::of_defence(&board, turn, rules))
    };
    let is_quiet = !turn.takes() && threats(&board.after(turn), rules).is_empty();
    let stars = match turns {
        _ if ways.lines.len() > MOST_LINES => return None,
        ..=2 => 1,
        3 => 2,
        // Anyone would try a block or a capture first, however long the other moves take to lose.
        4 if ways.lines[0].len() == 1 => 2,
        _ if ways.lines[0].len() == 1 => return None,
        4 => 3,
        5 if !is_quiet || theme == PuzzleTheme::Blockade => 3,
        5 | 6 => 4,
        7 if !is_quiet => 4,
        _ => 5,
    };
    let effort = 6 * choices + 6 * usize::from(board.material()) + 30 * usize::from(is_quiet);
    Some(Puzzle {
        id: Puzzle::id_of(&position),
        position,
        solution,
        value,
        stars,
        rating: rating(stars, effort.saturating_sub(60), value),
        theme,
        refutations: refutations(oracle, &board, turn, value == WIN)?,
        lines: ways.lines.into_iter().map(moves).collect(),
        slower: ways.slower.into_iter().map(moves).collect(),
    })
}
