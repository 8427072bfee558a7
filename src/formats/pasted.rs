//! A position from the clipboard.

use super::{fen, text};
use crate::rules::{Game, Position, PositionError, Preset, Variant};

/// Reads a position of either game, also out of a `FEN` tag or a `status` line. It gets the game's
/// default rules, or in Sanmill's notation `tournament`.
pub fn read_position(text: &str) -> Result<Position, PositionError> {
    read_position_under(text, &[])
}

/// The same, under the first of the `offered` rules that are for its board, if any are.
pub fn read_position_under(text: &str, offered: &[Variant]) -> Result<Position, PositionError> {
    // No position is this long, so the rest cannot make it one.
    let text: String = text.trim().chars().take(400).filter_map(text::plain).collect();
    let text = text.replace('…', "...");
    let mut text = text.split(" | ").next().unwrap_or_default();
    for label in ["[FEN", "position", "fen"] {
        text = text.strip_prefix(label).unwrap_or(text).trim_start();
    }
    let text = text.trim_matches(['"', '“', '”', '\'', '`', ']', ' ']);
    if fen::is_sanmill(text) {
        let rules = offered.iter().find_map(|variant| variant.mill_rules());
        return fen::read(text, rules.unwrap_or(Preset::Tournament.rules())).map(Position::Mill);
    }
    let game = Game::of_position(text).ok_or(PositionError::UnknownGame)?;
    let variant = offered.iter().copied().find(|variant| variant.game() == game);
    variant.unwrap_or(game.default_variant()).parse_position(text)
}
