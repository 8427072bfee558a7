//! The records that players already have.

use std::fs;
use std::path::Path;

use sowmill::formats::{self, BadMove, Cause, read_position, read_position_under};
use sowmill::{MoveError, PositionError, Side, Variant, load};

use crate::support::{MOLLE, TOURNAMENT, moves_of, outline, played, read, result};

const MILL: &str = "c3 e5 g1 b2 e4 d6 d3 a7 e3xe5 d1 e5xb2 g4 f2 b4 a1 b2 f6 b6xf6 f2-d2 d6-d7";
const OBRIDJIE: &str = "D e C f C b";
/// Both sides can move to and fro.
const ENDING: &str = "[FEN \"BBW/.../.../B....W/.../.../BW. w 0 0 0\"]";

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/games").join(name)).unwrap()
}

/// The moves of [`MILL`] in numbered rows.
fn rows(row: impl Fn(usize, &str, &str) -> String) -> String {
    let moves: Vec<&str> = MILL.split(' ').collect();
    moves.chunks(2).zip(1..).map(|(pair, number)| row(number, pair[0], pair[1])).collect()
}

fn each(text: &str) -> Vec<Result<String, Cause>> {
    let games = formats::read(text.as_bytes()).unwrap().into_iter();
    games.map(|game| game.map(|game| moves_of(&game.game)).map_err(|error| error.cause)).collect()
}

#[test]
fn every_sample_ends_as_expected() {
    let expected = String::from_utf8(sample("expected.tsv")).unwrap();
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 11);
    for (name, status) in rows {
        let game = load(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/games").join(name));
        let game = game.unwrap();
        assert_eq!(game.status(game.head()), status, "{name}");
    }
}

#[test]
fn a_list_of_mill_moves_is_read_however_it_is_laid_out() {
    let pairs = rows(|n, w, b| format!("{n}. {w} {b}\n"));
    let lines: Vec<&str> = pairs.lines().collect();
    let side_by_side: String =
        (0..5).map(|n| format!("{}   {}\n", lines[n], lines[n + 5])).collect();
    let layouts = [
        MILL.to_uppercase(),
        MILL.replace(' ', "\n"),
        MILL.replace(' ', "\r"),
        MILL.replace(' ', ", ") + ".",
        MILL.replace(' ', "; "),
        MILL.replace(' ', "\u{200b} \u{a0}"),
        MILL.replace(' ', "\n- "),
        MILL.replace(' ', "\n* "),
        MILL.replace('x', " x ").replace('-', " – "),
        MILL.replace('x', "\nx").replace('-', "-\n"),
        MILL.replace('x', "✕").replace('-', " → "),
        MILL.replace('x', ":").replace('-', "->"),
        MILL.replace('x', "/x").replace('-', ""),
        MILL.replace("xe5", " (xe5)"),
        MILL.split(' ').zip(1..).map(|(mv, n)| format!("{n}. {mv}\n")).collect(),
        rows(|n, w, b| format!("{n}.{w} {b} ")),
        rows(|n, w, b| format!("{n}.\n{w}\n{b}\n\n")),
        rows(|n, w, b| format!("{n}. {w} {n}... {b} ")),
        rows(|n, w, b| format!("{n}. {w} {n}. … {b}\n")),
        rows(|n, w, b| format!("{n}) {w} {b}\n")),
        rows(|n, w, b| format!("{n}: {w} {b}\n")),
        rows(|n, w, b| format!("> **{n}.** {w} {b}\n")),
        rows(|n, w, b| format!("| {n} | {w} | {b} |\n")),
        "No\tWhite\tBlack\n".to_owned() + &rows(|n, w, b| format!("{n}\t{w}\t{b}\n")),
        rows(|n, w, b| format!("\"{n}\",\"{w}\",\"{b}\"\n")),
        rows(|n, w, b| format!("{n};{w};{b}\n")),
        side_by_side,
        format!("```\n{pairs}```\n\u{1a}"),
        rows(|n, w, b| format!("\x1b[1;32m{n}. {w}\x1b[0m {b}\n")),
        format!("[12:01] Ola: {MILL}"),
        format!("{pairs}\nSent from my phone"),
        format!("{MILL} Black has a plan"),
    ];
    for text in layouts {
        assert_eq!(each(&text), [Ok(MILL.to_owned())], "{text}");
    }
}

#[test]
fn a_list_of_obridjie_moves_is_read_however_it_is_laid_out() {
    for text in [
        "d e c f c b",
        "D,E,C,F,C,B",
        "D-e-C-f-C-b",
        "DeCfCb",
        "D;e;C;f;C;b",
        "1.D e 2.C f 3.C b",
        "1. De 2. Cf 3. Cb",
        "1\tD\te\n2\tC\tf\n3\tC\tb",
        "D\ne\nC\nf\nC\nb\n",
        "[Variant \"Obridjie\"]\n\n1. D! e 2. C?! f 3. C b *",
    ] {
        assert_eq!(each(text), [Ok(OBRIDJIE.to_owned())], "{text}");
    }
}

