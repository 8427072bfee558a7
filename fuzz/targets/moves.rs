//! A move that is accepted is among the legal ones, and prints as it was written.
#![no_main]

use sowmill::rules::Game;

/// The step, and the pieces taken in any order.
fn parts(text: &str) -> Vec<String> {
    let mut parts: Vec<_> = text.to_ascii_lowercase().split('x').map(str::to_owned).collect();
    parts[1..].sort();
    parts
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first line may name rules.
    let (first, rest) = text.split_once('\n').unwrap_or(("", text));
    for variant in Game::ALL.into_iter().flat_map(Game::named_variants).chain(first.parse()) {
        assert_eq!(variant.to_string().parse(), Ok(variant));
        let mut position = variant.start();
        for word in rest.split(' ') {
            if let Ok(mv) = position.parse_move(word) {
                assert!(position.legal_moves().contains(&mv));
                assert_eq!(parts(&mv.to_string()), parts(word));
                position = position.play(mv).unwrap().0;
            }
        }
    }
});
