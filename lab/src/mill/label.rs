//! Boards like those that a search meets, each with its exact verdict.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use sowmill::MillRules;
use sowmill::engine::mill::features::plain_score;
use sowmill::engine::mill::network::Network;
use sowmill::engine::mill::symmetry::shape;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{GameEngine, Stop};
use sowmill::game::History;
use sowmill::rules::mill::MoverView;

use crate::mill::learner::Sample;
use crate::mill::selfplay::{board, opening};
use crate::oracle::Oracle;

/// A game is broken off after this many turns without a capture, as it teaches nothing new.
const MOST_QUIET: u32 = 24;
/// How often the walk strays from each board of a game, and for how many turns at most.
const DETOURS: usize = 3;
const DETOUR_TURNS: usize = 4;
/// Beyond this score a board is plain to judge, and only one in [`PLAIN_ODDS`] is kept.
const PLAIN: i32 = 350;
const PLAIN_ODDS: u32 = 6;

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

/// At least `count` different boards from quick games with these weights, and their verdicts.
pub fn samples(
    oracle: &mut Oracle,
    network: Arc<Network>,
    count: usize,
    mut random: Rng,
) -> Vec<Sample> {
    let mut engine = MillEngine::with_network(Tables::new(None), Arc::clone(&network));
    engine.reset(random.u64(..));
    let (seen, boards) = Default::default();
    let mut collector = Collector { rules: oracle.rules, network, engine, random, seen, boards };
    while collector.boards.len() < count {
        collector.play();
    }
    // In the order of the games, one board's blocks are at hand for the next.
    let label = |board| Sample { board, worth: oracle.verdict(&board).sign() as f32 };
    collector.boards.into_iter().map(label).collect()
}
