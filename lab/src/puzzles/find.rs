//! Looking through games for puzzles, of which `select` then keeps the best mix.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use sowmill::engine::Engine;
use sowmill::engine::puzzles::Puzzle;
use sowmill::{Position, Variant};

use crate::oracle::Oracle;
use crate::puzzles::play::play;
use crate::puzzles::{mill, obridjie};

const TURNS: usize = 60;
/// The random positions that are looked at beside each game.
const MILL_ENDINGS: usize = 40;
const SOWING_BOARDS: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game and its rules, such as `whyo` or "mill tournament"
    rules: Variant,
    /// The games to look through
    #[arg(long, default_value_t = 3000)]
    games: u64,
    /// Plays no game, and looks only at the random positions that go with each. Mølle then needs
    /// only the solution of up to eleven pieces
    #[arg(long)]
    endings: bool,
    /// A puzzle file whose positions are looked at first
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// The positions of a puzzle file. Only its second and third columns are read.
pub fn positions_in(file: &Path) -> Result<Vec<Position>, Box<dyn Error>> {
    let read = |row: &str| -> Result<Position, Box<dyn Error>> {
        let mut fields = row.split('\t').skip(1);
        let (game, position) = fields.next().zip(fields.next()).ok_or("a row is too short")?;
        Ok(game.parse::<Variant>()?.parse_position(position)?)
    };
    fs::read_to_string(file)?.lines().skip(1).map(read).collect()
}

/// Prints at most one puzzle from each game, so that no two are alike: the one of the rarest sort
/// so far. The rows come as they are found, so a run may be cut short.
pub fn run(engine: &mut Engine, arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let Arguments { rules, games, endings, keep } = arguments;
    let mut oracle = rules.mill_rules().map(Oracle::open_unfinished).transpose()?;
    let mut judge = |engine: &mut Engine, position: Position| match &mut oracle {
        Some(oracle) => mill::judge(oracle, position.identity()),
        None => obridjie::judge(engine, position),
    };
    for position in keep.as_deref().map(positions_in).transpose()?.unwrap_or_default() {
        if position.variant() == rules
            && let Some(puzzle) = judge(engine, position)
        {
            println!("{}", puzzle.to_row());
        }
    }
    let mut counts = HashMap::new();
    for seed in 0..games {
        let mut random = Rng::with_seed(seed);
        let levels = [random.u8(2..=5), random.u8(2..=5)];
        let game = (!endings).then(|| play(engine, rules, levels, TURNS, seed));
        let positions = game.map(|game| game.history().earlier).unwrap_or_default();
        let found = positions.into_iter().filter_map(|position| judge(engine, position));
        let sort = |puzzle: &Puzzle| (puzzle.stars, puzzle.theme);
        if let Some(puzzle) = found.min_by_key(|puzzle| counts.get(&sort(puzzle)).copied()) {
            *counts.entry(sort(&puzzle)).or_insert(0_u32) += 1;
            println!("{}", puzzle.to_row());
        }
        if let Some(rules) = rules.sowing_rules() {
            let boards =
                (0..SOWING_BOARDS).filter_map(|_| obridjie::random_board(rules, &mut random));
            for puzzle in boards.filter_map(|position| judge(engine, position)) {
                println!("{}", puzzle.to_row());
            }
        }
        let Some(rules) = rules.mill_rules() else { continue };
        for position in (0..MILL_ENDINGS).filter_map(|_| mill::random_ending(rules, &mut random)) {
            // Most only moves in a random ending are plain blocks, of which the games have enough.
            if let Some(puzzle) = judge(engine, position).filter(|found| found.lines[0].len() > 1) {
                println!("{}", puzzle.to_row());
            }
        }
    }
    Ok(())
}
