//! The table of moves, and the player's own games in it.

use sowmill::engine::{Budget, Stop, Wdl};
use sowmill::training::explorer::{ExplorerRow, rows};
use sowmill::training::own_games::{OwnGames, score};
use sowmill::{Match, Player, Preset, Side, Variant};

use crate::support::*;

fn molle(moves: &str) -> Match {
    play(Preset::Molle.variant().start(), moves)
}

fn table(game: &Match) -> Vec<ExplorerRow> {
    let (engine, stop) = (&mut engine(), &Stop::default());
    let values = engine.values_in(&game.history(), Budget::Nodes(5_000), stop);
    rows(engine, &game.position(), &values, stop)
}

#[test]
fn mirror_images_count_as_one() {
    let rows = table(&molle(""));
    let mut sizes: Vec<usize> = rows.iter().map(|row| 1 + row.mirrors.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 4, 8, 8]);
}

#[test]
fn among_equal_moves_the_one_that_sets_most_traps_comes_first() {
    let rows = table(&molle("d2 d6 f4 b4"));
    let draws = rows.iter().filter(|row| row.value.wdl() == Some(Wdl::Draw));
    let trappy: Vec<_> =
        draws.filter(|row| row.replies.unwrap().losing > 0).map(|row| row.mv).collect();
    assert_eq!((rows[0].mv.to_string(), trappy), ("f2".to_owned(), vec![rows[0].mv]));
}

#[test]
fn after_a_winning_move_every_reply_loses() {
    let rows = table(&Match::new(Variant::Obridjie.parse_position(ONE_WIN).unwrap()));
    let shares: Vec<_> = rows.iter().map(|row| row.replies.unwrap().percent() == 100).collect();
    assert_eq!(shares, [true, false, false]);
}

#[test]
fn own_games_are_found_through_mirror_images_and_follow_the_library() {
    let (_home, folders) = home();
    let keep = |name: &str, moves: &str, person: Side, loser: Side| {
        let mut game = molle(moves);
        game.set_player(!person, computer());
        game.resign(loser).unwrap();
        save(&folders, name, &game);
    };
    keep("won", "d2 d6", Side::First, Side::Second);
    keep("mirrored", "f4 a1", Side::Second, Side::Second);
    keep("corner", "a1", Side::First, Side::Second);
    save(&folders, "unfinished", &molle("d2"));
    let mut strangers = molle("d2");
    strangers.set_player(Side::First, Player::person("Somebody"));
    strangers.details_mut().tags.push(("Source".into(), "A club".into()));
    strangers.agree().unwrap();
    save(&folders, "strangers", &strangers);

    let update =
        |index: &OwnGames| index.updated(&folders, &Default::default(), &Stop::default()).unwrap();
    let start = molle("").position();
    let moves = ["d6", "g7", "b2"].map(|mv| start.parse_move(mv).unwrap());
    let summary = |index: &OwnGames| -> Vec<_> {
        index.with_moves(&start, &moves).iter().map(|games| (games.len(), score(games))).collect()
    };
    let index = update(&OwnGames::default());
    assert_eq!(summary(&index), [(2, Some(50)), (1, Some(100)), (0, None)]);
    std::fs::remove_file(folders.games.join("won.ron")).unwrap();
    assert_eq!(summary(&update(&index))[0], (1, Some(0)));
}
