//! The `.ron` file.

use sowmill::formats::{BadMove, Cause, to_ron};
use sowmill::game::{Ending, NodeId};
use sowmill::{Level, MoveError, PositionError, Side, Variant};

use crate::support::{MOLLE, TOURNAMENT, dump, moves_of, random_match, read};

/// Written by version 1. Never edit it: every later version must read it.
const FROZEN: &str = include_str!("frozen/game-v1.ron");

#[test]
fn version_1_is_read_for_ever() {
    let mut game = read(FROZEN).unwrap();
    assert_eq!(game.variant(), TOURNAMENT);
    assert_eq!(game.details().title, "Søndag \"hjemme\"");
    assert_eq!(game.details().date, Some(jiff::civil::date(2026, 5, 2)));
    assert_eq!(game.details().tags, [("Site".to_owned(), "Bergen".to_owned())]);
    assert_eq!(game.player(Side::First).name, "Åse");
    assert_eq!(game.player(Side::Second).level, Level::new(3));
    assert_eq!(moves_of(&game), "d6 d1 f6 g1xd6 d6 b6");
    assert_eq!(game.position().to_string(), ".../WBB/.../....../.../.../WWW b 5 6 0");
    assert_eq!((game.outcome(), game.ending()), (None, Some(Ending::Resigned(Side::Second))));
    let tree = game.tree();
    assert!(!tree.draw_rules());
    assert_eq!(tree[NodeId::ROOT].note.comment, "Two lines\nof text");
    assert_eq!(tree[game.line()[3]].note.glyph, Some(2));
    let all: Vec<String> = (tree.descendants(NodeId::ROOT).skip(1))
        .map(|id| format!("{}:{}", tree[id].ply, tree[id].mv.unwrap()))
        .collect();
    assert_eq!(
        all.join(" "),
        "1:d6 2:d1 3:f6 4:g1xd6 5:d6 6:b6 7:f4 8:f2 3:g1 4:a4 5:a7 4:d2 3:b6"
    );
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game.outcome().unwrap().to_string(), "1-0 resigned");
}

#[test]
fn version_1_is_written_again_with_nothing_but_its_number_changed() {
    assert_eq!(to_ron(&read(FROZEN).unwrap()), FROZEN.replace("version: 1", "version: 3"));
}

#[test]
fn a_file_keeps_all_of_a_match() {
    for seed in 0..600 {
        let mut game = random_match(seed);
        (0..seed % 4).for_each(|_| _ = game.undo());
        game.set_thinking(std::time::Duration::from_micros(seed % 3 * 123_456));
        let text = to_ron(&game);
        assert_eq!(dump(&read(&text).unwrap()), dump(&game), "{text}");
    }
}

