//! Games of the engine against itself, turned into samples by temporal differences.

use std::sync::Arc;

use fastrand::Rng;
use sowmill::engine::mill::network::Network;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{GameEngine, Stop, Value};
use sowmill::game::History;
use sowmill::rules::mill::{self, MoverView};
use sowmill::{Match, MillRules, Move, Position, Side};

use crate::mill::learner::Sample;

/// How much of a board's worth comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// A result counts for this much less with each turn before it, so that progress pays.
const PATIENCE: f32 = 0.997;
/// A game is broken off after this many turns without a capture, as it teaches nothing new.
const MOST_QUIET: u32 = 36;
/// One turn in this many is random.
const BLUNDER_ODDS: u32 = 30;

/// The position in which a game begins.
pub fn start_position(rules: MillRules) -> Position {
    Position::Mill(mill::Position::start(rules))
}

/// Pieces strewn at random, this many for each side, with empty hands.
pub fn strewn(rules: MillRules, counts: [usize; 2], random: &mut Rng) -> Position {
    let mut setup = mill::Position::start(rules).setup();
    setup.hands.0 = [0; 2];
    setup.points[..counts[0]].fill(Some(Side::First));
    setup.points[counts[0]..][..counts[1]].fill(Some(Side::Second));
    random.shuffle(&mut setup.points);
    Position::Mill(mill::Position::new(setup).expect("each side has three pieces or more"))
}

/// A game after `turns` random turns, or fewer if it ends.
pub fn wandered(start: Position, turns: usize, random: &mut Rng) -> Match {
    let mut game = Match::new(start);
    for _ in 0..turns {
        if let Some(mv) = random.choice(game.position().legal_moves()) {
            // Only a game that is over refuses a legal move.
            game.play(mv).ok();
        }
    }
    game
}

/// Most games begin as real ones do. The others cover the endings that few of those reach.
pub fn opening(rules: MillRules, random: &mut Rng) -> Match {
    if random.u32(..4) > 0 {
        return wandered(start_position(rules), random.usize(2..=8), random);
    }
    let most = usize::from(rules.pieces);
    let fewer = random.usize(3..=most - 2);
    let mut counts = [fewer, random.usize(fewer..=most - fewer / 5)];
    random.shuffle(&mut counts);
    Match::new(strewn(rules, counts, random))
}

pub fn board(position: &Position) -> MoverView {
    match position {
        Position::Mill(position) => position.mover_view(),
        _ => unreachable!("only Mølle is played here"),
    }
}

pub struct SelfPlay {
    rules: MillRules,
    engine: MillEngine,
    nodes: u64,
    random: Rng,
}

impl SelfPlay {
    pub fn new(
        rules: MillRules,
        tables: &Tables,
        network: Arc<Network>,
        nodes: u64,
        mut random: Rng,
    ) -> SelfPlay {
        let mut engine = MillEngine::with_network(tables.clone(), network);
        engine.reset(random.u64(..));
        SelfPlay { rules, engine, nodes, random }
    }

    /// Plays until it has at least `count` samples.
    pub fn samples(mut self, count: usize) -> Vec<Sample> {
        let mut samples = Vec::new();
        while samples.len() < count {
            self.play(&mut samples);
        }
        samples
    }

    fn search(&mut self, history: &History, nodes: u64) -> Option<(Move, f32)> {
        let style = Style { contempt: 0, ..Style::nodes(nodes) };
        let mut value = Value::Draw;
        let mv =
            self.engine.play(history, style, &Stop::default(), &mut |info| value = info.value)?;
        Some((mv, value.standing()))
    }

    /// A search judges mostly boards that no good player would reach, so those are learned too.
    fn detour(&mut self, from: Position) -> Option<Sample> {
        let turns = self.random.usize(1..=3);
        let history = wandered(from, turns, &mut self.random).history();
        let (_, worth) = self.search(&history, self.nodes / 2)?;
        Some(Sample { board: board(&history.position), worth })
    }

    /// Plays one game, and adds what it teaches to `samples`.
    fn play(&mut self, samples: &mut Vec<Sample>) {
        let mut game = opening(self.rules, &mut self.random);
        // Each board, and whether the move made on it was the engine's.
        let mut line = Vec::new();
        let mut later = loop {
            if let Some(outcome) = game.outcome() {
                break if outcome.winner.is_some() { -1.0 } else { 0.0 };
            }
            let position = game.position();
            let (best, worth) = self.search(&game.history(), self.nodes).expect("the game goes on");
            let board = board(&position);
            if self.random.bool() {
                samples.extend(self.detour(position));
            }
            if board.material() <= 9 && board.own.hand + board.other.hand == 0 {
                samples.push(Sample { board, worth });
                break worth;
            }
            if position.quiet_turns() >= Some(MOST_QUIET) {
                break worth / 2.0;
            }
            let blunders = self.random.u32(..BLUNDER_ODDS) == 0;
            let random_move = self.random.choice(position.legal_moves());
            let mv = if blunders { random_move.unwrap_or(best) } else { best };
            line.push((Sample { board, worth }, mv == best));
            game.play(mv).expect("the move is legal");
        };
        for (mut sample, is_followed) in line.into_iter().rev() {
            if is_followed && sample.worth.abs() < 1.0 {
                sample.worth += HINDSIGHT * (-later * PATIENCE - sample.worth);
            }
            later = sample.worth;
            samples.push(sample);
        }
    }
}
