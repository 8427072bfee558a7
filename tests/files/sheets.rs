//! Score sheets, chats and notes: text that looks like moves is never played.

use std::fs;
use std::path::Path;

use sowmill::formats::{self, Cause, Kept, to_pgn};
use sowmill::game::{Drawing, Kind};
use sowmill::{Match, Variant};

use crate::support::{MOLLE, TOURNAMENT, dump, moves_of, outline, play_randomly, played, read};

#[test]
fn every_sample_ends_as_expected_or_is_refused_with_its_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/sheets");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        expected.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 23);
    for row in rows {
        match read(fs::read(folder.join(row[0])).unwrap()) {
            Ok(game) => assert_eq!(game.status(game.head()), row[2], "{}", row[0]),
            Err(error) => assert!(row[1] == "yes" && error.line.is_some(), "{}: {error}", row[0]),
        }
    }
}

const TITLES: [&str; 10] = [
    "",
    "Ed - Fe\n\n",
    "Ed - Fe\n",
    "A game\n",
    "Hi Ed,\n\n",
    "e4 opening\n\n",
    "Game against Wari\n",
    "Round 3\n\n",
    "A - B\n\n",
    "2026-05-02\n",
];
const ENDINGS: [&str; 12] = [
    "",
    "\nEd",
    "\n\nEd",
    "\n\nSee you,\nFe",
    "\n\n4 d2?",
    "\n\n3 b4!",
    "\n24-20",
    "\n\nA good game",
    "\n\nd2 was better",
    "\n\n2. a1? loses",
    "\n\nDe",
    "\n\nNotes\n1. d6 is usual\n2. a1 is not",
];

fn laid_out(game: &Match, layout: usize) -> String {
    let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
    let pairs = |row: fn(usize, &str, &str) -> String, between: &str| {
        let rows = moves.chunks(2).zip(1..);
        let rows = rows.map(|(pair, n)| row(n, &pair[0], pair.get(1).map_or("", String::as_str)));
        rows.collect::<Vec<_>>().join(between)
    };
    match layout {
        0 => pairs(|n, a, b| format!("{n}. {a} {b}"), "\n"),
        1 => pairs(|n, a, b| format!("{n}. {a} {b}"), " "),
        2 => pairs(|n, a, b| format!("{n};{a};{b};long think"), "\n"),
        3 => pairs(|n, a, b| format!("{n}\t{a}\t{b}"), "\n"),
        4 => pairs(|n, a, b| format!("{n}) {a} {b}"), "\n"),
        5 => pairs(|_, a, b| format!("{a} {b}"), "\n"),
        6 => moves.join(" "),
        _ => moves.iter().map(|mv| format!("[20:14] Ed: {mv}")).collect::<Vec<_>>().join("\n"),
    }
}

#[test]
fn a_game_among_words_that_look_like_moves_never_opens_as_another() {
    let (games, mut refused) = (3000, 0);
    for seed in 0..games {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut game = played(rng.choice([Variant::Obridjie, TOURNAMENT]).unwrap(), "");
        play_randomly(&mut game, rng.usize(3..24), rng);
        let (title, ending) = (rng.choice(TITLES).unwrap(), rng.choice(ENDINGS).unwrap());
        let text = format!("{title}{}{ending}\n", laid_out(&game, rng.usize(..8)));
        match read(&text) {
            Ok(read) => assert_eq!(moves_of(&read), moves_of(&game), "{text}"),
            Err(error) => {
                assert!(error.line.is_some(), "{error}\n{text}");
                refused += 1;
            }
        }
    }
    assert!(refused * 20 < games, "{refused} of {games} were refused");
}

#[test]
fn what_may_be_a_move_or_a_remark_is_refused_with_its_line() {
    for (text, line) in [
        ("1. E d\n2. D\nA", 3),
        ("1. D e\n2. C a good move", 2),
        ("1. d6 f4\n2. d2 b4\n\n3. g4?", 4),
        ("d6 f4 d2\n\nb4", 3),
        ("1. d6 f4\n2. d2 b4 g4", 2),
    ] {
        let error = read(text).unwrap_err();
        assert!(matches!(error.cause, Cause::Ambiguous(_)), "{text}: {error}");
        assert_eq!(error.line, Some(line), "{text}");
    }
}

