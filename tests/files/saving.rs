//! Slots, the writer thread, and files anywhere.

use std::collections::HashSet;
use std::fs;

use sowmill::store::{FileErrorKind, Slot};
use sowmill::{Match, Player, Side, Variant, load, save};

use crate::support::{MOLLE, dump, home, moves_of, names_in, played, random_match, stored};

#[test]
fn a_new_game_never_takes_anothers_name_and_touches_no_disk() {
    let (home, folders) = home();
    let paths: HashSet<_> = (0..1000).map(|_| Slot::fresh(&folders).path()).collect();
    assert_eq!(paths.len(), 1000);
    assert!(paths.iter().all(|path| folders.holds(path)));
    assert!(names_in(home.path()).is_empty());
}

#[test]
fn a_save_leaves_only_the_game() {
    let (home, folders) = home();
    let mut game = random_match(3);
    game.set_player(Side::First, Player::person("../../outside"));
    game.details_mut().title = "../title".into();
    let path = stored(&folders, &game);
    assert_eq!(dump(&load(&path).unwrap()), dump(&game));
    assert_eq!(names_in(&folders.games), [path.file_name().unwrap().to_str().unwrap()]);
    assert_eq!(names_in(home.path()), ["games"]);
}

#[test]
fn a_game_in_a_window_is_busy_for_everyone_else_through_every_save() {
    let (_home, folders) = home();
    let slot = Slot::fresh(&folders);
    let path = slot.path();
    for moves in ["d6", "d6 f4"] {
        slot.write(&played(MOLLE, moves)).unwrap();
        assert_eq!(Slot::claim(&path).unwrap_err().kind(), FileErrorKind::Busy);
    }
    assert!(save(&played(MOLLE, "a1"), &path).unwrap_err().to_string().contains("another window"));
    assert_eq!(moves_of(&load(&path).unwrap()), "d6 f4");
    drop(slot);
    Slot::claim(&path).unwrap();
}

#[test]
fn claiming_a_game_that_is_gone_says_so_and_leaves_nothing() {
    let (_home, folders) = home();
    fs::create_dir(&folders.games).unwrap();
    assert_eq!(
        Slot::claim(folders.games.join("gone.ron")).unwrap_err().kind(),
        FileErrorKind::NotFound
    );
    assert!(names_in(&folders.games).is_empty());
}

#[test]
fn a_slot_that_could_not_lock_at_first_never_overwrites_a_later_change() {
    let (_home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let obstacle = path.with_file_name(format!(".{}.lock", names_in(&folders.games)[0]));
    fs::create_dir(&obstacle).unwrap();
    let slot = Slot::claim(&path).unwrap();
    fs::remove_dir(&obstacle).unwrap();
    save(&played(MOLLE, "d6 f4"), &path).unwrap();
    slot.write(&played(MOLLE, "d6 a1")).unwrap();
    assert_eq!(moves_of(&load(slot.path()).unwrap()), "d6 a1");
    assert_eq!(moves_of(&load(&path).unwrap()), "d6 f4");
}

#[test]
fn the_saved_games_are_known_by_any_way_to_them() {
    let (home, folders) = home();
    fs::create_dir_all(folders.games.join("deleted")).unwrap();
    assert!(folders.holds(&home.path().join("games/deleted/../a.ron")));
    for other in ["a.ron", "games/a.pgn", "games/.a.ron", "games/deleted/a.ron", "games/../a.ron"] {
        assert!(!folders.holds(&home.path().join(other)), "{other}");
    }
}

#[test]
fn a_game_from_a_set_up_position_saves_and_reopens() {
    let (home, _) = home();
    for (variant, position, mv) in [
        (Variant::Obridjie, "0-0-38-0-0-0-1-0-0-0-0-1-4-4-N", "a"),
        (MOLLE, "WW./.B./.../B..W../.../.B./... b 0 0 42", "a4-g7"),
    ] {
        let mut game = Match::new(variant.parse_position(position).unwrap());
        game.play(game.position().parse_move(mv).unwrap()).unwrap();
        for name in ["set-up.ron", "set-up.pgn"] {
            save(&game, home.path().join(name)).unwrap();
            assert_eq!(dump(&load(home.path().join(name)).unwrap()), dump(&game));
        }
    }
}

#[test]
fn starting_removes_only_leftovers_that_are_certainly_ours() {
    let (_home, folders) = home();
    std::fs::create_dir_all(&folders.games).unwrap();
    let theirs = [".notes.ron.lock", ".sunday.ron.backup", ".sunday.ron.x7Kq2P", "sunday.ron~"];
    for name in theirs.into_iter().chain([".a.ron.x7Kq2P.sowmill-tmp"]) {
        std::fs::write(folders.games.join(name), "precious").unwrap();
    }
    std::fs::write(folders.games.join(".a.ron.lock"), "").unwrap();
    drop(crate::support::saver(&folders));
    assert_eq!(crate::support::names_in(&folders.games), theirs);
}

#[test]
fn quitting_waits_until_a_deletion_is_wholly_undone() {
    use sowmill::store::{Change, library};
    let (_home, folders) = home();
    let paths = (0..50).map(|_| crate::support::stored(&folders, &played(MOLLE, "d6"))).collect();
    let undo = Change::Restore(Change::Delete(paths).apply().deleted);
    let saver = crate::support::saver(&folders);
    drop(saver.run_bulk(|_, _| Ok(undo.apply())));
    drop(saver);
    assert_eq!(library::scan(&folders).unwrap().len(), 50);
}
