//! Positions with a single solution. `sowmill-lab puzzles` finds them and proves them.

mod proof;
mod puzzle;
mod theme;

use std::sync::LazyLock;

use crate::rules::Game;

pub use proof::{foresight, prove};
pub use puzzle::{COLUMNS, LOSS, Puzzle, WIN};
pub use theme::PuzzleTheme;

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
