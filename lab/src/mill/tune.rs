//! Tuning without a solution: rounds of self-play, each followed by a fit to the latest samples.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use sowmill::MillRules;
use sowmill::engine::GameEngine;
use sowmill::engine::mill::MillEngine;
use sowmill::engine::mill::network::Network;

use crate::mill::learner::{Learner, Link};
use crate::mill::samples::{self, Sample};
use crate::mill::selfplay::SelfPlay;
use crate::mill::weights::{self, about};
use crate::mill::{Finding, all_tables};

const RATE: f32 = 0.004;

#[derive(clap::Args)]
pub struct Plan {
    /// Where the weights are written after each round
    out: PathBuf,
    /// The weights to start from; random ones unless given
    #[arg(long)]
    from: Option<PathBuf>,
    /// A file that keeps the samples from one run to the next
    #[arg(long)]
    samples: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    rounds: u32,
    /// New samples in each round
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    fresh: u32,
    /// How many of the latest samples are learned from
    #[arg(long, default_value_t = 500_000, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// How often each sample is seen in a fit
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The search for each turn
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let mut random = Rng::with_seed(plan.seed);
    let rows = plan.from.as_deref().map_or(Ok(Vec::new()), weights::read)?;
    let mut learner = Learner::new(&rows, Link::Standing, rules.grid(), &mut random);
    let mut samples = match &plan.samples {
        Some(path) => samples::read(path).map_err(|error| about(path, error))?,
        None => Vec::new(),
    };
    let tables = all_tables(rules)?;
    for round in 1..=plan.rounds {
        let start = Instant::now();
        let network = Arc::new(Network::new(&learner.rows()));
        let mut engine = MillEngine::with_network(tables.clone(), network);
        engine.reset(random.u64(..));
        let mut play = SelfPlay { rules, engine, nodes: plan.nodes, random: random.fork() };
        let (mut fresh, mut games): (Vec<Sample>, u32) = (Vec::new(), 0);
        while fresh.len() < plan.fresh as usize {
            play.play(&mut fresh);
            games += 1;
        }
        let (unseen, played) = (learner.error(&fresh), start.elapsed().as_secs_f64());

        samples.extend(&fresh);
        samples.drain(..samples.len().saturating_sub(plan.window as usize));
        learner.fit(&samples, samples.len() * plan.epochs, RATE, &mut random);
        weights::write(&plan.out, "tune", rules, &learner.rows())?;
        if let Some(path) = &plan.samples {
            samples::write(path, &samples).map_err(|error| about(path, error))?;
        }
        println!(
            "round {round}: {games} games in {played:.0} s, fit in {:.0} s; \
             error on the new samples {unseen:.4} before, {:.4} after",
            start.elapsed().as_secs_f64() - played,
            learner.error(&fresh),
        );
    }
    Ok(true)
}
