//! What reading a record gives.

use crate::game::Match;

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Imported {
    pub game: Match,
    /// Whether this is a Mølle record that named no preset, so that its moves chose the rules.
    pub guessed_preset: bool,
}
