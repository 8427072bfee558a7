//! Records of Mølle under other rules, and of Whyo and J'erin.

use sowmill::formats::{self, Cause, read_position_under, to_pgn};
use sowmill::{PositionError, Variant};

use crate::support::{FEDERATION, MOLLE, TOURNAMENT, moves_of, outline, played, read};

/// After these, White's a7 closes two mills.
const BEFORE: &str = "1. d7 b6 2. g7 d6 3. a4 c5 4. a1 f2";
const MOVES: &str = "d7 b6 g7 d6 a4 c5 a1 f2 a7xb6xc5 d1";

fn rules_of(text: &str) -> (String, bool) {
    let imported = formats::read(text.as_bytes()).unwrap().remove(0).unwrap();
    (imported.game.variant().to_string(), imported.guessed_preset)
}

#[test]
fn a_double_capture_is_read_in_every_layout_and_makes_the_record_federation() {
    let turns = [
        "a7xb6xc5",
        "a7xc5xb6",
        "A7XB6XC5",
        "a7 xb6 xc5",
        "a7 x b6 x c5",
        "a7\nxb6\nxc5",
        "a7 × b6 × c5",
        "a7:b6:c5",
        "a7/xb6/xc5",
        "a7,xb6,xc5",
        "a7 (xb6xc5)",
        "a7 (xb6 xc5)",
        "a7 xb6 5. xc5",
        "a7xb6 {and} xc5",
    ];
    let playok = "[GameType \"70,0\"]\n1. 2 4 2. 3 5 3. 10 7 4. 22 21 5. 1x4x7 23".to_owned();
    let bare = MOVES.replace('x', " x");
    for text in turns.map(|turn| format!("{BEFORE} 5. {turn} d1")).into_iter().chain([playok, bare])
    {
        assert_eq!(moves_of(&read(&text).unwrap()), MOVES, "{text}");
        assert_eq!(rules_of(&text), (FEDERATION.to_string(), true));
    }
}

#[test]
fn a_removal_in_brackets_is_the_second_where_two_are_due_and_else_a_variation() {
    let text = format!("{BEFORE} 5. a7 (xb6) (xc5) d1");
    assert_eq!(moves_of(&read(format!("[Preset \"federation\"] {text}")).unwrap()), MOVES);
    assert!(outline(&read(&text).unwrap()).ends_with(" 9:a7xb6 10:d1 9:a7xc5"));
    assert_eq!(rules_of(&text).0, TOURNAMENT.to_string());
}

#[test]
fn a_variation_may_change_the_second_piece_taken_or_both() {
    let game = read(format!("{BEFORE} 5. a7xc5xb6 (xf2 d1) (5. xd6xf2) d1")).unwrap();
    assert!(outline(&game).ends_with(" 9:a7xb6xc5 10:d1 9:a7xc5xf2 10:d1 9:a7xd6xf2"));
}

#[test]
fn a_record_that_takes_two_and_from_a_mill_gets_both_switches() {
    let fen = "[FEN \".WW/BBB/.../W...../.../..B/W.. w 5 5 0\"]";
    assert_eq!(rules_of(&format!("{fen} a7xb6xd6")), ("mill molle double=two".into(), true));
}

#[test]
fn a_wrong_number_of_captures_is_refused_by_name() {
    for (preset, turn, message) in [
        ("tournament", "a7xb6xc5", "turn 9, \"a7xb6xc5\": the move may take only one piece"),
        (
            "federation",
            "a7xb6 g1",
            "turn 9, \"a7xb6\": the move closes two mills and must take two pieces",
        ),
        ("?", "a7xb6xb6", "turn 9, \"a7xb6xb6\": that is not a move of this game"),
        ("?", "a7xb6xc5xd6", "turn 10, \"xd6\": the move closes no mill and may take nothing"),
    ] {
        let error = read(format!("[Preset \"{preset}\"] {BEFORE} 5. {turn}")).unwrap_err();
        assert_eq!(error.cause.to_string(), message);
    }
    let error = read("a1 b2 a4 b4 a7xb2xb4").unwrap_err();
    assert!(error.to_string().ends_with("the move may take only one piece"));
}

#[test]
fn the_preset_tag_has_the_switches_however_they_are_typed() {
    let variant: Variant = "mill molle flying=off quiet=40".parse().unwrap();
    let text = to_pgn(&played(variant, "d6"));
    assert!(
        text.contains("[Variant \"Nine Men's Morris\"]\n[Preset \"molle flying=off quiet=40\"]")
    );
    for tag in [
        "Preset \"Mølle  Quiet = 40, flying=OFF\"",
        "Preset \"mill molle (flying=off; quiet=40)\"",
        "Variant \"mill molle flying=off quiet=40\"",
    ] {
        assert_eq!(rules_of(&format!("[{tag}] d6")), (variant.to_string(), false), "{tag}");
    }
    assert_eq!(rules_of("[Preset \"Federation\"] d6"), (FEDERATION.to_string(), false));
    assert_eq!(rules_of("[Preset \"Tournament rules\"] d6"), (TOURNAMENT.to_string(), true));
}

