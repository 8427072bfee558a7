//! Writing PGN, and reading it back.

use sowmill::document::Link;
use sowmill::formats::{beyond_sanmill, to_pgn};
use sowmill::game::NodeId;
use sowmill::{Level, Match, Player, Side, Variant};

use crate::support::{FEDERATION, HOSTILE, MOLLE, dump, moves_of, played, random_match, read};

#[test]
fn a_mill_game_has_the_shape_that_sanmill_reads() {
    let mut game = read(include_str!("frozen/game-v1.ron")).unwrap();
    while game.redo() {}
    let expected = r#"[Event "Søndag \"hjemme\""]
[Site "Bergen"]
[Date "2026.05.02"]
[Round "?"]
[White "Åse"]
[Black "Sowmill level 3"]
[Result "1-0"]
[Variant "Nine Men's Morris"]
[Preset "tournament"]
[Termination "resigned"]
[DrawRules "off"]
[BlackLevel "3"]
[SetUp "1"]
[FEN "********/********/*****O** b p p 1 8 0 9 0 0 -1 -1 -1 -1 0 0 1 ids:nodes"]

{Two lines
of text} 1... d6 2. d1 f6 $2 {Overlooks g1} (2... g1 $1 3. a4 (3. d2) 3... a7)
(2... b6) 3. g1xd6 d6 4. b6 f4 (4... f4 5. f2) 1-0

"#;
    assert_eq!(to_pgn(&game), expected);
}

#[test]
fn an_obridjie_game_has_the_same_shape() {
    let text = to_pgn(&played(Variant::Obridjie, "D e C"));
    assert!(
        text.ends_with("[Result \"*\"]\n[Variant \"Obridjie\"]\n\n1. D e 2. C *\n\n"),
        "{text}"
    );
}

#[test]
fn pgn_keeps_all_of_a_match() {
    for seed in 0..1500 {
        let game = random_match(seed);
        let text = to_pgn(&game);
        let back = read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(dump(&back), dump(&game), "{text}");
    }
}

#[test]
fn any_text_survives_in_every_place() {
    for text in
        HOSTILE.into_iter().chain(["Sowmill level 3", "-", "a\"] [Variant \"Oware", "Oware"])
    {
        let mut game = played(MOLLE, "d6 f4");
        let mut computer = Player::computer(Level::new(3).unwrap());
        computer.name = text.into();
        game.set_player(Side::First, Player::person(text));
        game.set_player(Side::Second, computer);
        game.details_mut().title = text.into();
        game.details_mut().tags = vec![("Site".into(), text.into()), ("Other".into(), text.into())];
        for id in [NodeId::ROOT, game.head()] {
            game.note_mut(id).comment = text.into();
        }
        assert_eq!(dump(&read(to_pgn(&game)).unwrap()), dump(&game));
    }
}

#[test]
fn a_kept_tag_cannot_change_the_game() {
    let mut game = played(MOLLE, "d6");
    for name in ["FEN", "variant", "Game", "GameType", "Date", "a \"b\"]\n1. a1", ""] {
        game.details_mut().tags = vec![(name.into(), "20 Oware".into())];
        let back = read(to_pgn(&game)).unwrap();
        assert_eq!(
            (back.position(), &back.details().tags[0].1),
            (game.position(), &"20 Oware".into())
        );
    }
}

#[test]
fn a_game_from_playok_is_not_labelled_so_that_sanmill_expects_numbers() {
    let game: Match = read(include_str!("../data/games/playok.txt")).unwrap();
    let text = to_pgn(&game);
    assert!(!text.contains("[Site \"PlayOK\"]"));
    assert_eq!(dump(&read(text).unwrap()), dump(&game));
}

#[test]
fn undone_moves_become_a_variation() {
    let mut game = played(MOLLE, "d6 f4 d2");
    assert!(game.undo() && game.undo());
    let text = to_pgn(&game);
    assert!(text.ends_with("1. d6 (1. d6 f4 2. d2) *\n\n"), "{text}");
    assert_eq!(moves_of(&read(text).unwrap()), "d6");
}

#[test]
fn the_first_turn_that_sanmills_standard_rules_lack_is_found() {
    let beyond =
        |game: &Match| beyond_sanmill(game).map(|found| (found.turn, found.mv.to_string()));
    let shuffle = "g4-g1 d7-d6 g1-g4 d6-d7 ".repeat(3);
    for (text, turn, mv) in [
        ("BBW/.W./.../BW..../.../.../BW. b 0 0 0\ng7-g4", 1, "pass"),
        ("a1 b2 a4 b4 g1 b6xg1 d7 f4 a7xf4 (a7xb2)", 9, "a7xb2"),
        (&format!("BBW/.../.../B....W/.../.../BW. w 0 0 0\n{shuffle}"), 9, "g4-g1"),
    ] {
        assert_eq!(beyond(&read(text).unwrap()), Some((turn, mv.into())), "{text}");
    }
    let double = played(FEDERATION, "d7 b6 g7 c5 a4 d2 a1 e4 a7xb6xc5");
    assert_eq!(beyond(&double), Some((9, "a7xb6xc5".into())));
    assert_eq!(beyond(&played(MOLLE, "a1 b2 a4 b4 a7xb2")), None);
    assert_eq!(beyond(&played(Variant::Obridjie, "D e")), None);
}

#[test]
fn our_pgn_is_known_as_ours_with_or_without_its_empty_line() {
    let game = played(MOLLE, "d6");
    let text = to_pgn(&game);
    for text in [&text, &text[..text.len() - 1]] {
        assert!(Link::new("a.pgn".as_ref(), text.as_bytes(), 0, &game).is_writable());
    }
}

#[test]
fn a_long_comment_is_wrapped_and_read_back_as_it_was() {
    let mut game = played(MOLLE, "d6");
    game.note_mut(game.head()).comment = "A word on the move. ".repeat(30) + "\nAnd a second line.";
    let pgn = game.to_pgn();
    assert!(pgn.lines().all(|line| line.len() <= 80), "{pgn}");
    assert_eq!(dump(&read(pgn).unwrap()), dump(&game));
}
