//! Finds the puzzles and the sample matches in games between the computer's levels.

mod accuracy;
mod check;
mod lines;
mod mill;
mod obridjie;
pub mod play;
mod sample;
mod selection;

use std::error::Error;

use clap::ValueEnum;
use sowmill::engine::Engine;
use sowmill::engine::mill::Tables;
use sowmill::engine::puzzles::columns;
use sowmill::formats::to_ron;
use sowmill::rules::Game;

use crate::target::Finding;

const TOO_LITTLE: &str = "too little was found; ask for more --games";

/// Makes and checks the files in `assets/`. Mølle's puzzles need the solutions of `molle` and
/// `tournament`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the puzzles of a game, as in assets/puzzles/
    Puzzles {
        game: GameName,
        /// The games to look through
        #[arg(long, default_value_t = 3000)]
        games: u64,
    },
    /// Prints a match worth replaying, as in assets/samples/
    Sample {
        game: GameName,
        /// The games to choose from
        #[arg(long, default_value_t = 1000)]
        games: u64,
    },
    /// Proves the built-in Mølle puzzles and their lines against the solution
    Prove,
    /// Reviews games of level 2 against level 6, and counts whose accuracy is higher
    Accuracy {
        game: GameName,
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameName {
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

fn puzzles(engine: &mut Engine, game: Game, games: u64) -> Result<String, Box<dyn Error>> {
    let finds = match game {
        Game::Obridjie => (0..games).filter_map(|seed| obridjie::find(engine, seed)).collect(),
        Game::Mill => mill::finds(engine, games)?,
    };
    let puzzles = selection::select(finds).ok_or(TOO_LITTLE)?;
    let rows: String = puzzles.into_iter().map(|puzzle| puzzle.to_row() + "\n").collect();
    Ok(format!("{}\n{rows}", columns(game)))
}

pub fn run(command: Command) -> Finding {
    let mut engine = Engine::new(Tables::new(None));
    let output = match command {
        Command::Puzzles { game, games } => puzzles(&mut engine, game.into(), games),
        Command::Sample { game, games } => {
            let sample = sample::find(&mut engine, game.into(), games);
            sample.as_ref().map(to_ron).ok_or(TOO_LITTLE.into())
        }
        Command::Accuracy { game, games } => {
            accuracy::run(&mut engine, Game::from(game).default_variant(), games)
        }
        Command::Prove => check::run(),
    };
    print!("{}", output?);
    Ok(true)
}
