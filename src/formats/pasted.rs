//! A position from the clipboard.

use super::{fen, text};
use crate::rules::{Position, PositionError, Preset, Variant};

/// Reads a position of either game, also out of a `FEN` tag or a `status` line. Mølle in our own
/// notation gets the default preset, and in Sanmill's `tournament`.
pub fn read_position(text: &str) -> Result<Position, PositionError> {
    let preset = if text.contains('*') && !text.contains('|') {
        Preset::Tournament
    } else {
        Preset::default()
    };
    read_with_preset(text, preset)
}

pub(super) fn read_with_preset(text: &str, preset: Preset) -> Result<Position, PositionError> {
    // No position is this long, so the rest cannot make it one.
    let text: String = text.trim().chars().take(400).filter_map(text::plain).collect();
    let text = text.replace('…', "...");
    let mut text = text.split(" | ").next().unwrap_or_default();
    for label in ["[FEN", "position", "fen"] {
        text = text.strip_prefix(label).unwrap_or(text).trim_start();
    }
    let text = text.trim_matches(['"', '“', '”', '\'', '`', ']', ' ']);
    match text.matches('/').count() {
        0 => Variant::Obridjie.parse_position(text),
        _ if fen::is_sanmill(text) => fen::read(text, preset).map(Position::Mill),
        _ => Variant::Mill(preset).parse_position(text),
    }
}
