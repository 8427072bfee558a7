//! Finds the puzzles in games between the computer's levels.

mod accuracy;
mod check;
mod find;
mod lines;
mod mill;
mod obridjie;
pub mod play;
mod selection;
mod themes;

use clap::ValueEnum;
use sowmill::engine::Engine;
use sowmill::engine::mill::Tables;
use sowmill::rules::Game;

use crate::target::Finding;

/// Makes and checks the files in `assets/puzzles/`. Mølle's puzzles need the solutions of `molle` and
/// `tournament`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the puzzles that it finds in games between levels
    Find(find::Arguments),
    /// Prints 1,000 of those, as in assets/puzzles/
    Select(selection::Arguments),
    /// Proves the built-in puzzles and their lines against the solver and the solution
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

pub fn run(command: Command) -> Finding {
    let mut engine = Engine::new(Tables::new(None));
    let output = match command {
        Command::Find(arguments) => find::run(&mut engine, arguments).map(|()| String::new()),
        Command::Select(arguments) => selection::run(arguments),
        Command::Accuracy { game, games } => {
            accuracy::run(&mut engine, Game::from(game).default_variant(), games)
        }
        Command::Prove => check::run(&mut engine),
    };
    print!("{}", output?);
    Ok(true)
}
