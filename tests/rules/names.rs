//! Games, rules, positions and results read from text.

use sowmill::rules::{Game, OutcomeError, VariantError};
use sowmill::{Outcome, Position, PositionError, Preset, Variant};

#[test]
fn a_position_is_known_by_its_own_notation_and_never_by_default() {
    for game in Game::ALL {
        let start = game.default_variant().start();
        assert_eq!(format!(" {start} ").parse(), Ok(start));
    }
    for text in ["", "hello", "d6-d5", "1/2-1/2", "and/or", "-4"] {
        assert_eq!(text.parse::<Position>(), Err(PositionError::UnknownGame), "{text}");
    }
    assert_eq!("4-4".parse::<Position>(), Err(PositionError::ObridjieSyntax));
    assert_eq!("W../".parse::<Position>(), Err(PositionError::MillSyntax));
}

#[test]
fn an_unknown_game_or_preset_is_named_beside_the_known_ones() {
    assert_eq!("chess".parse::<Variant>(), Err(VariantError::UnknownGame("chess".into())));
    let error = "mill lasker".parse::<Variant>().unwrap_err();
    assert_eq!(error, VariantError::UnknownPreset("lasker".into()));
    assert!(Preset::ALL.iter().all(|preset| error.to_string().contains(preset.name())));
    let message = "\x1b".repeat(500).parse::<Variant>().unwrap_err().to_string();
    assert!(message.len() < 120 && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_result_is_read_as_it_is_printed() {
    for text in ["1-0 no-move", "0-1 two-pieces", "1/2-1/2 no-capture", "1-0 resigned"] {
        assert_eq!(text.parse::<Outcome>().unwrap().to_string(), text);
    }
    assert_eq!("*".parse::<Outcome>(), Err(OutcomeError::UnknownScore("*".into())));
    assert_eq!("1-0 mate".parse::<Outcome>(), Err(OutcomeError::UnknownReason("mate".into())));
}
