//! A match between two engines, with the rules of this crate as the referee.

use std::panic::resume_unwind;
use std::thread;

use fastrand::Rng;
use sowmill::{Match, MillRules, Move, Side};

use crate::mill::Finding;
use crate::mill::outside::{Dialect, Entrant, Outside};
use crate::mill::selfplay::{start_position, wandered};
use crate::mill::tally::{self, Tally};
use crate::target::check;

#[derive(clap::Args)]
pub struct Plan {
    /// The command line of the engine whose score is reported
    engine: String,
    /// The command line of its opponent
    rival: String,
    /// What follows `go`
    #[arg(long, default_value = "movetime 100")]
    go: String,
    #[arg(long, default_value = "movetime 100")]
    rival_go: String,
    /// NAME=VALUE for `setoption`; may be repeated
    #[arg(long, value_parser = option)]
    option: Vec<(String, String)>,
    #[arg(long, value_parser = option)]
    rival_option: Vec<(String, String)>,
    #[arg(long, default_value = "sowmill")]
    dialect: Dialect,
    #[arg(long, default_value = "sowmill")]
    rival_dialect: Dialect,
    /// How many random openings; each is played with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The random turns of an opening; with 0, every game is played from the start
    #[arg(long, default_value_t = 4)]
    opening_turns: usize,
    /// The command line of an engine that plays the same match meanwhile, and must not score more
    #[arg(long)]
    baseline: Option<String>,
    /// The most games lost that pass, in percent
    #[arg(long, default_value_t = 100.0)]
    most_losses: f64,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The least score that passes, in percent
    #[arg(long, default_value_t = 0.0)]
    target: f64,
    /// Prints the moves of every game
    #[arg(long)]
    moves: bool,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// Plays on until the game ends, the first engine on `side`. True unless an answer was illegal.
fn play(engines: &mut [Outside; 2], side: Side, game: &mut Match) -> Result<bool, String> {
    engines.iter_mut().try_for_each(|engine| engine.new_game(game.variant()))?;
    while game.outcome().is_none() {
        let position = game.position();
        let answer = match position.forced_pass() {
            Some(pass) => pass.to_string(),
            None => engines[usize::from(position.turn() != side)].turn(game)?,
        };
        if let Err(error) = position.parse_move(&answer).and_then(|mv: Move| game.play(mv)) {
            println!("`{answer}` in {position}: {error}");
            // The rival may draw by rules a little unlike ours. That must not flatter the score.
            if position.turn() == side {
                game.resign(side).map_err(|error| error.to_string())?;
            }
            return Ok(false);
        }
    }
    Ok(true)
}

/// The match of the engine that `command` starts. `name` heads each line that it prints.
fn contest(rules: MillRules, plan: &Plan, command: &str, name: &str) -> Result<Tally, String> {
    let start =
        |command, dialect, options, go| Outside::start(Entrant { command, dialect, options, go });
    let mut engines = [
        start(command, plan.dialect, &plan.option, &plan.go)?,
        start(&plan.rival, plan.rival_dialect, &plan.rival_option, &plan.rival_go)?,
    ];
    let mut random = Rng::with_seed(plan.seed);
    let (mut tally, mut broken) = (Tally::default(), 0);
    for pair in 1..=plan.pairs {
        let opening = wandered(start_position(rules), plan.opening_turns, &mut random);
        let mut points = [0; 2];
        for (points, side) in points.iter_mut().zip(Side::BOTH) {
            let mut game = opening.clone();
            broken += u32::from(!play(&mut engines, side, &mut game)?);
            *points = tally::points(&game, side);
            if plan.moves {
                let moves: String = game.moves().map(|mv| format!("{mv} ")).collect();
                println!(
                    "{name}{moves}{}",
                    game.outcome().map_or("*".into(), |end| end.to_string())
                );
            }
        }
        tally.0.push(points);
        let [own, rival] = engines.each_ref().map(Outside::usage);
        println!("{name}{} games: {tally}; a turn takes {own} against {rival}", 2 * pair);
    }
    println!("{name}games broken off by an illegal answer: {broken}");
    Ok(tally)
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    // Side by side, both matches have the machine in the same state.
    let (tally, baseline) = thread::scope(|scope| {
        let beside = |command| scope.spawn(move || contest(rules, plan, command, "baseline: "));
        let baseline = plan.baseline.as_deref().map(beside);
        let tally = contest(rules, plan, &plan.engine, "");
        (tally, baseline.map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))))
    });
    let (tally, baseline) = (tally?, baseline.transpose()?);
    let least = baseline.map_or(plan.target, |baseline| baseline.score().max(plan.target));
    Ok(check("score", tally.score(), "%", least..=100.0)
        & check("lost", tally.losses(), "%", 0.0..=plan.most_losses))
}
