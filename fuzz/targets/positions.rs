//! A position that is accepted prints as itself, survives PGN, and can be played from.
#![no_main]

use sowmill::Match;
use sowmill::formats::{read, read_position, read_position_under, to_pgn};
use sowmill::rules::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first line may name rules.
    let (first, text) = text.split_once('\n').unwrap_or(("", text));
    let variants = Game::ALL.into_iter().flat_map(Game::named_variants).chain(first.parse());
    let readings = variants.flat_map(|v| [v.parse_position(text), read_position_under(text, &[v])]);
    for position in readings.chain([read_position(text)]).flatten() {
        assert_eq!(position.variant().parse_position(&position.to_string()), Ok(position));
        let pgn: String = to_pgn(&Match::new(position));
        assert_eq!(read(pgn.as_bytes()).unwrap().remove(0).unwrap().game.start(), position);
        for mv in position.legal_moves() {
            position.play(mv).unwrap();
        }
    }
});
