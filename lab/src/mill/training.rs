//! The commands that train the evaluation, and that measure what came of it.

use sowmill::MillRules;

use crate::mill::{Finding, duel, errors, marks, train};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Makes the weights that the rules play with; three of the sets need the solution
    Train(train::Plan),
    /// Plays one set of weights against another
    Duel(duel::Plan),
    /// How well a review without the solution finds real errors; needs the solution
    Marks(marks::Plan),
    /// How often the search without the solution worsens its result; needs the solution
    Errors(errors::Plan),
}

pub fn run(rules: MillRules, command: &Command) -> Finding {
    match command {
        Command::Train(plan) => train::run(rules, plan),
        Command::Duel(plan) => duel::run(rules, plan),
        Command::Marks(plan) => marks::run(rules, plan),
        Command::Errors(plan) => errors::run(rules, plan),
    }
}
