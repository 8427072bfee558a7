//! The lines that go with a Mølle puzzle. The side that is right never gives its result away in
//! them, and the other resists as long as it can.

use std::cmp::Reverse;

use sowmill::MillRules;
use sowmill::engine::Wdl;
use sowmill::engine::forcing::{Attack, LONGEST, blocks, threats, urgent_first};
use sowmill::engine::mill::features::plain_score;
use sowmill::rules::mill::{MoverView, PackedMove};

use crate::oracle::Oracle;

/// The ways to play a puzzle out. See `Puzzle::lines` and `Puzzle::slower`.
#[derive(Default)]
pub struct Ways {
    pub lines: Vec<Vec<PackedMove>>,
    pub slower: Vec<Vec<PackedMove>>,
}

/// The winner's shortest ways to a gain, each after the turns in `before`. `None` if the gain is too
/// far, or would cost the win.
pub fn attack(
    oracle: &mut Oracle,
    search: &mut Attack,
    board: &MoverView,
    before: &[PackedMove],
) -> Option<Ways> {
    let turns = search.length(board, LONGEST)?;
    let (mut ways, mut slower) = (Ways::default(), Vec::new());
    for turn in urgent_first(board, oracle.rules) {
        if oracle.verdict_of(board, turn) != Wdl::Win {
            continue;
        }
        let line = [before, &[turn]].concat();
        if !search.succeeds_by(board, turn, turns) {
            slower.push(line);
        } else if turns == 1 {
            ways.lines.push(line);
        } else {
            let next = board.after(turn);
            let defence = longest_defence(search, &next, oracle.rules, turns - 2)?;
            match attack(oracle, search, &next.after(defence), &[&line[..], &[defence]].concat()) {
                Some(further) => {
                    ways.lines.extend(further.lines);
                    ways.slower.extend(further.slower);
                }
                None => slower.push(line),
            }
        }
    }
    ways.slower.extend(slower);
    (!ways.lines.is_empty()).then_some(ways)
}

fn longest_defence(
    search: &mut Attack,
    board: &MoverView,
    rules: MillRules,
    most: u32,
) -> Option<PackedMove> {
    let defences = urgent_first(board, rules).into_iter();
    defences.min_by_key(|&defence| Reverse(search.length(&board.after(defence), most)))
}

/// The most natural turn that keeps the mover's result: a capture, a block, or what gives most room.
fn reply(oracle: &mut Oracle, board: &MoverView) -> Option<PackedMove> {
    let (result, rules) = (oracle.verdict(board), oracle.rules);
    let mut turns = board.turns(rules);
    turns.sort_by_key(|&turn| {
        (!turn.takes(), !blocks(board, turn, rules), plain_score(&board.after(turn), rules.grid()))
    });
    turns.into_iter().find(|&turn| oracle.verdict_of(board, turn) == result)
}

/// A turn that holds the draw, up to the block or capture that it makes or makes possible, and the
/// same line with every other last move that holds.
pub fn defence(
    oracle: &mut Oracle,
    board: &MoverView,
    solution: PackedMove,
) -> Option<Vec<Vec<PackedMove>>> {
    let rules = oracle.rules;
    let parries = |board: &MoverView, turn: PackedMove| turn.takes() || blocks(board, turn, rules);
    if parries(board, solution) {
        return Some(vec![vec![solution]]);
    }
    let next = board.after(solution);
    urgent_first(&next, rules).into_iter().find_map(|attempt| {
        let pressed = next.after(attempt);
        let is_testing = attempt.takes() || !threats(&pressed, rules).is_empty();
        if !is_testing || oracle.verdict(&pressed) != Wdl::Draw {
            return None;
        }
        let answer = reply(oracle, &pressed).filter(|&answer| parries(&pressed, answer))?;
        let others = pressed.turns(rules).into_iter().filter(|&other| other != answer);
        let equals = others.filter(|&other| oracle.verdict_of(&pressed, other) == Wdl::Draw);
        Some([answer].into_iter().chain(equals).map(|last| vec![solution, attempt, last]).collect())
    })
}

/// A wrong turn and the opponent's gain after it, if that can be forced soon.
pub fn punishment(
    oracle: &mut Oracle,
    board: &MoverView,
    wrong: PackedMove,
) -> Option<Vec<PackedMove>> {
    let mut search = Attack::by_opponent(board, oracle.rules);
    let (mut board, mut line) = (board.after(wrong), vec![wrong]);
    loop {
        let turns = search.length(&board, LONGEST)?;
        let turn = urgent_first(&board, oracle.rules).into_iter().find(|&turn| {
            search.succeeds_by(&board, turn, turns) && oracle.verdict_of(&board, turn) == Wdl::Win
        })?;
        line.push(turn);
        if turns == 1 {
            return Some(line);
        }
        board = board.after(turn);
        let defence = longest_defence(&mut search, &board, oracle.rules, turns - 2)?;
        line.push(defence);
        board = board.after(defence);
    }
}

/// A wrong turn and the reply to it.
pub fn answer(
    oracle: &mut Oracle,
    board: &MoverView,
    wrong: PackedMove,
) -> Option<Vec<PackedMove>> {
    Some(vec![wrong, reply(oracle, &board.after(wrong))?])
}
