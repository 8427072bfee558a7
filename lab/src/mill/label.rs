//! Boards like those that a search meets, each with its exact verdict.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use fastrand::Rng;
use sowmill::MillRules;
use sowmill::engine::mill::features::plain_score;
use sowmill::engine::mill::network::Network;
use sowmill::engine::mill::symmetry::shape;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{GameEngine, Stop, Wdl};
use sowmill::game::History;
use sowmill::rules::mill::MoverView;

use crate::mill::samples::{self, Sample};
use crate::mill::selfplay::{board, opening};
use crate::mill::{Finding, weights};
use crate::oracle::Oracle;

/// A game is broken off after this many turns without a capture, as it teaches nothing new.
const MOST_QUIET: u32 = 24;
/// How often the walk strays from each board of a game, and for how many turns at most.
const DETOURS: usize = 3;
const DETOUR_TURNS: usize = 4;
/// Beyond this score a board is plain to judge, and only one in [`PLAIN_ODDS`] is kept.
const PLAIN: i32 = 350;
const PLAIN_ODDS: u32 = 6;

#[derive(clap::Args)]
pub struct Plan {
    /// Where the samples are written
    out: PathBuf,
    /// How many different boards to label
    #[arg(long, default_value_t = 5_000_000)]
    boards: usize,
    /// The weights that play the games; the built-in ones unless given
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Collector {
    rules: MillRules,
    network: Arc<Network>,
    engine: MillEngine,
    random: Rng,
    seen: HashSet<([u32; 2], u8)>,
    boards: Vec<MoverView>,
}

impl Collector {
    fn is_plain(&self, board: &MoverView) -> bool {
        let grid = self.rules.grid();
        (plain_score(board, grid) + self.network.correction(board, grid)).abs() > PLAIN
    }

    fn offer(&mut self, board: MoverView) {
        let is_wanted = !board.is_over(self.rules)
            && (!self.is_plain(&board) || self.random.u32(..PLAIN_ODDS) == 0);
        if is_wanted && self.seen.insert((shape(&board), board.own.hand + board.other.hand)) {
            self.boards.push(board);
        }
    }

    /// A search judges mostly boards that no good player would reach, so those are learned too.
    fn stray(&mut self, mut board: MoverView) {
        for _ in 0..self.random.usize(1..=DETOUR_TURNS) {
            let mut turns = board.turns(self.rules);
            if turns.first().is_some_and(|turn| turn.takes()) && self.random.u32(..4) > 0 {
                turns.retain(|turn| turn.takes());
            }
            let Some(turn) = self.random.choice(turns) else { return };
            board = board.after(turn);
            self.offer(board);
        }
    }

    /// A quick player, from careless to sound.
    fn player(&mut self) -> Style {
        match self.random.u32(..4) {
            0 => Style::short_sighted(2, 40, 50),
            1 => Style::short_sighted(2, 100, 30),
            _ => Style { tables: false, margin: 15, ..Style::nodes(256) },
        }
    }

    fn play(&mut self) {
        let mut position = opening(self.rules, &mut self.random).position();
        for style in [self.player(), self.player()].into_iter().cycle() {
            let board = board(&position);
            self.offer(board);
            (0..DETOURS).for_each(|_| self.stray(board));
            let is_decided = self.is_plain(&board) && self.random.u32(..PLAIN_ODDS) == 0;
            if is_decided || position.quiet_turns() >= Some(MOST_QUIET) {
                return;
            }
            let history = History::new(position);
            let Some(mv) = self.engine.play(&history, style, &Stop::default(), &mut |_| ()) else {
                return;
            };
            position = position.play(mv).expect("the move is legal").0;
        }
    }
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let mut oracle = Oracle::open(rules)?;
    let network = weights::network(rules, plan.weights.as_deref())?;
    let mut engine = MillEngine::with_network(Tables::new(None), Arc::clone(&network));
    let mut random = Rng::with_seed(plan.seed);
    engine.reset(random.u64(..));
    let (seen, boards) = Default::default();
    let (mut collector, mut games) =
        (Collector { rules, network, engine, random, seen, boards }, 0);
    while collector.boards.len() < plan.boards {
        collector.play();
        games += 1;
    }
    println!("{} boards from {games} games", collector.boards.len());

    // In the order of the games, one board's blocks are at hand for the next.
    let label = |board: MoverView| {
        let worth = match oracle.verdict(&board) {
            Wdl::Loss => -1.0,
            Wdl::Draw => 0.0,
            Wdl::Win => 1.0,
        };
        Sample { board, worth }
    };
    let samples: Vec<Sample> = collector.boards.into_iter().map(label).collect();
    samples::write(&plan.out, &samples).map_err(|error| weights::about(&plan.out, error))?;
    let [lost, drawn, won] =
        [-1.0, 0.0, 1.0].map(|worth| samples.iter().filter(|it| it.worth == worth).count());
    println!("{won} are won, {drawn} drawn and {lost} lost");
    Ok(true)
}
