//! How each shipped set of weights is made. Everything is seeded, so a run can be repeated.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use sowmill::MillRules;
use sowmill::engine::mill::keys::{RuleKeys, WeightSet};
use sowmill::engine::mill::network::{self, Network};

use crate::mill::learner::{Learner, Link, Sample};
use crate::mill::selfplay::SelfPlay;
use crate::mill::{Finding, all_tables, label, weights};
use crate::oracle::Oracle;

const SEED: u64 = 1;

/// A round plays games with the weights so far, and then fits the weights to all samples so far.
struct Round {
    new_samples: usize,
    /// How often each sample is seen.
    epochs: usize,
    /// The highest rate of learning.
    rate: f32,
}

/// The first round only makes a fair player for the games of the second.
const SOLVED_ROUNDS: [Round; 2] = [
    Round { new_samples: 1_000_000, epochs: 6, rate: 0.004 },
    Round { new_samples: 11_000_000, epochs: 14, rate: 0.004 },
];
const SELF_PLAY_ROUNDS: [Round; 4] =
    [const { Round { new_samples: 120_000, epochs: 6, rate: 0.002 } }; _];
/// The search for each turn of self-play.
const SELF_PLAY_NODES: u64 = 500;

/// Where the samples of a set get their worth.
enum Teacher {
    /// The solution, starting from random weights.
    Solution,
    /// The engine's own searches and games, starting from another shipped set.
    SelfPlay { start: WeightSet },
}

/// The rules that a set is trained under, and its teacher.
fn recipe(set: WeightSet) -> (&'static str, Teacher) {
    let self_play = |start| Teacher::SelfPlay { start };
    match set {
        WeightSet::Molle => ("molle", Teacher::Solution),
        WeightSet::Tournament => ("tournament", Teacher::Solution),
        WeightSet::Twelve => ("twelve", Teacher::Solution),
        WeightSet::MolleNoFlying => ("molle flying=off", self_play(WeightSet::Molle)),
        WeightSet::TournamentNoFlying => {
            ("tournament flying=off", self_play(WeightSet::Tournament))
        }
        WeightSet::Lasker => ("lasker", self_play(WeightSet::Tournament)),
    }
}

#[derive(clap::Args)]
pub struct Plan {
    /// The folder of the weights files
    #[arg(default_value = "assets/weights")]
    folder: PathBuf,
}

/// Plays and fits, round after round. `play` gives at least so many samples from these weights.
fn train(
    learner: &mut Learner,
    rounds: &[Round],
    random: &mut Rng,
    mut play: impl FnMut(Arc<Network>, usize, Rng) -> Vec<Sample>,
) {
    let mut samples = Vec::new();
    for round in rounds {
        let start = Instant::now();
        let network = Arc::new(Network::new(&learner.rows()));
        let mut fresh = play(network, round.new_samples, random.fork());
        // The last games are not learned from, and test the fit.
        let unseen = fresh.split_off(fresh.len() - fresh.len() / 50);
        let (before, played) = (learner.error(&unseen), start.elapsed());
        samples.extend(fresh);
        learner.fit(&samples, samples.len() * round.epochs, round.rate, random);
        println!(
            "{} samples, played in {played:.0?} and fitted in {:.0?}; error on unseen ones {before:.4} \
             before, {:.4} after",
            samples.len(),
            start.elapsed() - played,
            learner.error(&unseen),
        );
    }
}

/// Makes the set that `rules` play with.
pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let (set, mut random) = (RuleKeys::of(rules).weights, Rng::with_seed(SEED));
    let file = |set: WeightSet| plan.folder.join(format!("{}.weights", set.name()));
    let (rules, teacher) = recipe(set);
    let rules: MillRules = rules.parse()?;
    let learner = match teacher {
        Teacher::Solution => {
            let mut learner = Learner::new(&[], Link::Ordinal, rules.grid(), &mut random);
            let mut oracle = Oracle::open(rules)?;
            train(&mut learner, &SOLVED_ROUNDS, &mut random, |network, count, random| {
                label::samples(&mut oracle, network, count, random)
            });
            learner
        }
        Teacher::SelfPlay { start } => {
            let (rows, tables) = (weights::read(&file(start))?, all_tables(rules)?);
            let mut learner = Learner::new(&rows, Link::Standing, rules.grid(), &mut random);
            train(&mut learner, &SELF_PLAY_ROUNDS, &mut random, |network, count, random| {
                SelfPlay::new(rules, &tables, network, SELF_PLAY_NODES, random).samples(count)
            });
            learner
        }
    };
    let (path, bytes) = (file(set), network::encode(&learner.rows()));
    sowmill::store::write_atomically(&path, &bytes)
        .map_err(|error| weights::about(&path, error))?;
    Ok(true)
}
