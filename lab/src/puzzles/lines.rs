//! The lines that go with a Mølle puzzle. The side that is right never gives its result away in
//! them, and the other resists as long as it can.

use std::cmp::Reverse;

use sowmill::engine::Wdl;
use sowmill::engine::forcing::{Attack, LONGEST, blocks, threats, urgent_first};
use sowmill::engine::mill::features::plain_score;
use sowmill::rules::mill::{MoverView, PackedMove};

use crate::oracle::Oracle;

/// The winner's shortest way to a gain. `None` if it is too far, or would cost the win.
pub fn attack(
    oracle: &mut Oracle,
    attack: &mut Attack,
    start: &MoverView,
) -> Option<Vec<PackedMove>> {
    let (mut board, mut line) = (*start, Vec::new());
    loop {
        let turns = attack.length(&board, LONGEST)?;
        let turn = urgent_first(&board, oracle.rules).into_iter().find(|&turn| {
            attack.succeeds_by(&board, turn, turns) && oracle.verdict_of(&board, turn) == Wdl::Win
        })?;
        line.push(turn);
        if turns == 1 {
            return Some(line);
        }
        board = board.after(turn);
        let defence = urgent_first(&board, oracle.rules)
            .into_iter()
            .min_by_key(|&defence| Reverse(attack.length(&board.after(defence), turns - 2)))?;
        line.push(defence);
        board = board.after(defence);
    }
}

/// The most natural turn that keeps the mover's result: a capture, a block, or what gives most room.
fn reply(oracle: &mut Oracle, board: &MoverView) -> Option<PackedMove> {
    let (result, rules) = (oracle.verdict(board), oracle.rules);
    let mut turns = board.turns(rules);
    turns.sort_by_key(|&turn| {
        (!turn.takes(), !blocks(board, turn, rules), plain_score(&board.after(turn)))
    });
    turns.into_iter().find(|&turn| oracle.verdict_of(board, turn) == result)
}

/// A turn that holds the draw, up to the block or capture that it makes or makes possible.
pub fn defence(
    oracle: &mut Oracle,
    board: &MoverView,
    solution: PackedMove,
) -> Option<Vec<PackedMove>> {
    let rules = oracle.rules;
    let parries = |board: &MoverView, turn: PackedMove| turn.takes() || blocks(board, turn, rules);
    if parries(board, solution) {
        return Some(vec![solution]);
    }
    let next = board.after(solution);
    urgent_first(&next, rules).into_iter().find_map(|attempt| {
        let pressed = next.after(attempt);
        let is_testing = attempt.takes() || !threats(&pressed, rules).is_empty();
        if !is_testing || oracle.verdict(&pressed) != Wdl::Draw {
            return None;
        }
        let answer = reply(oracle, &pressed).filter(|&answer| parries(&pressed, answer))?;
        Some(vec![solution, attempt, answer])
    })
}

/// A wrong turn and the opponent's gain after it, if that can be forced soon.
pub fn punishment(
    oracle: &mut Oracle,
    board: &MoverView,
    wrong: PackedMove,
) -> Option<Vec<PackedMove>> {
    let mut search = Attack::by_opponent(board, oracle.rules);
    Some([vec![wrong], attack(oracle, &mut search, &board.after(wrong))?].concat())
}

/// A wrong turn and the reply to it.
pub fn answer(
    oracle: &mut Oracle,
    board: &MoverView,
    wrong: PackedMove,
) -> Option<Vec<PackedMove>> {
    Some(vec![wrong, reply(oracle, &board.after(wrong))?])
}
