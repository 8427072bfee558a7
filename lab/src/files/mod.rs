//! Measurements of the library and of the limits of a file.

mod library;
mod sizes;
mod texts;

use std::error::Error;
use std::path::PathBuf;

use crate::target::Finding;

type Failure = Box<dyn Error>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add random games to a folder, such as $SOWMILL_HOME/games
    Fill {
        folder: PathBuf,
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
    /// The time to list the saved games, without and with the index
    Library {
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
    /// The time to refuse each kind of file that is past a limit, with 1 GB of memory
    Refusals,
    /// The time and memory to open files of growing size
    Growth,
    /// Open one file, and print the milliseconds, the peak MB and the outcome
    #[command(hide = true)]
    Open { file: PathBuf },
}

pub fn run(command: Command) -> Finding {
    let met = match command {
        Command::Fill { folder, games } => library::fill(&folder, games).map(|()| true)?,
        Command::Library { games } => library::measure(games)?,
        Command::Refusals => sizes::refusals()?,
        Command::Growth => sizes::growth()?,
        Command::Open { file } => sizes::open_here(&file),
    };
    Ok(met)
}
