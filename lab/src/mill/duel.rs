//! One set of weights against another, at a fixed number of nodes a turn.

use std::path::PathBuf;

use fastrand::Rng;
use sowmill::engine::mill::{MillEngine, Style};
use sowmill::engine::{GameEngine, Stop};
use sowmill::{MillRules, Side};

use crate::mill::selfplay::{start_position, wandered};
use crate::mill::tally::{self, Tally};
use crate::mill::{Finding, all_tables, weights};
use crate::target::check;

const OPENING_TURNS: usize = 4;

#[derive(clap::Args)]
pub struct Plan {
    /// The weights to beat
    rival: PathBuf,
    /// The weights whose score is reported; the built-in ones unless given
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// The rival's nodes, if it is to have more for being quicker
    #[arg(long)]
    rival_nodes: Option<u64>,
    /// How many random openings; each is played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let tables = all_tables(rules)?;
    let player = |path: Option<&PathBuf>, nodes: u64| {
        let network = weights::network(rules, path.map(PathBuf::as_path));
        network.map(|it| (MillEngine::with_network(tables.clone(), it), Style::nodes(nodes)))
    };
    let mut players = [
        player(plan.weights.as_ref(), plan.nodes)?,
        player(Some(&plan.rival), plan.rival_nodes.unwrap_or(plan.nodes))?,
    ];
    let mut random = Rng::with_seed(1);
    let pair = |_| {
        let opening = wandered(start_position(rules), OPENING_TURNS, &mut random);
        Side::BOTH.map(|side| {
            let mut game = opening.clone();
            players.iter_mut().for_each(|(engine, _)| engine.reset(random.u64(..)));
            while game.outcome().is_none() {
                let (engine, style) = &mut players[usize::from(game.position().turn() != side)];
                let mv = engine.play(&game.history(), *style, &Stop::default(), &mut |_| ());
                game.play(mv.expect("an unfinished game has a move")).expect("the move is legal");
            }
            tally::points(&game, side)
        })
    };
    let tally = Tally((0..plan.pairs).map(pair).collect());
    Ok(check(&format!("score ({tally})"), tally.score(), "%", 50.0..=100.0))
}
