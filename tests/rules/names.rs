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
    let error = "mill morabaraba".parse::<Variant>().unwrap_err();
    assert_eq!(error, VariantError::UnknownPreset("morabaraba".into()));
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

#[test]
fn rules_are_written_as_the_nearest_preset_and_the_switches_that_differ() {
    for (given, written) in [
        ("mill", "mill molle"),
        ("mill molle take=loose blocked=lose", "mill tournament"),
        ("mill tournament double=two quiet=100", "mill federation"),
        ("mill tournament blocked=pass", "mill molle take=loose"),
        ("mill federation take=any", "mill federation take=any"),
        (" mill  molle quiet=40\tflying=off ", "mill molle flying=off quiet=40"),
        ("jerin", "jerin"),
    ] {
        let variant: Variant = given.parse().unwrap();
        assert_eq!((variant.to_string().as_str(), written.parse()), (written, Ok(variant)));
        assert_eq!(variant.start().variant(), variant);
    }
}

#[test]
fn a_wrong_switch_or_value_is_named_with_what_is_allowed() {
    for (text, message) in [
        (
            "mill molle fly=off",
            r#"unknown switch "fly"; there are take, blocked, double, flying, quiet, pieces, diagonals and slide"#,
        ),
        ("mill molle take=all", r#"take is any or loose, not "all""#),
        ("mill molle flying", r#"flying is on or off, not """#),
        ("mill molle quiet=9", r#"quiet is a whole number from 10 to 1000, not "9""#),
        ("mill molle quiet=1001", r#"quiet is a whole number from 10 to 1000, not "1001""#),
        ("mill molle quiet=65576", r#"quiet is a whole number from 10 to 1000, not "65576""#),
        ("mill molle double=two double=one", "double is set twice; set each switch once"),
        ("whyo quiet=40", r#"whyo has no presets or switches, so "quiet=40" cannot follow it"#),
    ] {
        assert_eq!(text.parse::<Variant>().unwrap_err().to_string(), message);
    }
    let mut rules = Preset::Molle.rules();
    rules.quiet = 0;
    assert!(matches!(Variant::mill(rules), Err(VariantError::BadValue { switch: "quiet", .. })));
}
