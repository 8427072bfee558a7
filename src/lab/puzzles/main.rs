//! Finds the puzzles and the sample matches in games between the computer's levels.

mod mill;
mod obridjie;
mod play;
mod sample;
mod selection;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use sowmill::engine::Engine;
use sowmill::engine::mill::Tables;
use sowmill::engine::puzzles::COLUMNS;
use sowmill::formats::to_ron;
use sowmill::rules::Game;

use selection::Find;

/// Each command prints a file for `assets/`.
#[derive(Parser)]
enum Command {
    /// The puzzles of a game, as in assets/puzzles/
    Puzzles {
        game: GameName,
        /// The games to look through
        #[arg(long, default_value_t = 3000)]
        games: u64,
    },
    /// A match worth replaying, as in assets/samples/
    Sample {
        game: GameName,
        /// The games to choose from
        #[arg(long, default_value_t = 1000)]
        games: u64,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Obridjie,
    Mill,
}

impl From<GameName> for Game {
    fn from(name: GameName) -> Game {
        match name {
            GameName::Obridjie => Game::Obridjie,
            GameName::Mill => Game::Mill,
        }
    }
}

fn puzzles(engine: &mut Engine, game: Game, games: u64) -> Option<String> {
    let in_game: fn(&mut Engine, u64) -> Option<Find> = match game {
        Game::Obridjie => obridjie::find,
        Game::Mill => mill::find,
    };
    let finds: Vec<Find> = (0..games).filter_map(|seed| in_game(engine, seed)).collect();
    let rows = selection::select(finds)?.into_iter().map(|puzzle| puzzle.to_row() + "\n");
    Some(format!("{COLUMNS}\n{}", rows.collect::<String>()))
}

fn main() -> ExitCode {
    let mut engine = Engine::new(Tables::new(None));
    let file = match Command::parse() {
        Command::Puzzles { game, games } => puzzles(&mut engine, game.into(), games),
        Command::Sample { game, games } => {
            sample::find(&mut engine, game.into(), games).as_ref().map(to_ron)
        }
    };
    let Some(file) = file else {
        eprintln!("too little was found; ask for more --games");
        return ExitCode::FAILURE;
    };
    print!("{file}");
    ExitCode::SUCCESS
}
