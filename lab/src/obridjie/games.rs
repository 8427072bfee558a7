//! Games to measure on.

use fastrand::Rng;
use sowmill::engine::obridjie::ObridjieEngine;
use sowmill::engine::{Budget, GameEngine, SearchLimit, Stop, Value};
use sowmill::rules::BySide;
use sowmill::rules::obridjie::{self, SowingRules};
use sowmill::{Match, Move, Position};

pub const UNLIMITED: Budget = Budget::Nodes(u64::MAX);

pub fn start(rules: SowingRules) -> Position {
    Position::Obridjie(obridjie::Position::start(rules))
}

/// The value of every move of a position that the solver can reach.
pub fn exact_values(engine: &mut ObridjieEngine, board: obridjie::Position) -> Vec<(Move, Value)> {
    engine.values(&Position::Obridjie(board), UNLIMITED, &Stop::default())
}

/// Plays a game to its end. A side without a limit moves at random.
pub fn play(
    engine: &mut dyn GameEngine,
    rules: SowingRules,
    players: BySide<Option<SearchLimit>>,
    seed: u64,
) -> Match {
    let mut random = Rng::with_seed(seed);
    let mut game = Match::new(start(rules));
    engine.reset(random.u64(..));
    while game.outcome().is_none() {
        let choice = match players[game.position().turn()] {
            Some(limit) => engine.choose(&game.history(), limit, &Stop::default(), &mut |_| ()),
            None => random.choice(game.position().legal_moves()),
        };
        game.play(choice.expect("an unfinished game has a move")).expect("the move is legal");
    }
    game
}
