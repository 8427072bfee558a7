//! Sowmill's benchmarks, match runner, trainer and generators.

mod causes;
mod files;
mod mill;
mod obridjie;
mod oracle;
mod practice;
mod puzzles;
mod target;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

use clap::Parser;

/// A measurement prints its figures, and fails if one misses its target.
#[derive(Parser)]
enum Command {
    /// Trains and measures the engine of Mølle
    Mill(mill::Arguments),
    /// Measures the sowing engine, its review and the move generators
    Obridjie(obridjie::Arguments),
    /// Makes and checks the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Counts the blunders that get a cause
    Causes(causes::Arguments),
    /// Measures the exercises, the endings, the explorer and the background review
    #[command(subcommand)]
    Practice(practice::Command),
    /// Measures the library and the limits of a file
    #[command(subcommand)]
    Files(files::Command),
    /// Measures the window's speed, beside an empty eframe app
    #[cfg(feature = "window")]
    #[command(subcommand)]
    Window(window::Command),
}

fn main() -> ExitCode {
    let finding = match Command::parse() {
        Command::Mill(arguments) => mill::run(arguments),
        Command::Obridjie(arguments) => Ok(obridjie::run(arguments)),
        Command::Puzzles(command) => puzzles::run(command),
        Command::Causes(arguments) => causes::run(arguments),
        Command::Practice(command) => practice::run(command),
        Command::Files(command) => files::run(command),
        #[cfg(feature = "window")]
        Command::Window(command) => window::run(command),
    };
    match finding {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("sowmill-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
