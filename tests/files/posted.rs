//! Records as they are posted: engines' lines, other programs' notations, notes and diagrams.

use std::fs;
use std::path::Path;

use sowmill::formats::{self, Cause, Kept, read_position};
use sowmill::game::NodeId;
use sowmill::{Match, Side};

use crate::support::{TOURNAMENT, dump, moves_of, outline, played, read, result};

/// After `c5 g4`.
const FEN: &str = "*******O/********/**@***** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
const SOWING: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const ROWS: &str = "1. c5 g4\n2. a1 e3\n";

/// The one game of a text, and the line and kind of each notice.
fn noticed(text: &str) -> (Match, Vec<(usize, Kept)>) {
    let game = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let notices = formats::read(text.as_bytes()).unwrap().remove(0).unwrap().notices;
    (game, notices.iter().map(|notice| (notice.line, notice.kept)).collect())
}

/// The moves of a text that is understood in full.
fn moves(text: &str) -> String {
    let (game, notices) = noticed(text);
    assert_eq!(notices, [], "{text}");
    moves_of(&game)
}

fn each(text: &str) -> Vec<String> {
    let games = formats::read(text.as_bytes()).unwrap().into_iter();
    games.map(|game| moves_of(&game.unwrap().game)).collect()
}

fn message(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn every_sample_ends_as_expected_in_any_encoding_and_with_any_line_ends() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records");
    let sample = |name: &str| fs::read_to_string(folder.join(name)).unwrap().replace('\r', "");
    let expected = sample("expected.tsv");
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 14);
    for (name, status) in rows {
        let game = read(sample(name)).unwrap();
        assert_eq!(game.status(game.head()), status, "{name}");
        for end in ["\r\n", "\r", " \n"] {
            let text = format!("\u{feff}{}", sample(name).replace('\n', end));
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), utf16] {
                let again = read(bytes).unwrap();
                assert_eq!(outline(&again).replace(" \n", "\n"), outline(&game), "{name}");
            }
        }
    }
}

#[test]
fn an_engine_line_keeps_its_moves() {
    let end = played(TOURNAMENT, "c5 g4 a1 e3").position();
    let ours = played(TOURNAMENT, "c5 g4").position();
    for text in [
        format!("position fen {FEN} moves a1 e3"),
        format!("position fen {ours} moves a1 e3"),
        format!("fen {FEN} moves (3,6) (1,4)"),
        format!("{FEN}\nmoves a1 e3"),
        format!("{FEN} 2. a1 e3"),
        format!("{ours} a1 e3"),
        format!("12:00:01 >engine(0): position fen {FEN} moves a1 e3"),
        "position fen *******O/********/**@***** w p p 1 8 1 8 0 0 2 moves a1 e3".into(),
        "position fen *******O/********/**@***** w p p 1 8 1 8 0 0 0 2 moves a1 e3".into(),
        "position startpos moves c5 g4 a1 e3".into(),
        "> position startpos moves (1,8) (3,3) (3,6) (1,4)".into(),
    ] {
        let (game, notices) = noticed(&text);
        assert_eq!((game.position(), notices), (end, vec![]), "{text}");
        assert!(read_position(&text).is_err(), "{text}");
    }
    assert_eq!(moves(&format!("position fen {SOWING} moves D e")), "D e");
    assert_eq!(moves("position startpos moves a1 b2 a4 b4 a7 xb2"), "a1 b2 a4 b4 a7xb2");
    assert_eq!(each("position startpos moves d6\nposition startpos moves d6 f4"), ["d6", "d6 f4"]);
    assert_eq!(read(played(TOURNAMENT, "c5 g4").status(NodeId::ROOT)).unwrap().turns(), 0);
    assert!(message("position startpos moves d6 oops").contains("turn 2, \"oops\""));
    assert!(message(&format!("[FEN \"{FEN} moves a1\"]")).contains("start position"));
}

