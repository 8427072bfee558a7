//! A position that is accepted prints as itself, survives PGN, and can be played from.
#![no_main]

use sowmill::formats::{read, read_position, to_pgn};
use sowmill::{Match, Preset, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let strict = [Variant::Obridjie, Variant::Mill(Preset::Molle)].map(|v| v.parse_position(text));
    for position in strict.into_iter().chain([read_position(text)]).flatten() {
        assert_eq!(position.variant().parse_position(&position.to_string()), Ok(position));
        let pgn: String = to_pgn(&Match::new(position));
        assert_eq!(read(pgn.as_bytes()).unwrap().remove(0).unwrap().game.start(), position);
        for mv in position.legal_moves() {
            position.play(mv).unwrap();
        }
    }
});
