//! How a game has ended, or may yet, in words.

use super::words::t;
use crate::rules::obridjie::{self, Decided};
use crate::rules::{BySide, Outcome, Position, Reason, Side};

/// The stakes are told once no more than this many fours are left.
const LAST_FOURS: u8 = 4;

fn winner(outcome: Outcome, names: &BySide<String>) -> String {
    match outcome.winner {
        Some(winner) => t!("result-win", name = &names[winner]),
        None => t!("result-draw"),
    }
}

/// Who won, with the score if the game has one.
pub fn result(outcome: Outcome, position: &Position, names: &BySide<String>) -> String {
    let leader = outcome.winner.unwrap_or(Side::First);
    match position {
        Position::Obridjie(board) if position.leader() == outcome.winner => t!(
            "result-score",
            result = winner(outcome, names),
            high = board.store(leader),
            low = board.store(!leader)
        ),
        _ => winner(outcome, names),
    }
}

/// Why the game ended. A record knows no "decided": that is an agreement in a decided position.
pub fn reason(outcome: Outcome, position: &Position, names: &BySide<String>) -> String {
    if outcome.reason == Reason::Agreed
        && let Some(decided) = position.decided()
    {
        return why_decided(decided);
    }
    // Only a board with no seed left can have ended by a rule for the last seeds.
    let swept = match position {
        Position::Obridjie(board) if board.seeds_left() == 0 => board.rules().name(),
        _ => "no",
    };
    t!(
        format!("reason-{}", outcome.reason.name()),
        swept = swept,
        quiet = position.quiet_limit().unwrap_or(0),
        last = &names[!position.turn()],
        game = position.game().name(),
        mover = &names[position.turn()],
        loser = &names[!outcome.winner.unwrap_or(Side::First)]
    )
}

/// The winner's lead in pieces, if any, in a game that has no score.
pub fn margin(outcome: Outcome, position: &Position) -> Option<String> {
    let Position::Mill(board) = position else { return None };
    let setup = board.setup();
    let left = |side: Side| board.pieces(side).size() as u8 + setup.hands[side];
    let ahead = outcome.winner.filter(|&side| left(side) > left(!side));
    ahead.map(|side| t!("result-pieces", own = left(side), other = left(!side)))
}

/// "The game is decided: North wins".
pub fn decided(position: &Position, names: &BySide<String>) -> String {
    match position.leader() {
        Some(leader) => t!("decided-win", name = &names[leader]),
        None => t!("decided-draw"),
    }
}

pub fn why_decided(decided: Decided) -> String {
    match decided {
        Decided::Lead => t!("decided-lead"),
        Decided::NoCaptures => t!("decided-no-captures"),
    }
}

/// What the last seeds of a game that is not yet decided can still change.
pub fn stakes(position: &Position, names: &BySide<String>) -> Option<String> {
    let Position::Obridjie(board) = position else { return None };
    let trailer = position.leader().map(|leader| !leader);
    (board.seeds_left() <= 4 * LAST_FOURS).then(|| match trailer {
        Some(side) => deficit(board, side, &names[side]),
        None if goes_at_once(board) => t!("stakes-next-four"),
        None => t!("stakes-level", seeds = board.seeds_left()),
    })
}

/// Whether the next four takes all seeds that are left.
fn goes_at_once(board: &obridjie::Position) -> bool {
    board.rules().last_eight_sweep() && board.seeds_left() <= 8
}

fn deficit(board: &obridjie::Position, side: Side, name: &str) -> String {
    let (behind, seeds) = (-board.lead(side), board.seeds_left());
    if behind < i32::from(seeds) {
        t!("stakes-behind", name = name, behind = behind, seeds = seeds)
    } else if goes_at_once(board) {
        t!("stakes-sweep", name = name)
    } else {
        t!("stakes-seeds", name = name, seeds = seeds)
    }
}
