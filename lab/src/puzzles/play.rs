//! Games between levels.

use sowmill::engine::{Engine, GameEngine, SearchLimit, Stop};
use sowmill::rules::BySide;
use sowmill::{Level, Match, Player, Side, Variant};

/// Plays a game to its end, or for `turns` turns. The same seed gives the same game.
pub fn play(
    engine: &mut Engine,
    variant: Variant,
    levels: [u8; 2],
    turns: usize,
    seed: u64,
) -> Match {
    let levels = BySide(levels.map(|n| Level::new(n).expect("from 1 to 8")));
    let mut game = Match::new(variant.start());
    Side::BOTH.into_iter().for_each(|side| game.set_player(side, Player::computer(levels[side])));
    engine.reset(seed);
    while game.outcome().is_none() && game.played().len() <= turns {
        let limit = SearchLimit::Level(levels[game.position().turn()]);
        let mv = engine.choose(&game.history(), limit, &Stop::default(), &mut |_| ());
        game.play(mv.expect("an unfinished game has a move")).expect("the move is legal");
    }
    game
}