#[test]
fn a_title_is_kept_and_never_taken_for_moves() {
    for title in [
        "A game on Sunday",
        "Plan B",
        "A vs B",
        "e4 opening study",
        "1. Runde",
        "2. Mai 2026",
        "2026-05-02",
        "12.05.26",
        "Game 3 of 5",
        "Round: 3",
        "Ola 3 - 1 Kari",
        "Lasker against Ed (a rematch)",
        "Søndag 棋",
    ] {
        for (moves, expected) in [(MILL, MILL), (OBRIDJIE, OBRIDJIE), ("1. 19 2", "b2 d7")] {
            let game = read(format!("{title}\n\n{moves}")).unwrap();
            assert_eq!((game.details().title.as_str(), moves_of(&game)), (title, expected.into()));
        }
    }
    let game = read("Sunday: 1. d6 f4\nWell played").unwrap();
    assert_eq!(
        (game.details().title.as_str(), outline(&game)),
        ("Sunday", "1:d6 2:f4{Well played}".into())
    );
}

#[test]
fn playok_numbers_the_points_in_reading_order() {
    let all = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";
    for (name, number) in all.split(' ').zip(1..) {
        assert_eq!(moves_of(&read(format!("1. {number}")).unwrap()), name);
    }
    let game = read(sample("playok.txt")).unwrap();
    assert_eq!(game.player(Side::Second).name, "black");
    assert_eq!(game.details().date, Some(jiff::civil::date(2026, 5, 2)));
    assert!(game.details().tags.contains(&("WhiteElo".into(), "1200".into())));
    let text = String::from_utf8(sample("playok.txt")).unwrap();
    for changed in [text.replace('x', " x"), text.replace('\n', " "), text.clone() + "\nTXT"] {
        assert_eq!(moves_of(&read(changed).unwrap()), moves_of(&game));
    }
    let bad = BadMove { turn: 2, text: "25".into(), error: MoveError::Syntax };
    assert_eq!(read("1. 19 25").unwrap_err().cause, Cause::Move(bad));
}

#[test]
fn comments_glyphs_and_variations_stand_where_they_were_written() {
    assert_eq!(
        outline(&read(sample("annotated.pgn")).unwrap()),
        "1:d6 2:f4{Blåbær’s favourite (so far)} 3:d2$1 4:b4$1{to the end of the line} 5:g4 6:d7 \
         2:c4$6{slow} 3:d2 4:f4 3:f4 4:b4"
    );
    assert_eq!(
        outline(
            &read("{before} 1. d6 ({why not} 1. a1) (1. a4) {after} f4 $2 $14 (a slip)").unwrap()
        ),
        "{before} 1:d6{after} 2:f4$2{$14 a slip} 1:a1{why not} 1:a4"
    );
}

#[test]
fn a_position_in_a_comment_starts_no_game() {
    let position = Variant::Obridjie.start();
    for text in [format!("D {{from {position} on}}"), format!("D ; {position}")] {
        assert_eq!(moves_of(&read(text).unwrap()), "D");
    }
}

#[test]
fn a_line_of_prose_between_numbered_rows_is_a_comment() {
    let game = read("1. d6 f4\nSo far so good\n2. d2").unwrap();
    assert_eq!(outline(&game), "1:d6 2:f4{So far so good} 3:d2");
}

#[test]
fn a_variation_may_change_only_the_piece_taken() {
    for end in ["a7xb2 (3. xb4 d1)", "a7 (3. g1) xb2 (xb4 3... d1)"] {
        let game = read(format!("1. a1 b2 2. a4 b4 3. {end}")).unwrap();
        assert!(outline(&game).starts_with("1:a1 2:b2 3:a4 4:b4 5:a7xb2 "));
        assert!(outline(&game).ends_with(" 5:a7xb4 6:d1"));
    }
}

#[test]
fn a_record_is_tournament_unless_only_molle_makes_it_legal() {
    let rules = |text: &[u8]| {
        let imported = formats::read(text).unwrap().remove(0).unwrap();
        (imported.game.variant(), imported.guessed_preset)
    };
    assert_eq!(rules(&sample("sanmill.pgn")), (TOURNAMENT, true));
    assert_eq!(rules(&sample("takes-from-a-mill.txt")), (MOLLE, true));
    assert_eq!(rules(b"[Preset \"house rules\"] d6"), (TOURNAMENT, true));
    assert_eq!(rules("[Preset \"Mølle\"] d6".as_bytes()), (MOLLE, false));
    assert_eq!(rules(b"D e"), (Variant::Obridjie, false));
    let named = [b"[Preset \"tournament\"]\n", &sample("takes-from-a-mill.txt")[..]].concat();
    let cause = read(named).unwrap_err().cause;
    assert!(matches!(cause, Cause::Move(bad) if bad.error == MoveError::Protected));
}