#[test]
fn ring_pairs_count_from_the_inner_ring_and_its_top() {
    let all = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
    for (place, name) in all.split(' ').enumerate() {
        assert_eq!(moves(&format!("({},{})", place / 8 + 1, place % 8 + 1)), name);
    }
    for text in [
        "(3,6)\n(2,6)\n(3,7)\n(2,7)\n(3,8)\n-(2,6)",
        "1. (3,6) (2,6)\n2. (3,7) (2,7)\n3. (3,8)-(2,6)",
        "(3, 6) (2, 6) (3, 7) (2, 7) (3, 8) -(2, 6)",
        "（3，6）（2，6）（3，7）（2，7）（3，8）-（2，6）",
        "r4 s050 t00\n(3,6) 00:01\n(2,6) 00:02\n(3,7) 00:03\n(2,7) 00:04\n(3,8) 00:05\n-(2,6) 00:06",
    ] {
        assert_eq!(moves(text), "a1 b2 a4 b4 a7xb2", "{text}");
    }
    assert_eq!(moves("BBW/.../.../B....W/.../.../BW. w 0 0 0\n(3,3)->(3,4)"), "g4-g1");
    let game = read("r3 s000 t00\n(1,8) 00:01.000\nPlayer2 give up!").unwrap();
    assert_eq!((outline(&game), result(&game)), ("1:c5{00:01.000}".into(), "1-0 resigned".into()));
    assert_eq!(game.details().tags, [("Settings".into(), "r3 s000 t00".into())]);
    assert_eq!(each("r1 s0 t0\n(1,8)\nr1 s0 t0\n(1,1)"), ["c5", "d5"]);
    assert!(message("(1,8)\n(0,3)").starts_with("line 2: turn 2, \"(0,3)\""));
}

#[test]
fn a_variation_replaces_the_move_that_its_number_names() {
    for (text, standard) in [
        ("d2 b6 (1... e3 (2. g1 d6) 2. e4 a4) 2. f4", "d2 b6 (e3 e4 (g1 d6) a4) f4"),
        ("d2 (1. a1 (1... b4) (1... c4) 1... g7) 1... b6", "d2 (a1 g7 (b4) (c4)) b6"),
        ("d2 b6 (1... e3 ({why} 2. g1) 2. e4)", "d2 b6 (e3 e4 (g1 {why}))"),
        ("d2 (1... a1) b6 (2. g1)", "d2 b6 (a1) (b6 g1)"),
        // Without dots, or with a number for each turn, it is the move before.
        ("d2 b6 (1. e3 (1... a4))", "d2 b6 (e3) (a4)"),
        ("d2 2. b6 (2... e3) 3. f4 (3. a1)", "d2 b6 (e3) f4 (a1)"),
        // Sanmill numbers another capture by Black one too high, and so what follows it.
        (
            "a1 (1. g1 b2 2. a4 b4 3. d7 b6xg1 (4... b6xa4) (5. c4) 4. e4)",
            "a1 (g1 b2 a4 b4 d7 b6xg1 (b6xa4) e4 (c4))",
        ),
    ] {
        assert_eq!(
            dump(&read(format!("1. {text}")).unwrap()),
            dump(&read(standard).unwrap()),
            "{text}"
        );
    }
}

/// A variation from `id` on, with the alternatives to each move before that move.
fn as_sanmill(game: &Match, id: NodeId) -> String {
    let mut text = String::new();
    for id in game.tree().main_line(id) {
        let node = &game.tree()[id];
        let dots = if node.position.turn() == Side::First { "..." } else { "." };
        text += &format!(" {}{dots} {}", game.move_number(id), node.mv.unwrap());
        for &other in node.children.iter().skip(1) {
            text += &format!(" ({})", as_sanmill(game, other));
        }
    }
    text
}

#[test]
fn any_tree_of_variations_is_read_as_sanmill_writes_it() {
    for seed in 0..200 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut game = played(TOURNAMENT, "d6");
        let first = game.position().variant().start().parse_move("a1").unwrap();
        let mut nodes = vec![game.add_variation(NodeId::ROOT, first).unwrap()];
        for _ in 0..40 {
            let at = nodes[nodes.len() - 1 - rng.usize(..nodes.len().min(4))];
            let mv = rng.choice(game.tree()[at].position.legal_moves());
            nodes.extend(mv.and_then(|mv| game.add_variation(at, mv).ok()));
        }
        let text = format!("1. d6 ({}) *", as_sanmill(&game, nodes[0]));
        assert_eq!(outline(&read(&text).unwrap()), outline(&game), "{text}");
    }
}

#[test]
fn rows_may_be_numbered_from_zero() {
    for text in [
        "0. c5 g4 1. a1 e3",
        "0. c5 g4\n\n1. a1 e3",
        "0\tc5\tg4\n1\ta1\te3",
        "0. c5 1. g4 2. a1 3. e3",
    ] {
        assert_eq!(moves(text), "c5 g4 a1 e3", "{text}");
    }
    assert_eq!(each("0. c5 g4 1. a1 e3\n\n0. D e 1. C"), ["c5 g4 a1 e3", "D e C"]);
}

