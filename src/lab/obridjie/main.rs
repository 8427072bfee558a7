//! Measurements of the Obridjie engine, the review and the move generators.

mod ladder;
mod proofs;
mod sample;
mod speed;
mod target;

use std::process::ExitCode;

use clap::Parser;

/// Each command prints its figures, and fails if one misses its target.
#[derive(Parser)]
enum Command {
    /// The start from an empty cache, positions of random games, and the peak memory
    Solve {
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// The time that level 8 takes in set-up positions with all 48 seeds, each from an empty cache
    Setups {
        #[arg(long, default_value_t = 30)]
        count: u64,
    },
    /// The time for a level 8 move, and for the values after a repetition, where a four is far off
    Shuffles,
    /// Each level against the one below
    Ladder {
        /// Games for each pairing, half with each side
        #[arg(long, default_value_t = 1000)]
        games: u64,
    },
    /// The search against a retrograde analysis of all boards with this many seeds
    Verify {
        #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(0..=16))]
        seeds: u8,
    },
    /// The review of a 100-move game of Obridjie from an empty cache
    Review,
    /// The slowest test of whether a game is decided, on all boards with up to 12 seeds
    Decided,
    /// Every move count in the test data, for both games
    Perft,
}

fn main() -> ExitCode {
    let met = match Command::parse() {
        Command::Solve { games } => speed::solve(games),
        Command::Setups { count } => speed::setups(count),
        Command::Shuffles => speed::shuffles(),
        Command::Ladder { games } => ladder::run(games),
        Command::Verify { seeds } => proofs::verify(seeds / 4 * 4),
        Command::Review => speed::review(),
        Command::Decided => speed::decided(),
        Command::Perft => proofs::perft(),
    };
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
