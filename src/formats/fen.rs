//! Sanmill's notation for a Mill position: three rings from the inside, then its counters.
//!
//! In `*******O/********/**@***** w p p 1 8 1 8 0 0 …` the fields are, from 0: the board, the side
//! to move, the phase, the action (`r` while a piece is to be taken), White's pieces on the board and
//! in hand, the same for Black, and from field 8 on the pieces that each has yet to take and other
//! counters.

use crate::rules::mill::{Position, Setup};
use crate::rules::{self, BySide, MillRules, PositionError, Side, Variant};

/// Whether the text begins with three rings, and not with our seven rows.
pub(super) fn is_sanmill(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|board| board.split('/').map(str::len).eq([8; 3]))
}

/// A position for these rules and nothing else, in our notation or in Sanmill's.
pub(crate) fn read_exactly(text: &str, variant: Variant) -> Result<rules::Position, PositionError> {
    match variant.mill_rules() {
        Some(rules) if is_sanmill(text) => read(text, rules).map(rules::Position::Mill),
        _ => variant.parse_position(text),
    }
}

/// Whether a word can stand among the counters, or the `name:value` fields after them. Their
/// number differs between versions.
pub(super) fn is_extra_field(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
        || word.split_once(':').is_some_and(|(name, value)| {
            name.bytes().all(|b| b.is_ascii_lowercase()) && !value.is_empty()
        })
}

pub(super) fn read(text: &str, rules: MillRules) -> Result<Position, PositionError> {
    let text = text.trim_end_matches(['.', ',', ';']);
    if !text.split_whitespace().skip(8).all(is_extra_field) {
        return Err(PositionError::MillSyntax);
    }
    let fields: Vec<&str> = text.split_whitespace().take(17).collect();
    let owes_removal =
        fields.get(3) == Some(&"r") || (fields.len() > 11 && fields[8..10] != ["0", "0"]);
    let setup = setup(&fields, rules).ok_or(PositionError::MillSyntax)?;
    if owes_removal { Err(PositionError::MidTurn) } else { Position::new(setup) }
}

pub(super) fn write(position: &Position) -> String {
    let Setup { points, hands, turn, quiet_turns, .. } = position.setup();
    let mark = |piece: &Option<Side>| piece.map_or('*', |side| BySide(['O', '@'])[side]);
    let rings: Vec<String> = points.chunks(8).map(|ring| ring.iter().map(mark).collect()).collect();
    let phase_and_action = if hands[turn] > 0 { "p p" } else { "m s" };
    let [white, black] =
        Side::BOTH.map(|side| format!("{} {}", position.pieces(side).size(), hands[side]));
    format!(
        "{} {} {phase_and_action} {white} {black} 0 0 -1 -1 -1 -1 0 {quiet_turns} 1 ids:nodes",
        rings.join("/"),
        BySide(["w", "b"])[turn],
    )
}

fn setup(fields: &[&str], rules: MillRules) -> Option<Setup> {
    let [board, turn, _phase, _action, _, white, _, black, ..] = fields[..] else {
        return None;
    };
    let mut points = [None; 24];
    for (point, mark) in points.iter_mut().zip(board.split('/').flat_map(str::bytes)) {
        *point = match mark {
            b'O' | b'o' => Some(Side::First),
            b'@' => Some(Side::Second),
            b'*' => None,
            _ => return None,
        };
    }
    let turn = match turn {
        "w" | "W" => Side::First,
        "b" | "B" => Side::Second,
        _ => return None,
    };
    // Older versions wrote fewer fields; the quiet turns are always the last counter but one.
    let counters: Vec<&str> =
        fields[8..].iter().copied().take_while(|field| !field.contains(':')).collect();
    let quiet_turns = match counters[..] {
        [_, .., quiet, _] => quiet.parse().ok()?,
        _ => 0,
    };
    let hands = BySide([white.parse().ok()?, black.parse().ok()?]);
    Some(Setup { points, hands, turn, quiet_turns, rules })
}
