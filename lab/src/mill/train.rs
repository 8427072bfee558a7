//! Fitting the evaluation to exact verdicts.

use std::path::PathBuf;

use fastrand::Rng;
use sowmill::MillRules;
use sowmill::engine::mill::features::{STAGES, stage};

use crate::mill::learner::{Learner, Link};
use crate::mill::samples::{self, Sample};
use crate::mill::{Finding, weights};

/// The last of this many parts of the samples is not learned from, and tests the fit.
const PARTS: usize = 50;

#[derive(clap::Args)]
pub struct Plan {
    /// Where the weights are written
    out: PathBuf,
    /// Files that `label` wrote
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The weights to start from; random ones unless given
    #[arg(long)]
    from: Option<PathBuf>,
    /// How often each sample is seen
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The highest rate of learning
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The score at which a board is as likely to be won as not
    #[arg(long, default_value_t = 130.0)]
    edge: f32,
    /// The change of score that multiplies the odds of a win by e
    #[arg(long, default_value_t = 40.0)]
    spread: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let (mut learned, mut unseen): (Vec<Sample>, Vec<Sample>) = Default::default();
    for path in &plan.samples {
        let mut samples = samples::read(path).map_err(|error| weights::about(path, error))?;
        if samples.len() < PARTS {
            return Err(weights::about(path, "missing, or too few samples").into());
        }
        unseen.extend(samples.split_off(samples.len() - samples.len() / PARTS));
        learned.extend(samples);
    }
    let mut random = Rng::with_seed(plan.seed);
    let rows = plan.from.as_deref().map_or(Ok(Vec::new()), weights::read)?;
    let link = Link::Ordinal { edge: plan.edge, spread: plan.spread };
    let mut learner = Learner::new(&rows, link, rules.grid(), &mut random);
    let report = |name: &str, learner: &Learner| {
        let by_stage = (0..STAGES).map(|nth| {
            let part: Vec<Sample> =
                unseen.iter().copied().filter(|sample| stage(&sample.board) == nth).collect();
            format!("{:.3} ({})", learner.error(&part), part.len())
        });
        println!(
            "{name}: error {:.4} on learned samples, {:.4} on unseen ones; by stage {}",
            learner.error(&learned[..unseen.len()]),
            learner.error(&unseen),
            by_stage.collect::<Vec<String>>().join(", "),
        );
    };
    report("before", &learner);
    learner.fit(&learned, learned.len() * plan.epochs, plan.rate, &mut random);
    report("after", &learner);
    weights::write(&plan.out, "train", rules, &learner.rows())?;
    Ok(true)
}
