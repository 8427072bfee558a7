//! The theme of a puzzle, read off its main line.

use sowmill::engine::forcing::{blocks, running_mill, threats};
use sowmill::engine::puzzles::PuzzleTheme;
use sowmill::rules::mill::{MoverView, PackedMove};
use sowmill::rules::obridjie::{self, Event, Pit};
use sowmill::rules::{MillRules, Rules};

/// The theme of a sowing move, by what it does.
pub fn of_sowing(mut board: obridjie::Position, pit: Pit, holds_draw: bool) -> PuzzleTheme {
    let (mover, mut events) = (board.turn(), Vec::new());
    board.sow(pit, &mut events);
    let relay = events.iter().filter(|event| matches!(event, Event::Lift { .. })).count() > 1;
    let last_four = |side| {
        events.iter().rev().find_map(|event| match *event {
            Event::Capture { pit, by } if by == side => Some(pit),
            Event::Sweep { pit, by, .. } if by == side && board.rules().last_eight_sweep() => {
                Some(pit)
            }
            _ => None,
        })
    };
    let is_emptied = board.seeds_left() > 0 || board.rules().empty_row_sweeps();
    match (relay, last_four(mover).map(|pit| pit.owner() != mover)) {
        _ if board.outcome().is_some() && is_emptied => PuzzleTheme::EmptyRow,
        _ if last_four(!mover).is_some() => PuzzleTheme::Sacrifice,
        (_, None) if holds_draw => PuzzleTheme::Precaution,
        (_, None) => PuzzleTheme::Waiting,
        (false, Some(false)) => PuzzleTheme::Harvest,
        (false, Some(true)) => PuzzleTheme::Steal,
        (true, Some(false)) => PuzzleTheme::Relay,
        (true, Some(true)) => PuzzleTheme::StealingRelay,
    }
}

/// The theme of a turn that holds a draw.
pub fn of_defence(board: &MoverView, turn: PackedMove, rules: MillRules) -> PuzzleTheme {
    match turn.takes() {
        false if blocks(board, turn, rules) => PuzzleTheme::Block,
        false if threats(&board.after(turn), rules).is_empty() => PuzzleTheme::Precaution,
        _ => PuzzleTheme::Counterattack,
    }
}

/// The theme of a line that wins. It has at least one turn.
pub fn of_attack(start: &MoverView, line: &[PackedMove], rules: MillRules) -> PuzzleTheme {
    let (mut board, mut to_defend) = (*start, Vec::new());
    for (index, &turn) in line.iter().enumerate() {
        board = board.after(turn);
        if index % 2 == 0 {
            to_defend.push(board);
        }
    }
    let before_gain = &to_defend[..to_defend.len() - 1];
    let threatened = |board: &MoverView| threats(board, rules).size();
    if to_defend.iter().any(|board| board.own.material >= 3 && board.is_blocked(rules)) {
        PuzzleTheme::Blockade
    } else if to_defend.iter().any(|board| running_mill(board, rules).is_some()) {
        PuzzleTheme::RunningMill
    } else if line.iter().skip(1).step_by(2).any(|turn| turn.takes()) {
        PuzzleTheme::Exchange
    } else if line[0].takes() {
        PuzzleTheme::RightPiece
    } else if before_gain.iter().any(|board| threatened(board) >= 2) {
        PuzzleTheme::DoubleThreat
    } else if !(start.own.points.in_mills(rules.grid()) & line[0].origin()).is_empty() {
        PuzzleTheme::Reopening
    } else if before_gain.last().is_some_and(|board| threatened(board) == 0) {
        PuzzleTheme::Zugzwang
    } else {
        PuzzleTheme::Threat
    }
}
