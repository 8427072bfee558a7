//! Clocks in a match, and in PGN.

use std::time::Duration;

use sowmill::formats::{to_pgn, to_ron};
use sowmill::game::{Ending, TimeControl};
use sowmill::{Match, Side};

use crate::support::{MOLLE, dump, outline, played, read, result};

const TIMED: &str = "[TimeControl \"180+2\"]\n";

fn seconds_left(game: &Match) -> [f64; 2] {
    Side::BOTH.map(|side| game.time_left(side).unwrap().as_secs_f64())
}

#[test]
fn undo_gives_the_time_back_and_a_move_made_again_has_a_new_one() {
    let mut game = read(format!("{TIMED}d6 {{[%clk 0:02:58]}} f4 {{[%clk 0:02:30]}}")).unwrap();
    game.set_thinking(Duration::from_secs(8));
    assert_eq!(seconds_left(&game), [170.0, 150.0]);
    game.end(Ending::Time(Side::First)).unwrap();
    assert_eq!((result(&game), seconds_left(&game)), ("0-1 time".into(), [0.0, 150.0]));
    assert!(game.undo());
    assert_eq!(seconds_left(&game), [178.0, 150.0]);
    assert!(game.undo());
    assert_eq!(seconds_left(&game), [178.0, 180.0]);
    game.set_thinking(Duration::from_secs(999));
    assert_eq!(seconds_left(&game), [178.0, 0.0]);
    game.play(game.position().parse_move("f4").unwrap()).unwrap();
    assert_eq!(seconds_left(&game), [178.0, 180.0]);
}

#[test]
fn a_match_without_a_time_control_records_no_times() {
    let mut game = played(MOLLE, "d6");
    game.set_clock(game.head(), Duration::from_secs(5));
    game.set_thinking(Duration::from_secs(5));
    assert_eq!((dump(&game), game.time_left(Side::First)), (dump(&played(MOLLE, "d6")), None));
}

#[test]
fn pgn_has_the_time_control_the_clocks_and_the_forfeit() {
    let mut game = played(MOLLE, "d6 f4");
    game.set_time_control(TimeControl::from_seconds(180, 2).unwrap());
    game.set_clock(game.line()[1], Duration::from_secs(178));
    game.set_clock(game.line()[2], Duration::from_millis(3_600_250));
    game.note_mut(game.head()).comment = "Slow [%clk 0:00:01]".into();
    game.end(Ending::Time(Side::First)).unwrap();
    let text = to_pgn(&game);
    let end = "[Termination \"time forfeit\"]\n[TimeControl \"180+2\"]\n\n\
               1. d6 {[%clk 0:02:58]} 1... f4 {[%clk 1:00:00.25] Slow &#91;%clk 0:00:01]} 0-1\n\n";
    assert!(text.ends_with(end), "{text}");
    assert_eq!(dump(&read(text).unwrap()), dump(&game));
}

#[test]
fn a_clock_is_taken_out_of_its_comment_and_all_else_stays() {
    for (comments, seconds, rest) in [
        ("{ [%clk 0:02:58] }", 178.0, ""),
        ("{[%eval 0.2] [%clk 00:02:58.5] Good}", 178.5, "{[%eval 0.2] Good}"),
        ("{Good} {[%clk  0:2:8.12599 ]}", 128.125, "{Good}"),
        ("{[%clk 0:02:58]} {[%clk 0:02:57]}", 178.0, "{[%clk 0:02:57]}"),
        ("{[%clk 2:58]}", 180.0, "{[%clk 2:58]}"),
        ("{[%clk 0:02:58.]}", 180.0, "{[%clk 0:02:58.]}"),
        ("{[%clk 9999999999999999:00:00]}", 180.0, "{[%clk 9999999999999999:00:00]}"),
    ] {
        let game = read(format!("{TIMED}1. d6 {comments} f4 {{[%clk 0:01:00]}}")).unwrap();
        assert_eq!(seconds_left(&game), [seconds, 60.0], "{comments}");
        assert_eq!(outline(&game), format!("1:d6{rest} 2:f4"));
        assert_eq!(game.details().tags, []);
    }
}

#[test]
fn a_record_with_half_a_clock_keeps_it_as_text() {
    for (tag, comment) in [("300", "Good"), ("40/7200", "[%clk 1:59:00]"), ("-", "[%clk 0:01:00]")]
    {
        let game = read(format!("[TimeControl \"{tag}\"] 1. d6 {{{comment}}}")).unwrap();
        assert_eq!(game.details().tags, [("TimeControl".to_owned(), tag.to_owned())]);
        assert_eq!(outline(&game), format!("1:d6{{{comment}}}"));
        assert_eq!(dump(&read(to_pgn(&game)).unwrap()), dump(&game));
    }
}

#[test]
fn a_version_1_file_that_kept_clocks_as_text_opens_unchanged() {
    let text = r#"// A Sowmill game: 1-0 resigned
(
    version: 1,
    game: "mill tournament",
    first: (name: ""),
    second: (name: ""),
    start: ".../.../.../....../.../.../... w 9 9 0",
    moves: [
        "d6",
    ],
    ending: "second resigned",
    notes: [
        (turn: 1, comment: "[%clk 0:02:58] time forfeit"),
    ],
    tags: [
        ("TimeControl", "180+2"),
    ],
)
"#;
    let game = read(text).unwrap();
    assert_eq!(
        (to_ron(&game), game.time_control()),
        (text.replace("version: 1", "version: 3"), None)
    );
    assert!(
        to_pgn(&game).ends_with(&format!("{TIMED}\n1. d6 {{[%clk 0:02:58] time forfeit}} 1-0\n\n"))
    );
}

#[test]
fn a_kept_tag_cannot_change_the_time_control() {
    let mut game = read(
        format!("{TIMED}[TimeControl \"60\"]")
            .replace(TIMED, &format!("[Variant \"Whyo\"]{TIMED}")),
    )
    .unwrap();
    assert_eq!(game.details().tags, [("TimeControl".to_owned(), "60".to_owned())]);
    game.set_time_control(TimeControl::from_seconds(0, 1).unwrap());
    let back = read(to_pgn(&game)).unwrap();
    assert_eq!(
        (back.time_control(), &back.details().tags[0].1),
        (game.time_control(), &"60".into())
    );
}

#[test]
fn a_time_forfeit_is_a_loss_on_time_or_else_a_comment() {
    for (score, expected, comment) in [
        ("1-0", "1-0 time", ""),
        ("0-1", "0-1 time", ""),
        ("1/2-1/2", "*", "{The record gives the result as 1/2-1/2. Time forfeit}"),
        ("*", "*", "{Time forfeit}"),
    ] {
        let game = read(format!("[Termination \"Time forfeit\"] 1. d6 {score}")).unwrap();
        assert_eq!((result(&game), outline(&game)), (expected.into(), format!("1:d6{comment}")));
        assert_eq!(dump(&read(to_ron(&game)).unwrap()), dump(&game));
    }
}

#[test]
fn a_version_without_the_times_does_not_include_one_with_them() {
    let timed = read(format!("{TIMED}d6 {{[%clk 0:02:58]}}")).unwrap();
    let mut longer = played(timed.variant(), "d6 f4");
    assert!(!longer.includes(&timed));
    longer.set_time_control(timed.time_control().unwrap());
    assert!(!longer.includes(&timed));
    longer.set_clock(longer.line()[1], Duration::from_secs(178));
    assert!(longer.includes(&timed));
}
