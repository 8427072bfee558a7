//! The trainer, the match runner and the benchmarks of the Mølle engine.

mod contest;
mod convert;
mod draw_rules;
mod duel;
mod endings;
mod errors;
mod label;
mod ladder;
mod learner;
mod marks;
mod outside;
mod selfplay;
mod solution;
mod speed;
mod tally;
mod train;
mod training;
mod trials;
mod weights;

use std::error::Error;
use std::path::PathBuf;

use sowmill::MillRules;
use sowmill::engine::Stop;
use sowmill::engine::mill::Tables;
use sowmill::store::Folders;

use crate::target::Finding;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset and any switches, such as "molle flying=off"
    #[arg(long, global = true, default_value = "molle")]
    rules: MillRules,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Plays two engines against each other, each started by its command line
    Match(Box<contest::Plan>),
    /// Each level against the one below
    Ladder(ladder::Plan),
    /// Builds all endgame tables afresh: time, disk, peak memory and totals
    Tables,
    /// Plays out won 6 v 4 endings in which every capture leads to a draw
    Convert,
    /// The time that the review of a 60-turn game takes
    Review,
    /// Nodes a second, and the longest that level 8 takes to answer
    Speed,
    #[command(flatten)]
    Training(training::Command),
    /// Solves the game into the app's cache: time, disk, peak memory and totals
    Solve(solution::Plan),
    /// Holds the solution against the expected verdicts
    Verdicts,
    /// The time that the solution takes to give the results of all moves
    Probes,
    /// Plays out decided positions with the solution: no move may worsen the result
    Perfect,
    /// Plays out won endings, by level 8 and by hints, against a defender who plays for the draw rules
    DrawRules(draw_rules::Plan),
    /// Writes the verdicts of the first eight turns, from the solution
    Opening { file: PathBuf },
}

/// Every table of `rules`, from the same cache as the app's.
fn all_tables(rules: MillRules) -> Result<Tables, Box<dyn Error>> {
    let tables = Tables::new(Folders::of_user().map(|user| user.tables()));
    tables.build(rules, &Stop::default(), &|_| ())?;
    Ok(tables)
}

pub fn run(Arguments { rules, command }: Arguments) -> Finding {
    match command {
        Command::Match(plan) => contest::run(rules, &plan),
        Command::Ladder(plan) => ladder::run(rules, &plan),
        Command::Tables => endings::run(rules),
        Command::Convert => convert::run(rules),
        Command::Review => speed::review(rules),
        Command::Speed => speed::search(rules),
        Command::Training(command) => training::run(rules, &command),
        Command::Solve(plan) => solution::solve(rules, &plan),
        Command::Verdicts => solution::verdicts(rules),
        Command::Probes => solution::probes(rules),
        Command::Perfect => solution::perfect(rules),
        Command::DrawRules(plan) => draw_rules::run(rules, &plan),
        Command::Opening { file } => solution::opening(rules, &file),
    }
}