#[test]
fn a_forced_pass_is_supplied() {
    let fen = "[FEN \"BBW/.W./.../BW..../.../.../BW. b 0 0 0\"]";
    assert_eq!(result(&read(fen).unwrap()), "1-0 blocked");
    for moves in ["g7-g4", "1... pass 2. g7-g4", "p g7-g4", "1. g7-g4"] {
        let game = read(format!("{fen}\n{moves}")).unwrap();
        assert_eq!((game.variant(), moves_of(&game)), (MOLLE, "pass g7-g4".into()));
    }
}

#[test]
fn a_record_that_plays_on_past_a_draw_is_kept_whole() {
    let shuffle = "g4-g1 d7-d6 g1-g4 d6-d7 ";
    let drawn = read(format!("{ENDING} {}", shuffle.repeat(2))).unwrap();
    assert_eq!((result(&drawn), drawn.tree().draw_rules()), ("1/2-1/2 repetition".into(), true));
    let longer = read(format!("{ENDING} {} 0-1", shuffle.repeat(40))).unwrap();
    assert_eq!((longer.moves().count(), result(&longer)), (160, "0-1 resigned".into()));
    let quiet = read(format!("{} {shuffle}", ENDING.replace("0 0 0", "0 0 99"))).unwrap();
    assert_eq!((quiet.moves().count(), quiet.tree().draw_rules()), (4, false));
}

#[test]
fn a_stated_result_ends_an_unfinished_board() {
    for (text, expected) in [
        ("1. d6 f4 0-1", "0-1 resigned"),
        ("1. d6 f4 1 – 0", "1-0 resigned"),
        ("1. d6 f4 ½–½", "1/2-1/2 agreed"),
        ("1. 19 2 1/2-1/2", "1/2-1/2 agreed"),
        ("[Result \"1-0\"] 1. d6 f4", "1-0 resigned"),
        ("1. d6 f4 (1... a1 1-0) *", "*"),
        ("C d A a 0-1", "0-1 resigned"),
        ("[Termination \"agreed\"] C d A a 0-1", "0-1 agreed"),
    ] {
        assert_eq!(result(&read(text).unwrap()), expected, "{text}");
    }
    let uneven = read("C d A a 1/2-1/2").unwrap();
    assert_eq!(result(&uneven), "*");
    assert!(outline(&uneven).ends_with("4:a{The record gives the result as 1/2-1/2.}"));
    let wrong = read([&sample("obridjie.txt")[..], b"0-1"].concat()).unwrap();
    assert_eq!(result(&wrong), "1-0 no-move");
    let left = read("[Termination \"abandoned\"] 1. d6 1-0").unwrap();
    assert_eq!(outline(&left), "1:d6{abandoned}");
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, name) in [
        ("[Variant \"Morabaraba\"]\n1. d6 f4", "Morabaraba"),
        ("[Variant \"Russian Mill\"]\n1. d6 f4", "Russian Mill"),
        ("[Variant \"Oware Abapa\"]\n1. D e 2. C f+2", "Oware Abapa"),
        ("[Game \"Oware\"]\n1. D e", "Oware"),
        ("[Event \"Awalé\"]\n1. D e", "Awale"),
        ("[GameType \"20,W,10,10\"]\n1. 32-28", "GameType 20,W,10,10"),
        ("Oware\n1. D e", "Oware"),
        ("Six men’s morris\n1. d6 f4", "Six Men's Morris"),
    ] {
        assert_eq!(read(text).unwrap_err().cause, Cause::Variant(name.into()), "{text}");
    }
    assert_eq!(moves_of(&read("Obridjie, not Oware\nD e").unwrap()), "D e");
}

#[test]
fn a_file_with_several_games_offers_each() {
    let expected = [Ok("d6 f4".to_owned()), Ok("D e".to_owned())];
    for text in [
        "[Event \"a\"]\n\n1. d6 f4 *\n\n[Event \"b\"]\n\n1. D e *",
        "[Event \"a\"] 1. d6 f4\n\u{feff}[Event \"b\"] 1. D e",
        "1. d6 f4 1-0 1. D e",
        "1. d6 f4\n\n1. D e",
        "Game 1\nd6 f4\n\nGame 2\nD e",
    ] {
        assert_eq!(each(text), expected, "{text}");
    }
    let finished = [sample("removals-apart.txt"), sample("obridjie-lower-case.txt")];
    let joined = String::from_utf8(finished.join(&b'\n')).unwrap();
    assert_eq!(each(&joined), finished.map(|text| Ok(moves_of(&read(text).unwrap()))));
}

