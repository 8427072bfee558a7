//! Measurements of the sowing engine, the review and the move generators.

mod baseline;
mod games;
mod jerin;
mod ladder;
mod processor;
mod proofs;
mod speed;

use clap::Subcommand;
use sowmill::rules::obridjie::SowingRules;

#[derive(clap::Args)]
pub struct Arguments {
    /// obridjie, whyo or jerin
    #[arg(long, global = true, default_value = "obridjie")]
    game: SowingRules,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// The start from an empty cache, positions of random games, and the peak memory
    Solve {
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// The solver against a plain MTD(f) search, on positions of the middle game
    Baseline {
        #[arg(long, default_value_t = 3000)]
        positions: usize,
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
        /// The lowest level to measure
        #[arg(long, default_value_t = 1)]
        from: u8,
        /// The highest
        #[arg(long, default_value_t = 8)]
        to: u8,
    },
    /// The search against a retrograde analysis of all boards with this many seeds; 16 in J'erin
    Verify {
        #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(0..=16))]
        seeds: u8,
    },
    /// The review of a 100-move game from an empty cache
    Review,
    /// The slowest test of whether a game is decided, on all boards with up to 12 seeds
    Decided,
    /// Every move count in the test data, whatever the game
    Perft,
}

pub fn run(Arguments { game, command }: Arguments) -> bool {
    let is_jerin = game == SowingRules::Jerin;
    match command {
        Command::Solve { games } if is_jerin => jerin::solve(games),
        Command::Solve { games } => speed::solve(game, games),
        Command::Baseline { .. } if is_jerin => {
            eprintln!("neither search can solve the middle game of J'erin");
            false
        }
        Command::Baseline { positions } => baseline::run(game, positions),
        Command::Setups { count } => speed::setups(game, count),
        Command::Shuffles => speed::shuffles(game),
        Command::Ladder { games, from, to } => ladder::run(game, games, from..=to),
        Command::Verify { .. } if is_jerin => jerin::verify(),
        Command::Verify { seeds } => proofs::verify(game, seeds / 4 * 4),
        Command::Review => speed::review(game),
        Command::Decided => speed::decided(game),
        Command::Perft => proofs::perft(),
    }
}
