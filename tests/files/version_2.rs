//! Version 2 of the `.ron` file.

use std::time::Duration;

use sowmill::formats::{Cause, to_ron};
use sowmill::game::TimeControl;
use sowmill::{Side, Variant};

use crate::support::{moves_of, outline, read, result};

/// Written by version 2. Never edit it: every later version must read it.
const FROZEN: &str = include_str!("frozen/game-v2.ron");

#[test]
fn version_2_is_read_for_ever() {
    let mut game = read(FROZEN).unwrap();
    assert_eq!(game.variant().to_string(), "mill molle double=two flying=off quiet=40");
    assert_eq!((game.title(), game.date()), ("Klubbkveld", sowmill::Date::new(2026, 12, 25)));
    assert_eq!(game.details().tags, [("Site".to_owned(), "Bergen".to_owned())]);
    assert_eq!(game.player(Side::First).name, "Åse");
    assert_eq!(game.player(Side::Second).level, sowmill::Level::new(3));
    assert_eq!(game.position().to_string(), "WWW/BBB/.../W...../.../..B/WWB w 2 2 0");
    assert!(!game.tree().draw_rules());
    assert_eq!(
        outline(&game),
        "{Words, not a time: [%clk 0:01:00]} 1:a7xb6xc5$1{Two at once} 2:b6 3:d1 4:f6xd1 5:d1 \
         6:g1 7:f4 1:a7xd6xf2 2:d6$2 2:f2"
    );
    assert_eq!(game.time_control(), TimeControl::from_seconds(180, 2));
    assert_eq!(game.thinking(), Duration::from_millis(7250));
    let nodes = game.tree().descendants(game.line()[0]).skip(1);
    let millis: Vec<_> =
        nodes.map(|id| game.tree()[id].clock.map_or(0, |left| left.as_millis())).collect();
    assert_eq!(millis, [178_000, 181_500, 0, 179_025, 160_000, 170_000, 9990, 175_000, 0, 0]);
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(result(&game), "1-0 time");
}

#[test]
fn version_2_is_written_again_with_nothing_but_its_number_changed() {
    assert_eq!(to_ron(&read(FROZEN).unwrap()), FROZEN.replace("version: 2", "version: 3"));
}

#[test]
fn the_shortest_file_has_three_fields_and_any_of_the_protocols_words() {
    let game = read(r#"(version: 2, game: "jerin", moves: ["a", "D"])"#).unwrap();
    assert_eq!((game.variant(), moves_of(&game)), (Variant::Jerin, "A d".into()));
    let plain = r#"(version: 2, game: "mill molle  take=loose blocked=lose", moves: [])"#;
    assert!(to_ron(&read(plain).unwrap()).contains("game: \"mill tournament\","));
}

#[test]
fn a_rule_or_a_time_that_cannot_be_is_refused_with_its_line() {
    for (sound, broken, message) in [
        ("flying=off", "fly=off", "line 4: unknown switch \"fly\"; there are take, blocked,"),
        ("flying=off", "flying=no", "line 4: flying is on or off, not \"no\""),
        ("quiet=40", "quiet=9", "line 4: quiet is a whole number from 10 to 1000, not \"9\""),
        ("molle", "club", "line 4: unknown preset \"club\"; there are molle, tournament,"),
        ("mill molle", "whyo", "line 4: whyo has no presets or switches"),
        ("double=two ", "", "line 13: turn 1, \"a7xb6xc5\": the move may take only one piece"),
        ("180+2", "3 min", "line 11: `time_control` is seconds and an increment, such as"),
        ("180+2", "0+0", "line 11: `time_control` is"),
        ("0:02:58", "0:62:58", "line 17: `clocks` is a time such as 0:02:58, not \"0:62:58\""),
        ("09.99\",", "09.99\", \"0:00:01\",", "line 18: `clocks` is a list of at most one"),
        ("0:00:07.25", "-0:00:07", "line 20: `thinking` is a time"),
        ("time_control: \"180+2\",", "", "line 17: the file is damaged: it has times, but no"),
    ] {
        let error = read(FROZEN.replace(sound, broken)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let endless = read(FROZEN.replace("flying=off", &"z".repeat(100_000))).unwrap_err();
    assert!(matches!(endless.cause, Cause::Rules(_)) && format!("{endless:?}").len() < 200);
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for length in 0..FROZEN.trim_end().len() {
        assert!(read(&FROZEN.as_bytes()[..length]).is_err(), "{length}");
    }
}
