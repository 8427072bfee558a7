//! Version 3 of the `.ron` file: studies, drawings, former endings and allowed help.

use sowmill::Side;
use sowmill::formats::{Limit, to_ron};
use sowmill::game::{Ending, Kind, NodeId};

use crate::support::{dump, moves_of, read};

/// Written by version 3. Never edit them: every later version must read them.
const GAME: &str = include_str!("frozen/game-v3.ron");
const STUDY: &str = include_str!("frozen/study-v3.ron");

#[test]
fn version_3_is_read_for_ever() {
    let game = read(GAME).unwrap();
    assert_eq!((game.kind(), game.help_allowed()), (Kind::Game, true));
    assert_eq!(moves_of(&game), "A b");
    let first = &game.tree()[game.played()[1]];
    let [ring, arrow] = first.note.drawings[..] else { panic!("{:?}", first.note) };
    assert_eq!((ring.is_ring(), ring.to.index()), (true, 8));
    assert_eq!(arrow.to_string(), "red A-c");
    let undone = &game.tree()[first.children[1]];
    assert_eq!(undone.note.former_ending, Some(Ending::Resigned(Side::First)));

    let study = read(STUDY).unwrap();
    assert_eq!((study.kind(), moves_of(&study).as_str()), (Kind::Study, "d2 d6"));
    assert_eq!(study.tree()[NodeId::ROOT].note.drawings[0].to_string(), "yellow d2-d6");
}

#[test]
fn version_3_is_what_is_written() {
    for frozen in [GAME, STUDY] {
        assert_eq!(to_ron(&read(frozen).unwrap()), frozen);
    }
}

#[test]
fn a_drawing_that_is_not_on_the_board_is_refused_with_its_line() {
    for wrong in ["pink c", "green d6", "green", "green c-", "green å"] {
        let error = read(GAME.replace("green c", wrong)).unwrap_err().to_string();
        assert!(error.starts_with("line 14: `drawings` is a colour"), "{error}");
    }
}

#[test]
fn an_analysis_board_of_an_older_version_opens_as_a_study() {
    let board = r#"(version: 1, game: "mill", moves: [], variations: [
        (id: 1, from: 0, turn: 1, moves: ["d6", "d2"]), (id: 2, from: 0, turn: 1, moves: ["a1"])])"#;
    let study = read(board).unwrap();
    assert_eq!((study.kind(), moves_of(&study).as_str()), (Kind::Study, "d6 d2"));
    assert_eq!(study.tree().descendants(NodeId::ROOT).count(), 4);
    let against_the_computer = board.replace("moves: [],", "second: (level: 3), moves: [],");
    assert_eq!(read(against_the_computer).unwrap().kind(), Kind::Game);
}

#[test]
fn a_compact_file_near_the_limit_can_be_saved_again() {
    let tags = r#"("a b","\" c"),"#.repeat(Limit::Tags.most());
    let title = "z".repeat(Limit::Bytes.most() - tags.len() - 300);
    let text = format!(r#"(version:1,game:"mill",title:"{title}",moves:["d6"],tags:[{tags}])"#);
    let game = read(text).unwrap();
    assert!(dump(&read(to_ron(&game)).unwrap()) == dump(&game));
}
