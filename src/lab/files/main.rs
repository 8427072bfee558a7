//! Measurements of the library and of the limits of a file.

mod library;
mod sizes;
#[path = "../obridjie/target.rs"]
mod target;
mod texts;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

type Failure = Box<dyn Error>;

/// Each measurement prints its figures, and fails if one misses its target.
#[derive(Parser)]
enum Command {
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

/// A folder that is removed afterwards.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> Result<Scratch, Failure> {
        let path = std::env::temp_dir().join(format!("files-lab-{}", fastrand::u64(..)));
        std::fs::create_dir(&path)?;
        Ok(Scratch(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

fn main() -> Result<ExitCode, Failure> {
    let met = match Command::parse() {
        Command::Fill { folder, games } => library::fill(&folder, games).map(|()| true)?,
        Command::Library { games } => library::measure(games)?,
        Command::Refusals => sizes::refusals()?,
        Command::Growth => sizes::growth()?,
        Command::Open { file } => sizes::open_here(&file),
    };
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