#[test]
fn a_broken_game_hides_no_other() {
    let occupied = Cause::Move(BadMove { turn: 2, text: "d6".into(), error: MoveError::Occupied });
    for (broken, cause) in [
        ("1. d6 d6 *", occupied),
        ("1. d6 {never", Cause::Unclosed('{')),
        ("1. d6 (1. a1", Cause::Unclosed('(')),
        ("[White \"never\n1. d6", Cause::Unclosed('[')),
    ] {
        let text = format!("[Event \"a\"]\n{broken}\n\n[Event \"b\"]\n1. D {{fine}} e");
        assert_eq!(each(&text), [Err(cause), Ok("D e".to_owned())]);
    }
}

#[test]
fn a_slip_is_reported_with_its_line_and_never_skipped() {
    for (text, message) in [
        ("1. d6 f4\n2. d9 b4", "line 2: turn 3, \"d9\": that is not a move of this game"),
        ("h6 f4\nd2 b4", "line 1: turn 1, \"h6\": that is not a move of this game"),
        ("1. e4 e5 2. Nf3", "line 1: turn 3, \"Nf3\": that is not a move of this game"),
        ("D\ne\nG\nf", "line 3: turn 3, \"G\": that is not a move of this game"),
        ("d6 f4 D", "line 1: turn 3, \"D\": that is not a move of this game"),
        ("d6 f4x", "line 1: turn 3, \"x\": that is not a move of this game"),
        (
            "d6\noops\nf4",
            "line 2: \"oops\" may be a move or a remark; number it like the other moves, or remove it",
        ),
        ("1. d6 f4\n3. d2 b4", "line 2: \"3.\" makes no sense here"),
        ("2. d2 b4", "line 1: \"2.\" makes no sense here"),
        ("1. d6 f4\n2. d2\n3. g4 d7", "line 3: \"3.\" makes no sense here"),
        (
            "a1 b2 a4 b4 a7 g1",
            "line 1: turn 5, \"a7\": the move closes a mill and must take a piece",
        ),
        ("1. d6 f4\n2. \0\0\0", "line 2: \"\\0\" makes no sense here"),
        ("Dear diary,\nnothing happened.", "no game of Obridjie or Mølle was found"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), message, "{text}");
    }
    let late = [&sample("obridjie.txt")[..], b"15. A"].concat();
    assert_eq!(read(late).unwrap_err().to_string(), "line 2: turn 29, \"A\": the game is over");
}

#[test]
fn a_position_is_read_in_either_notation_alone_or_above_moves() {
    let expected = played(TOURNAMENT, "d6 f4").position();
    let sanmill = "********/O*@*****/******** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
    let older = "********/O*@*****/******** w p p 1 8 1 8 0 0 2";
    assert_eq!(read_position(sanmill), Ok(expected));
    for position in [sanmill, older, &expected.to_string()] {
        for text in [format!("[FEN \"{position}\"]"), format!("Start: {position}\n2. a1")] {
            assert_eq!(read(text).unwrap().start(), expected);
        }
    }
    let game = read("0-0-38-0-0-0-1-0-0-0-0-1-4-4-N\na").unwrap();
    assert_eq!(game.start().to_string(), "0-0-38-0-0-0-1-0-0-0-0-1-4-4-N");
    let cause = read("5-4-4-4-4-4-4-4-4-4-4-4-0-0-S\nA").unwrap_err().cause;
    assert_eq!(cause, Cause::Position(PositionError::SeedTotal(49)));
}

#[test]
fn a_pasted_position_gets_the_rules_on_offer_for_its_board() {
    let rules = |text: &str, offered: &[Variant]| {
        read_position_under(text, offered).map(|position| position.variant())
    };
    let ours = MOLLE.start().to_string();
    let sanmill = "********/********/******** w p p 0 9 0 9 0 0 1";
    assert_eq!(rules(&ours, &[Variant::Obridjie, TOURNAMENT]), Ok(TOURNAMENT));
    assert_eq!(rules(&ours, &[Variant::Obridjie]), Ok(MOLLE));
    assert_eq!(rules(sanmill, &[MOLLE, TOURNAMENT]), Ok(MOLLE));
    assert_eq!(rules(sanmill, &[Variant::Obridjie]), Ok(TOURNAMENT));
    assert_eq!(rules("4-4-4", &[MOLLE]), Err(PositionError::ObridjieSyntax));
    for text in ["", "hello", "and/or", "d6-d5"] {
        assert_eq!(rules(text, &[MOLLE]), Err(PositionError::UnknownGame));
    }
}
