//! Games to measure on.

use fastrand::Rng;
use sowmill::engine::{GameEngine, SearchLimit, Stop};
use sowmill::rules::BySide;
use sowmill::{Match, Variant};

/// Plays a game to its end. A side without a limit moves at random.
pub fn play(
    engine: &mut dyn GameEngine,
    variant: Variant,
    players: BySide<Option<SearchLimit>>,
    seed: u64,
) -> Match {
    let mut random = Rng::with_seed(seed);
    let mut game = Match::new(variant.start());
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