#[test]
fn a_line_may_stop_between_a_mill_and_its_capture() {
    let half = "{The record has a7 here, and stops before the capture.";
    for (end, rest) in [
        ("a7", format!("{half}}}")),
        ("a7x *", format!("{half}}}")),
        ("a7! {at last}", format!("{half} $1 at last}}")),
        ("a7 (3. g1)", format!("{half}}} 5:g1")),
        ("g1 (3. a7) d1", format!(" 5:g1{half}}} 6:d1")),
    ] {
        let (game, notices) = noticed(&format!("1. a1 b2 2. a4 b4\n3. {end}"));
        assert_eq!(outline(&game), format!("1:a1 2:b2 3:a4 4:b4{rest}"), "{end}");
        assert_eq!(notices, [(2, Kept::HalfTurn)]);
    }
    let (game, notices) = noticed("[Preset \"federation\"] d7 b6 g7 c5 a4 d2 a1 e4 a7xb6");
    assert_eq!((game.turns(), notices), (8, vec![(1, Kept::HalfTurn)]));
    assert!(message("a1 b2 a4 b4 a7\ng1").starts_with("line 1: turn 5, \"a7\": the move closes"));
}

#[test]
fn a_note_below_the_moves_may_look_like_them() {
    for note in [
        "Levels tried\n7 b6 X 12\n9 d7 fine",
        "Levels tried\n1 b6 X 12\n3 d7 X 9",
        "Remarks\n1. d6 is better\n2. a1 was slow\n3. b6 wins at once, I think",
        "Better was\n2. b6 e3",
        "Later\n17. b6 d7",
        "3. Mai is when we played",
        "7 b6 X 12",
        "a7 -- d7 -- g7\n| b6 - d6 - f6 |",
        "7 O-----*-----@\n  a b c d e f g",
    ] {
        for result in ["", "0-1"] {
            let (game, notices) = noticed(&format!("{ROWS}{result}\n\n{note}\n"));
            assert_eq!(outline(&game), format!("1:c5 2:g4 3:a1 4:e3{{{note}}}"));
            assert_eq!(notices, [(5, Kept::Prose)]);
        }
    }
    assert_eq!(
        moves_of(&read(format!("{ROWS}Two lines\nof prose\n3. d6")).unwrap()),
        "c5 g4 a1 e3 d6"
    );
    assert_eq!(moves_of(&read("1\tc5\tg4\nSo far so good\n2\ta1").unwrap()), "c5 g4 a1");
    assert_eq!(each(&format!("{ROWS}\nSecond\n1. d6 f4 White resigns")), ["c5 g4 a1 e3", "d6 f4"]);
    assert!(message(&format!("{ROWS}\n3. d6 oops")).starts_with("line 4: "));
}

#[test]
fn a_diagram_or_a_label_under_a_position_is_no_move() {
    for (position, below, after) in [
        (FEN, "a7 -- d7 -- g7\na4-b4-c4   e4-f4-g4\ntry: b2, f6", "2. a1"),
        (FEN, "7 . . .\n6 . . .\n5 W . .\n4 . . . . . B", "a1"),
        (FEN, "a b c d e f g\n*-----*-----*\n|     |     |\n| *---*---* |", "moves a1"),
        (FEN, "○───○───○\n│ W─○─B │", "\na1"),
        (FEN, "try: b2, f6", "Moves: a1, e3"),
        (SOWING, "f e d c b a\n4 4 4 4 4 4\n0         0\n4 4 4 4 4 4\nA B C D E F", "D"),
    ] {
        let (game, notices) = noticed(&format!("{position}\n{below}"));
        assert_eq!((game.turns(), game.start()), (0, read_position(position).unwrap()), "{below}");
        assert!(
            matches!(notices[..], [(2, _)]) && dump(&game).contains(&below.replace('\n', "\\n"))
        );
        assert!(read(format!("{position}\n{below}\n{after}")).unwrap().turns() > 0, "{below}");
    }
    assert!(message(&format!("{FEN}\nb2, f6 or g7?")).starts_with("line 2: "));
    let last_row = "WW./B../.../B....W/.../.B./BB. w 0 0 0\n1. g4-f4\nb6-d6 0-1";
    assert_eq!(moves(last_row), "g4-f4 b6-d6");
    let framed = "+---+----+----+\n| 1 | c5 | g4 |\n+---+----+----+";
    assert_eq!(moves(framed), "c5 g4");
}

