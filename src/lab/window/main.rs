//! The window's speed, beside an empty eframe app. Only `start` needs a display.

mod frames;
mod launch;
mod online;

use std::process::ExitCode;

use clap::Parser;

/// Each command prints its figures, and fails if one misses its target.
#[derive(Parser)]
enum Command {
    /// The time to the first frame, and the work done while nothing moves
    Start {
        #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
        runs: u16,
    },
    /// The time to build and tessellate a frame of the busiest screens
    Frames,
    /// The time in which a move reaches a distant friend, and the work done while waiting for one
    Online,
    /// One window, as `start` runs it
    #[command(hide = true)]
    Child {
        /// Sowmill's folders; without them the app is empty
        home: Option<std::path::PathBuf>,
        #[arg(long)]
        idle: bool,
        #[arg(long)]
        file: Option<std::path::PathBuf>,
    },
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let met = match Command::parse() {
        Command::Start { runs } => launch::compare(runs)?,
        Command::Frames => frames::measure()?,
        Command::Online => online::measure()?,
        Command::Child { home, idle, file } => launch::child(home, idle, file).map(|()| true)?,
    };
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A folder for one run, removed afterwards.
struct Scratch(std::path::PathBuf);

impl Scratch {
    /// A home with this many saved games.
    fn new(games: usize) -> std::io::Result<Scratch> {
        let name = format!("sowmill-lab-{:016x}", fastrand::u64(..));
        let scratch = Scratch(std::env::temp_dir().join(name));
        std::fs::create_dir_all(scratch.0.join("games"))?;
        let samples = [
            include_str!("../../../assets/samples/obridjie.ron"),
            include_str!("../../../assets/samples/mill.ron"),
        ];
        for number in 0..games {
            std::fs::write(scratch.0.join(format!("games/{number}.ron")), samples[number % 2])?;
        }
        Ok(scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