#[test]
fn a_wrong_switch_is_named_with_what_is_allowed() {
    for (value, message) in [
        (
            "molle fly=off",
            "unknown switch \"fly\"; there are take, blocked, double, flying, quiet, pieces, diagonals and slide",
        ),
        ("molle take=all", "take is any or loose, not \"all\""),
        ("molle flying off", "flying is on or off, not \"\""),
        ("molle quiet=1001", "quiet is a whole number from 10 to 1000, not \"1001\""),
        (
            "club quiet=40",
            "unknown preset \"club\"; there are molle, tournament, federation, lasker and twelve",
        ),
    ] {
        for tag in [format!("Preset \"{value}\""), format!("Variant \"mill {value}\"")] {
            let error = read(format!("[Event \"?\"]\n[{tag}]\n1. d6")).unwrap_err();
            assert_eq!(error.to_string(), format!("line 2: {message}"));
        }
    }
}

#[test]
fn whyo_and_jerin_are_named_by_a_tag_or_a_title() {
    for (variant, name) in [(Variant::Whyo, "Whyo"), (Variant::Jerin, "J'erin")] {
        assert!(to_pgn(&played(variant, "")).contains(&format!("[Variant \"{name}\"]\n\n")));
    }
    for (head, variant) in [
        ("[Variant \"WHYO\"]", Variant::Whyo),
        ("[Variant \"J’ẹrin\"]", Variant::Jerin),
        ("[Variant \"Je\u{323}\u{301}rin\"]", Variant::Jerin),
        ("[Game \"Jerin\"]", Variant::Jerin),
        ("[Event \"Whyo cup\"]", Variant::Whyo),
        ("J'erin, not Oware", Variant::Jerin),
        ("Obridjie, before we tried Whyo", Variant::Obridjie),
        ("[Event \"Whyo cup\"][Variant \"Obridjie\"]", Variant::Obridjie),
    ] {
        let start = Variant::Obridjie.start();
        for text in [format!("{head}\n1. A d"), format!("{head}\n[FEN \"{start}\"]\n1. A d")] {
            assert_eq!(
                read(&text).unwrap().position(),
                played(variant, "A d").position(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_player_called_jerin_can_play_obridjie() {
    let moves = include_str!("../data/games/obridjie.txt");
    assert!(read(format!("[Variant \"J'erin\"]\n{moves}")).is_err());
    assert_eq!(read(format!("Jerin against Ola\n{moves}")).unwrap().variant(), Variant::Obridjie);
}

#[test]
fn a_position_in_either_notation_gets_the_rules_named_or_offered() {
    let house: Variant = "mill federation flying=off".parse().unwrap();
    let sanmill = "********/O*@*****/******** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
    let expected = played(house, "d6 f4").position();
    for text in [sanmill, &played(MOLLE, "d6 f4").position().to_string()] {
        assert_eq!(read_position_under(text, &[Variant::Whyo, house]), Ok(expected));
        let game = read(format!("[Preset \"federation flying=off\"][FEN \"{text}\"]")).unwrap();
        assert_eq!(game.start(), expected);
    }
    let start = Variant::Whyo.start();
    assert_eq!(read_position_under(&start.to_string(), &[house, Variant::Whyo]), Ok(start));
    let owing_two = format!("[FEN \"{}\"]", sanmill.replace("8 0 0", "8 2 0"));
    assert_eq!(read(owing_two).unwrap_err().cause, Cause::Position(PositionError::MidTurn));
}

#[test]
fn a_relative_is_read_by_its_name_unless_the_preset_tag_says_more() {
    for (head, rules) in [
        ("[Variant \"Twelve Men's Morris\"]", "mill twelve"),
        ("[Variant \"Lasker Morris\"]", "mill lasker"),
        ("[Rules \"Lasker Mühle, Vereinsturnier\"]", "mill lasker"),
        ("Twelve men’s morris", "mill twelve"),
        (
            "[Preset \"twelve double=two\"][Variant \"Twelve Men's Morris\"]",
            "mill twelve double=two",
        ),
        ("[Variant \"Lasker Morris\"][Preset \"molle\"]", "mill molle"),
    ] {
        assert_eq!(rules_of(&format!("{head}\n1. d6 f4")), (rules.into(), false), "{head}");
    }
}

#[test]
fn a_relative_is_exported_under_its_name_and_a_mixture_as_custom() {
    for (rules, moves, name) in [
        ("mill twelve", "a7 d7 b6 d6 c5xd7", "Twelve Men's Morris"),
        ("mill lasker quiet=40", "d6 d2 d6-d7", "Lasker Morris"),
        ("mill twelve double=two", "d7 b2 g7 d6 a4 c5 a1 f2 a7xc5xd6", "Custom"),
        ("mill tournament pieces=12", "d6 d2", "Custom"),
    ] {
        let game = played(rules.parse().unwrap(), moves);
        let text = to_pgn(&game);
        assert!(text.contains(&format!("[Variant \"{name}\"]")), "{text}");
        let again = read(text).unwrap();
        assert_eq!((again.variant(), moves_of(&again)), (game.variant(), moves.to_owned()));
    }
}

#[test]
fn sanmills_fen_holds_the_unequal_hands_of_lasker_morris() {
    let lasker: Variant = "mill lasker".parse().unwrap();
    let start = lasker.parse_position("W.W/B.B/.W./....../.B./.../... w 0 4 0").unwrap();
    let text = to_pgn(&sowmill::Match::new(start));
    assert!(text.contains(" w m s 3 0 3 4 "), "{text}");
    assert_eq!(read(text).unwrap().start(), start);
}