#[test]
fn wide_brackets_slashes_and_spelt_moves_are_read() {
    let game =
        read("［Event \"杯\"］\n1） c5 g4（1... d6）\n2. a1｛慢｝ e3【好】（too slow）").unwrap();
    assert_eq!(
        (game.title(), outline(&game)),
        ("杯", "1:c5 2:g4 3:a1{慢} 4:e3{好 too slow} 2:d6".into())
    );
    for text in [
        "1.c5 g4 / 2.a1 e3",
        "1.c5 g4/2.a1 e3/",
        "1. c5 g4 /2. a1 e3",
        "1. 7 15/2. 22 18",
        "c5 g4 / a1 e3",
    ] {
        assert_eq!(moves(text), "c5 g4 a1 e3", "{text}");
    }
    assert_eq!(read("A / B\n\n1. D e").unwrap().title(), "A / B");
    let spelt = "1\tPlace to a1\tPlace to b2\n2\tPlace to a4\tPlace to b4\n3\tPlace to a7, take b2";
    assert_eq!(moves(spelt), "a1 b2 a4 b4 a7xb2");
    let page =
        format!("GoldToken\nTurn\tOla (Player 1)\tKari (Player 2)\n{spelt}\nQuick Jump\n1 2 3");
    assert_eq!(moves_of(&read(page).unwrap()), "a1 b2 a4 b4 a7xb2");
    assert_eq!(moves("WW./.../.../B....W/.../.B./BB. w 0 0 0\n1\tg4 -> g7, take a4"), "g4-g7xa4");
}

#[test]
fn a_ludii_trial_is_refused_by_name() {
    let step = "Move=[Move:mover=1,from=24,to=3,actions=[Move:from=24,to=3,decision=true]]";
    for head in ["game=Mill.lud\nSTART GAME OPTIONS\nEND GAME OPTIONS\n", "game=Mill.lud\n", ""] {
        assert_eq!(read(format!("{head}{step}")).unwrap_err().cause, Cause::Ludii);
    }
}

#[test]
fn what_is_not_understood_is_kept_and_its_line_is_named() {
    for (text, kept, notice) in [
        ("He opened with d6\nd2 b4", "He opened with d6", (1, Kept::Title)),
        ("Sunday\nZug nach d6\nd2 b4", "Zug nach d6", (2, Kept::Prose)),
        ("d2 b4\nthen (0;3) and on", "then (0;3) and on", (2, Kept::Prose)),
        ("\nd2 b4 1-0 and then f4", "and then f4", (2, Kept::Prose)),
        ("d2 b4 1-0\nh9 h8", "h9 h8", (2, Kept::Prose)),
    ] {
        let (game, notices) = noticed(text);
        assert_eq!((moves_of(&game), notices), ("d2 b4".into(), vec![notice]), "{text}");
        assert!(dump(&game).contains(kept), "{text}");
    }
    assert_eq!(outline(&read("d2 b4 (2,5)").unwrap()), "1:d2 2:b4{(2,5)}");
    assert_eq!(moves("Game 3 of 5\n1. d2 {d6!} b4 (a slip) 1-0 White wins"), "d2 b4");
}

#[test]
fn what_only_looks_like_a_note_or_a_title_is_played() {
    for (text, expected) in [
        ("1) d6 f4\n\n2) d2 1-0", "d6 f4 d2"),
        ("1\td6\tf4\n\n2\td2\t0 - 1", "d6 f4 d2"),
        ("D e /\nC", "D e C"),
        ("D / e / C", "D e C"),
        (&format!("{FEN}\nSolution: a1, d1, d6"), "a1 d1 d6"),
    ] {
        assert_eq!(moves_of(&read(text).unwrap()), expected, "{text}");
    }
    let games =
        formats::read(b"1. c5 g4 *\n\nTwo\n1. d6 f4 nice\n2. d7 *\n\nThree\n1. b2").unwrap();
    assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true]);
    let rules = read("game mill molle flying=off\nposition startpos moves c5").unwrap().variant();
    assert_eq!(rules.to_string(), "mill molle flying=off");
}

#[test]
fn a_pair_is_a_move_only_among_pairs_and_a_slip_there_is_refused() {
    for text in ["1. d6 f4\n(1,2)\n2. d2", "1. d6 f4 2. d2\n\n(1,5) is the score"] {
        let (game, notices) = noticed(text);
        assert_eq!((moves_of(&game).as_str(), notices.len()), ("d6 f4 d2", 1), "{text}");
    }
    assert_eq!(moves("(1,2) Ann against Bo\n1. d6 f4"), "d6 f4");
    for slip in ["(3;4)", "(3,10)", "(3.4)"] {
        assert!(message(&format!("(1,8)\n{slip}\n(2,2)")).starts_with("line 2: turn 2"), "{slip}");
    }
}

#[test]
fn black_may_begin_a_set_up_under_the_number_of_a_first_move() {
    let start = "[FEN \".../.../W../....../.../.../... b 8 9 0\"]";
    for (text, standard) in [
        ("1. d2 (1... b6) 2. f4 e3", "d2 (b6) f4 e3"),
        ("1. d2 f4 2. e3 a1 (2... b6)", "d2 f4 e3 a1 (b6)"),
    ] {
        let [game, expected] =
            [text, standard].map(|text| read(format!("{start} {text}")).unwrap());
        assert_eq!(outline(&game), outline(&expected));
    }
}
