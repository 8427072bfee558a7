//! A position as text: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.

use std::fmt;
use std::str::FromStr;

use super::{Pit, Position, Setup, SowingRules};
use crate::rules::{BySide, PositionError, Side};

impl Position {
    /// Reads a position of this game.
    pub fn parse(text: &str, rules: SowingRules) -> Result<Position, PositionError> {
        Position::new(read(text, rules).ok_or(PositionError::ObridjieSyntax)?)
    }
}

/// The notation names no game, so this reads a position of Obridjie.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        Position::parse(text, SowingRules::Obridjie)
    }
}

fn read(text: &str, rules: SowingRules) -> Option<Setup> {
    let mut fields = text.trim().split('-');
    let mut counts = [0; 14];
    for count in &mut counts {
        *count = fields.next()?.parse().ok()?;
    }
    let turn = match (fields.next()?, fields.next()) {
        ("S" | "s", None) => Side::First,
        ("N" | "n", None) => Side::Second,
        _ => return None,
    };
    let [pits @ .., south, north] = counts;
    Some(Setup { pits, stores: BySide([south, north]), turn, rules })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for count in Pit::all().map(|pit| self.seeds(pit)).chain(self.stores.0) {
            write!(f, "{count}-")?;
        }
        f.write_str(BySide(["S", "N"])[self.turn])
    }
}