#[test]
fn western_letters_survive_windows_1252_and_utf_16() {
    for name in ["Å", "Åse", "Bjørn", "Müller", "Ola – Kari", "Åse Sørø – Jürgen"] {
        let text = format!("[White \"{name}\"]\n1. d6");
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        let marked = || format!("\u{feff}{text}").encode_utf16().collect::<Vec<u16>>().into_iter();
        let utf16 =
            [u16::to_le_bytes, u16::to_be_bytes].map(|order| marked().flat_map(order).collect());
        for bytes in utf16.into_iter().chain([windows, text.clone().into_bytes()]) {
            assert_eq!(read(bytes).unwrap().players().0[0].name, name);
        }
    }
}

#[test]
fn a_title_that_begins_like_a_picture_is_still_text() {
    assert_eq!(read("BMW cup\n1. d6").unwrap().title(), "BMW cup");
}

#[test]
fn the_rest_of_a_mail_is_no_part_of_the_game_in_it() {
    let mail = format!("Hi Ed,\n\n{}See you,\nFe", to_pgn(&played(Variant::Obridjie, "D e")));
    let imported = formats::read(mail.as_bytes()).unwrap().remove(0).unwrap();
    assert_eq!((imported.game.title(), outline(&imported.game)), ("", "1:D 2:e".into()));
    assert_eq!(imported.notices[0].kept, Kept::Outside);
    assert_eq!(read("Hi Ed\n1. D e").unwrap().title(), "");
}

#[test]
fn arrows_and_rings_are_drawings_and_not_text() {
    let game = read("1. d6 {[%csl Rd6][%cal Gd6d5,Ba1a4] Next} f4 {[%cal Gz9z8]}").unwrap();
    assert_eq!(outline(&game), "1:d6{Next} 2:f4{[%cal Gz9z8]}");
    let drawings = &game.tree()[game.played()[1]].note.drawings;
    let written: Vec<String> = drawings.iter().map(Drawing::to_string).collect();
    assert_eq!(written, ["red d6", "green d6-d5", "blue a1-a4"]);
    assert_eq!(dump(&read(to_pgn(&game)).unwrap()), dump(&game));

    let sowing = read("1. D {[%cal GAc]}").unwrap().into_study();
    let back = read(to_pgn(&sowing)).unwrap();
    assert_eq!((back.kind(), dump(&back)), (Kind::Study, dump(&sowing)));
}

#[test]
fn a_long_comment_is_wrapped_and_comes_back_as_it_was() {
    let mut game = played(MOLLE, "d6");
    game.note_mut(game.head()).comment = "A sentence of some length. ".repeat(20) + "\nThe end";
    let text = to_pgn(&game);
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    assert_eq!(dump(&read(text).unwrap()), dump(&game));
}

#[test]
fn a_game_that_sanmills_standard_rules_lack_is_exported_as_custom() {
    let from_a_mill = played(MOLLE, "a1 b2 a4 b4 g1 b6xg1 d7 f4 a7xb2");
    assert!(to_pgn(&from_a_mill).contains("[Variant \"Custom\"]\n[Preset \"molle\"]"));
    assert!(to_pgn(&played(MOLLE, "d6")).contains("[Variant \"Nine Men's Morris\"]"));
}

#[test]
fn a_record_can_be_put_under_any_rules_that_allow_its_moves() {
    let game = read("Sunday\n1. a1 {first} b2 (1... g7)").unwrap();
    let twin = game.under_rules(MOLLE).unwrap();
    assert_eq!((twin.variant(), twin.title(), outline(&twin)), (MOLLE, "Sunday", outline(&game)));
    assert!(played(MOLLE, "a1 b2 a4 b4 g1 b6xg1 d7 f4 a7xb2").under_rules(TOURNAMENT).is_none());
}

#[test]
fn a_chat_in_which_a_sender_seems_to_move_for_both_sides_is_refused() {
    for (chat, line) in [
        ("Anna: d2\nBen: f4\nAnna: hmm, d6 I think\nBen: b4\nAnna: g7", 4),
        ("White: d2 d6 g7\nBlack: f4 b4 d7", 1),
    ] {
        assert_eq!(crate::support::read(chat).unwrap_err().line, Some(line), "{chat}");
    }
}
