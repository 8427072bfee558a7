//! Any bytes give games or one line of error, and each game survives both our formats.
#![no_main]

use sowmill::Match;
use sowmill::formats::{ReadError, read, to_pgn, to_ron};

fn again(text: &str) -> Match {
    let mut games: Vec<_> = read(text.as_bytes()).unwrap_or_else(|e| panic!("{e}\n{text}"));
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).unwrap_or_else(|e| panic!("{e}\n{text}")).game
}

fn check_error(error: &ReadError) {
    assert!(!error.to_string().contains(char::is_control));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = read(bytes).inspect_err(check_error).unwrap_or_default();
    for imported in games.into_iter().flat_map(|game| game.inspect_err(check_error)) {
        let game: Match = imported.game;
        assert_eq!(to_ron(&again(&to_ron(&game))), to_ron(&game));
        let back: Match = again(&to_pgn(&game));
        let essence = |game: &Match| {
            let nodes = game.tree().descendants(sowmill::game::NodeId::ROOT);
            let nodes: Vec<_> = nodes
                .map(|id| &game.tree()[id])
                .map(|n| (n.position, n.note.clone(), n.clock))
                .collect();
            let players = sowmill::Side::BOTH.map(|side| game.player(side).clone());
            (nodes, players, game.details().title.clone(), game.status(game.head()))
        };
        // Times that a `.ron` file holds as a tag and comments become clocks on the way.
        if game.time_control().is_some() || back.time_control().is_none() {
            assert_eq!(essence(&back), essence(&game));
        }
    }
});
