//! A move that is accepted is among the legal ones, and prints as it was written.
#![no_main]

use sowmill::{Position, Preset, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in [Variant::Obridjie].into_iter().chain(Preset::ALL.map(Variant::Mill)) {
        let mut position: Position = variant.start();
        for word in text.split(' ') {
            if let Ok(mv) = position.parse_move(word) {
                assert!(position.legal_moves().contains(&mv));
                assert!(mv.to_string().eq_ignore_ascii_case(word));
                position = position.play(mv).unwrap().0;
            }
        }
    }
});
