//! Positions with a single solution. `puzzle-lab` finds them, and a test proves them again.

mod forcing;
mod proof;

use std::sync::LazyLock;

use super::Value;
use crate::rules::{Game, Move, Position, Variant};

pub use proof::{is_ending, prove};

/// The first line of a puzzle file.
pub const COLUMNS: &str = "stars\tgame\tposition\tsolution\tvalue";

/// A position in which just one move reaches the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the position, so that a player's progress outlives a new list.
    pub id: String,
    /// In Mølle it carries the preset, on which the solution may depend.
    pub position: Position,
    /// The one move.
    pub solution: Move,
    /// The solution's value, which gives the goal. `Final` above 0: win. `Final(0)` and `Draw`:
    /// hold the draw. `Win(n)`: win within `n` turns, those of both sides counted.
    pub value: Value,
    /// The difficulty, from 1 to 5.
    pub stars: u8,
}

impl Puzzle {
    /// A puzzle with the id that belongs to its position.
    pub fn new(position: Position, solution: Move, value: Value, stars: u8) -> Puzzle {
        let sum = crc32fast::hash(format!("{} {position}", position.variant()).as_bytes());
        let id = format!("{}-{sum:08x}", position.game().name());
        Puzzle { id, position, solution, value, stars }
    }

    /// The puzzle's line in a file.
    pub fn to_row(&self) -> String {
        let Puzzle { position, solution, value, stars, .. } = self;
        format!("{stars}\t{}\t{position}\t{solution}\t{value}", position.variant())
    }

    fn from_row(row: &str) -> Option<Puzzle> {
        let [stars, game, position, solution, value] = row.split('\t').collect::<Vec<&str>>()[..]
        else {
            return None;
        };
        let position = Variant::from_name(game)?.parse_position(position).ok()?;
        let value = match value.split_once(' ') {
            Some(("final", lead)) => Value::Final(lead.parse().ok()?),
            Some(("win", turns)) => Value::Win(turns.parse().ok()?),
            _ => (value == "draw").then_some(Value::Draw)?,
        };
        Some(Puzzle::new(position, position.parse_move(solution).ok()?, value, stars.parse().ok()?))
    }
}

/// The puzzles of a game, the easiest first.
pub fn all(game: Game) -> &'static [Puzzle] {
    static OBRIDJIE: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../../../assets/puzzles/obridjie.tsv")));
    static MILL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../../../assets/puzzles/mill.tsv")));
    match game {
        Game::Obridjie => &OBRIDJIE,
        Game::Mill => &MILL,
    }
}

/// The files are part of the program, and a test sees to it that no row is dropped here.
fn read(file: &str) -> Vec<Puzzle> {
    file.lines().skip(1).filter_map(Puzzle::from_row).collect()
}
