//! The limits of a file, from both sides, and what is no game at all.

use std::fs;

use sowmill::formats::{self, Cause, Limit, to_pgn, to_ron};
use sowmill::store::{FileErrorKind, open};
use sowmill::{Match, load, save};

use crate::support::{MOLLE, home, moves_of, played, read};

const FEN: &str = "[FEN \"BBW/.../.../B....W/.../.../BW. w 0 0 0\"]\n";

fn shuffling(turns: usize) -> String {
    let moves = ["g4-g1 ", "d7-d6 ", "g1-g4 ", "d6-d7 "].into_iter().cycle().take(turns);
    FEN.to_owned() + &moves.collect::<String>()
}

/// Variations, each of which branches from the second move of the one before.
fn nested(depth: usize) -> Match {
    let mut game = read(shuffling(20)).unwrap();
    let mut at = game.head();
    for _ in 0..depth {
        let moves = |game: &Match, at| {
            let mut quiet = game.tree()[at].position.legal_moves();
            quiet.retain(|mv| !mv.to_string().contains('x'));
            quiet
                .retain(|&mv| game.tree()[at].position.play(mv).unwrap().0.legal_moves().len() > 2);
            quiet.retain(|&mv| game.tree().child(at, mv).is_none());
            quiet
        };
        at = game.add_variation(at, moves(&game, at)[0]).unwrap();
        game.add_variation(at, moves(&game, at)[0]).unwrap();
    }
    game
}

fn refusal(text: impl AsRef<[u8]>) -> Option<Cause> {
    let games = formats::read(text.as_ref());
    games.map_or_else(Some, |games| games.into_iter().find_map(Result::err)).map(|e| e.cause)
}

#[test]
fn the_most_moves_are_read_in_both_formats_and_one_more_is_refused() {
    let most = Limit::Moves.most();
    let mut game = read(shuffling(most)).unwrap();
    for write in [to_ron, to_pgn] {
        assert_eq!(read(write(&game)).unwrap().moves().count(), most);
    }
    game.play(game.position().parse_move("g4-g1").unwrap()).unwrap();
    for write in [to_ron, to_pgn] {
        assert_eq!(refusal(write(&game)), Some(Cause::Limit(Limit::Moves)));
    }
}

#[test]
fn the_deepest_variations_are_read_in_both_formats_and_one_more_is_refused() {
    for write in [to_ron, to_pgn] {
        assert_eq!(refusal(write(&nested(Limit::Depth.most()))), None);
        assert_eq!(
            refusal(write(&nested(Limit::Depth.most() + 1))),
            Some(Cause::Limit(Limit::Depth))
        );
    }
    let brackets = format!("1. d6 {}", "(".repeat(3 << 20));
    assert_eq!(refusal(brackets), Some(Cause::Limit(Limit::Depth)));
}

#[test]
fn bytes_games_and_tags_are_read_up_to_their_limits_and_no_further() {
    type Text = fn(usize) -> String;
    let cases: [(Limit, Text); 3] = [
        (Limit::Bytes, |size| format!("d6 {{{}}}", "z".repeat(size - 5))),
        (Limit::Games, |count| "1. d6 *\n".repeat(count)),
        (Limit::Tags, |count| {
            (0..count).map(|n| format!("[T{n} \"\"]")).collect::<String>() + "d6"
        }),
    ];
    for (limit, text) in cases {
        assert_eq!(refusal(text(limit.most())), None, "{limit}");
        assert_eq!(refusal(text(limit.most() + 1)), Some(Cause::Limit(limit)));
    }
}

#[test]
fn a_long_list_in_our_own_format_is_refused_by_its_limit() {
    for (field, item, limit) in
        [("tags", r#"("",""),"#, Limit::Tags), ("notes", "(turn:0),", Limit::Moves)]
    {
        let list = item.repeat(limit.most() + 9);
        let text = format!("(version: 1, game: \"mill\", moves: [], {field}: [{list}])");
        assert_eq!(refusal(text), Some(Cause::Limit(limit)));
    }
}

#[test]
fn a_game_that_has_outgrown_a_limit_never_replaces_its_file() {
    let (home, _) = home();
    let mut game = played(MOLLE, "d6 f4");
    game.note_mut(game.head()).comment = "z".repeat(Limit::Bytes.most());
    for name in ["a.ron", "a.pgn"] {
        let path = home.path().join(name);
        save(&played(MOLLE, "d6"), &path).unwrap();
        assert!(save(&game, &path).unwrap_err().to_string().contains("16 MB"));
        assert_eq!(moves_of(&load(&path).unwrap()), "d6");
    }
}

#[test]
fn a_directory_an_empty_file_and_a_picture_are_refused_by_name() {
    let (home, _) = home();
    assert_eq!(open(home.path()).unwrap_err().kind(), FileErrorKind::NotAFile);
    let path = home.path().join("game.ron");
    assert_eq!(open(&path).unwrap_err().kind(), FileErrorKind::NotFound);
    let cases: [(&[u8], Cause); 6] = [
        (b"", Cause::Empty),
        (b"\xEF\xBB\xBF \r\n", Cause::Empty),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Cause::Picture),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", Cause::Picture),
        (b"GIF89a\x01\0", Cause::Picture),
        (b"PK\x03\x04\0\0", Cause::NotAGame),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            open(&path).unwrap_err(),
            sowmill::FileError::new(&path, sowmill::formats::ReadError::from(cause))
        );
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn an_endless_or_a_silent_stream_is_refused_by_name() {
    let (home, _) = home();
    let pipe = home.path().join("pipe.pgn");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for path in ["/dev/zero".as_ref(), pipe.as_path()] {
        assert_eq!(open(path).unwrap_err().kind(), FileErrorKind::NotAFile);
    }
}
