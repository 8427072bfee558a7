//! The table of a position: each move, its result, and the traps that it sets.

use std::cmp::Reverse;

use super::mirror;
use crate::engine::mill::Lookup;
use crate::engine::{Budget, Engine, GameEngine, Stop, Value, Wdl};
use crate::rules::mill::{MoverView, PackedMove};
use crate::rules::{Move, Position};

/// Only J'erin needs any: the other sowing games are solved whatever the budget.
const SOWING_BUDGET: Budget = Budget::Nodes(5_000);

/// How many of the opponent's replies lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replies {
    pub losing: usize,
    /// More than none.
    pub all: usize,
}

impl Replies {
    /// Rounded up, so that one trap among many replies still shows.
    pub fn percent(self) -> usize {
        (100 * self.losing).div_ceil(self.all)
    }

    /// `None` if there is no reply, or the result of one is not proved.
    fn count(results: impl Iterator<Item = Option<Wdl>>) -> Option<Replies> {
        let results: Vec<Wdl> = results.collect::<Option<_>>()?;
        let losing = results.iter().filter(|&&result| result == Wdl::Loss).count();
        (!results.is_empty()).then_some(Replies { losing, all: results.len() })
    }
}

/// A move, together with those that lead to a mirror image of its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplorerRow {
    pub mv: Move,
    pub mirrors: Vec<Move>,
    pub value: Value,
    /// The turns up to the next capture, this move included, where the length of a win or a loss
    /// is not known.
    pub turns_to_capture: Option<u32>,
    pub replies: Option<Replies>,
}

/// For each of `moves`, how many replies to it lose.
pub fn replies(
    engine: &mut Engine,
    position: &Position,
    moves: &[Move],
    stop: &Stop,
) -> Vec<Option<Replies>> {
    let lookup = lookup(engine, position, stop);
    let count = |&mv: &Move| match (position.play(mv).ok()?, &lookup) {
        ((_, Some(_)), _) => None,
        ((Position::Mill(next), _), Some(lookup)) => {
            let board = next.mover_view();
            let result = |turn| lookup.result(&board.after(turn)).map(Wdl::opposite);
            Replies::count(board.turns(next.rules()).into_iter().map(result))
        }
        ((next, _), _) => Replies::count(
            engine.values(&next, SOWING_BUDGET, stop).iter().map(|(_, own)| own.wdl()),
        ),
    };
    moves.iter().map(count).collect()
}

fn lookup(engine: &Engine, position: &Position, stop: &Stop) -> Option<Lookup> {
    Some(Lookup::new(engine.tables(), position.variant().mill_rules()?, false, stop))
}

fn view(position: &Position) -> Option<MoverView> {
    if let Position::Mill(board) = position { Some(board.mover_view()) } else { None }
}

/// The turns up to and including the next capture in a won or lost position of Mølle.
pub fn turns_to_capture(engine: &Engine, position: &Position, stop: &Stop) -> Option<u32> {
    lookup(engine, position, stop)?.turns_to_capture(&view(position)?)
}

/// The table for the `values` of a position's moves, which come best first. Of moves that are
/// equally good, the one that sets most traps comes first.
pub fn rows(
    engine: &mut Engine,
    position: &Position,
    values: &[(Move, Value)],
    stop: &Stop,
) -> Vec<ExplorerRow> {
    let lookup = lookup(engine, position, stop);
    let to_capture = |mv: Move, value: Value| {
        let (Move::Mill(mv), Value::Proved(Wdl::Win | Wdl::Loss, _)) = (mv, value) else {
            return None;
        };
        let turn = PackedMove::of(mv);
        if turn.takes() {
            return Some(1);
        }
        Some(lookup.as_ref()?.turns_to_capture(&view(position)?.after(turn))? + 1)
    };
    let (mut rows, mut keys) = (Vec::<ExplorerRow>::new(), Vec::new());
    for &(mv, value) in values {
        let Ok((next, _)) = position.play(mv) else { continue };
        // A mirror image may have stood before, and then has another result.
        let key = (mirror::key(&next), value.wdl());
        match keys.iter().position(|known| *known == key) {
            Some(place) => rows[place].mirrors.push(mv),
            None => {
                keys.push(key);
                let turns_to_capture = to_capture(mv, value);
                rows.push(ExplorerRow {
                    mv,
                    mirrors: Vec::new(),
                    value,
                    turns_to_capture,
                    replies: None,
                });
            }
        }
    }
    let moves: Vec<Move> = rows.iter().map(|row| row.mv).collect();
    for (row, replies) in rows.iter_mut().zip(replies(engine, position, &moves, stop)) {
        row.replies = replies;
    }
    let is_draw = |row: &ExplorerRow| row.value.wdl() == Some(Wdl::Draw);
    let are_equal = |a: &ExplorerRow, b: &ExplorerRow| {
        is_draw(a) && is_draw(b) || a.value.is_exact() && a.value == b.value
    };
    for equals in rows.chunk_by_mut(are_equal) {
        equals.sort_by_key(|row| Reverse(row.replies.map(Replies::percent)));
    }
    rows
}