#[test]
fn an_editor_may_change_the_encoding_and_the_line_ends() {
    let utf16: Vec<u8> =
        format!("\u{feff}{FROZEN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi: Vec<u8> = FROZEN.chars().map(|c| c as u8).collect();
    let windows = format!("\u{feff}{}", FROZEN.replace('\n', "\r\n")).into_bytes();
    let bare = FROZEN.split_once('\n').unwrap().1.as_bytes().to_vec();
    for bytes in [utf16, ansi, windows, bare] {
        assert_eq!(to_ron(&read(bytes).unwrap()), FROZEN.replace("version: 1", "version: 3"));
    }
}

#[test]
fn the_shortest_file_has_three_fields() {
    let game = read(r#"(version: 1, game: "obridjie", moves: ["a", "B"])"#).unwrap();
    assert_eq!(moves_of(&game), "A b");
}

#[test]
fn a_newer_version_is_named_whatever_its_fields() {
    for text in [
        &FROZEN.replace("version: 1", "version: 4"),
        "(version: 4, clocks: {1: Fischer(3, 2)}, moves: 7)",
        "(\n  board: Hex,\n  version : 4,\n)",
    ] {
        assert_eq!(read(text).unwrap_err().cause, Cause::Newer(4));
    }
}

#[test]
fn an_illegal_move_is_named_with_its_turn_and_line() {
    let error = read(FROZEN.replace("\"f4\"", "\"d1\"")).unwrap_err();
    let bad = BadMove { turn: 7, text: "d1".into(), error: MoveError::Occupied };
    assert_eq!((&error.cause, error.line), (&Cause::Move(bad), Some(13)));
    assert_eq!(error.to_string(), "line 13: turn 7, \"d1\": that point is taken");
}

#[test]
fn a_value_that_cannot_be_is_refused_and_not_dropped() {
    for (sound, broken, cause) in [
        ("mill tournament", "oware", Cause::Variant("oware".into())),
        ("b 8 9 0", "w 8 9 0", Cause::Position(PositionError::Hands)),
    ] {
        assert_eq!(read(FROZEN.replace(sound, broken)).unwrap_err().cause, cause);
    }
    let error = read(FROZEN.replace("title:", "titel:")).unwrap_err();
    assert!(matches!(&error.cause, Cause::Syntax(message) if message.contains("titel")));
    assert_eq!(error.line, Some(5));
}

#[test]
fn a_wrong_value_is_named_with_its_line_its_field_and_what_is_allowed() {
    let range = |field: &str, range: &str| format!("`{field}` is a whole number from {range}, not");
    for (sound, broken, message) in [
        ("2026-05-02", "02.05.2026", "`date` is a day with the year first, such as".into()),
        ("2026-05-02", "2026-02-30", "`date` is a day".into()),
        ("level: 3", "level: 9", range("level", "1 to 8") + " \"9\""),
        ("level: 3", "/* level: 1, */ level : Some(-300)", range("level", "1 to 8")),
        ("second resigned", "timeout", "`ending` is one of `first resigned`, `second".into()),
        ("undone: 2", "undone: 9", range("undone", "0 to 8")),
        ("(turn: 0,", "(turn: 8,", range("turn", "0 to 7")),
        ("(turn: 3,", "(turn: 0,", "`turn` is a turn that has no note yet".into()),
        ("id: 4, from: 1", "id: 4, from: 4", range("from", "0 to 3")),
        ("id: 4", "id: 5", "`id` is the number of the variation in the list, here 4".into()),
        ("from: 0, turn: 8", "from: 0, turn: 9", range("turn", "1 to 8")),
        ("from: 1, turn: 4", "from: 1, turn: 0", range("turn", "3 to 6")),
        ("version: 1", "version: 0", range("version", "1 to 3")),
        (
            "// A",
            "Our game\n// A",
            "only `//` comments may stand above the game; \"Our game\"".into(),
        ),
        ("(\n", "Søndag (2)\n\n(\n", "only `//` comments".into()),
    ] {
        let line = FROZEN.split_once(sound).unwrap().0.split('\n').count();
        let error = read(FROZEN.replacen(sound, broken, 1)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: {message}")), "{line}, {broken}: {error}");
    }
}

#[test]
fn names_and_dates_may_be_typed_in_any_clear_way() {
    for (sound, typed) in [
        ("mill tournament", "Mill Tournament"),
        ("mill tournament", "Mølle tournament"),
        ("2026-05-02", "2026.05.02"),
        ("2026-05-02", "2026-5-2"),
        ("second resigned", "Second Resigned"),
    ] {
        assert_eq!(
            to_ron(&read(FROZEN.replace(sound, typed)).unwrap()),
            FROZEN.replace("version: 1", "version: 3")
        );
    }
    for (name, variant) in
        [("mill mølle", MOLLE), ("Nine Men's Morris", MOLLE), ("J’erin", Variant::Jerin)]
    {
        let game = read(format!("(version: 1, game: \"{name}\", moves: [])")).unwrap();
        assert_eq!(game.variant(), variant);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for length in 0..FROZEN.trim_end().len() {
        assert!(read(&FROZEN.as_bytes()[..length]).is_err(), "{length}");
    }
}
