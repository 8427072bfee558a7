//! The list of saved games.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use sowmill::formats::Cause;
use sowmill::game::NodeId;
use sowmill::store::library::{Summary, Tally, delete, record, rename, scan};
use sowmill::store::{Fault, Folders, Slot};
use sowmill::{Level, Player, Side, Variant, load};

use crate::support::{MOLLE, dump, home, names_in, played, random_match, saver, stored};

fn set_time(path: &Path, seconds: u64) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 + seconds);
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn summaries(folders: &Folders) -> Vec<Summary> {
    scan(folders).unwrap().into_iter().map(|entry| entry.summary.unwrap()).collect()
}

#[test]
fn no_folder_is_an_empty_list() {
    let (home, folders) = home();
    assert_eq!(scan(&folders).unwrap(), []);
    assert!(names_in(home.path()).is_empty());
}

#[test]
fn the_list_is_newest_first_and_the_same_with_a_sound_or_a_damaged_index() {
    let (_home, folders) = home();
    fs::create_dir(&folders.games).unwrap();
    let mut expected = Vec::new();
    for seed in 0..150 {
        let (game, path) = (random_match(seed), folders.games.join(format!("{seed}.ron")));
        fs::write(&path, sowmill::formats::to_ron(&game)).unwrap();
        set_time(&path, 1000 - seed);
        expected.push(Summary::of(&game));
    }
    assert_eq!(summaries(&folders), expected);
    assert_eq!(summaries(&folders), expected);
    let index = folders.cache.join("library.ron");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("turns:0", "turns:9")).unwrap();
    assert_eq!(summaries(&folders), expected);
}

#[test]
fn a_file_is_opened_again_only_if_its_size_or_time_changed() {
    let (_home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let rewrite = |from: &str, to: &str, seconds: u64| {
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
        set_time(&path, seconds);
        summaries(&folders)[0].position
    };
    assert_eq!(rewrite("d6", "d6", 0), played(MOLLE, "d6").position());
    assert_eq!(rewrite("d6", "a1", 0), played(MOLLE, "d6").position());
    assert_eq!(rewrite("a1", "a4", 1), played(MOLLE, "a4").position());
    assert_eq!(rewrite("a4\"", "a7\" ", 1), played(MOLLE, "a7").position());
}

#[test]
fn a_broken_file_is_shown_as_broken_and_hides_no_other() {
    let (_home, folders) = home();
    let sound = stored(&folders, &played(MOLLE, "d6"));
    fs::write(folders.games.join("empty.ron"), "").unwrap();
    fs::create_dir(folders.games.join("folder.ron")).unwrap();
    fs::write(folders.games.join(".a.ron.x7Kq2P"), "(version").unwrap();
    fs::write(folders.games.join("notes.txt"), "mine").unwrap();
    let mut entries = scan(&folders).unwrap();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let faults: Vec<_> = entries.iter().map(|entry| entry.summary.clone().err()).collect();
    assert_eq!(faults, [None, Some(Fault::Content(Cause::Empty.into())), Some(Fault::Directory)]);
    assert_eq!(entries[0].path, sound);
}

#[test]
fn renaming_changes_the_title_and_nothing_else() {
    let (_home, folders) = home();
    let mut game = random_match(8);
    let path = stored(&folders, &game);
    rename(&path, "../The best").unwrap();
    game.details_mut().title = "../The best".into();
    assert_eq!(dump(&load(&path).unwrap()), dump(&game));
    assert_eq!(names_in(&folders.games).len(), 1);
}

#[test]
fn a_huge_title_or_name_is_cut_short_in_the_list_and_its_index() {
    let (_home, folders) = home();
    let mut game = played(MOLLE, "d6");
    game.set_title("ø".repeat(100_000));
    game.set_player(Side::Second, Player::person("n".repeat(100_000)));
    set_time(&stored(&folders, &game), 0);
    for _ in ["from the file", "from the index"] {
        let summary = summaries(&folders).remove(0);
        assert_eq!(summary.title, "ø".repeat(200) + "…");
        assert_eq!(summary.players[Side::Second].name, "n".repeat(200) + "…");
    }
    assert!((600..2000).contains(&fs::read(folders.cache.join("library.ron")).unwrap().len()));
}

#[test]
fn renaming_loses_no_text_that_the_list_did_not_show() {
    let (_home, folders) = home();
    let mut game = played(MOLLE, "d6");
    let long = "word ".repeat(99);
    game.set_title(&long);
    game.note_mut(NodeId::ROOT).comment = "Rain".into();
    let path = stored(&folders, &game);
    rename(&path, &summaries(&folders)[0].title).unwrap();
    assert_eq!(dump(&load(&path).unwrap()), dump(&game));
    rename(&path, "Short").unwrap();
    game.set_title("Short");
    game.note_mut(NodeId::ROOT).comment = format!("{long}\nRain");
    assert_eq!(dump(&load(&path).unwrap()), dump(&game));
}

#[test]
fn a_game_in_a_window_is_neither_renamed_nor_deleted() {
    let (_home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let _slot = Slot::claim(&path).unwrap();
    assert_eq!(rename(&path, "x").unwrap_err().cause, Fault::Busy);
    assert_eq!(delete(&path).unwrap_err().cause, Fault::Busy);
    assert_eq!(summaries(&folders)[0].title, "");
}

#[test]
fn deleting_can_be_undone_even_after_a_restart() {
    let (_home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let before = scan(&folders).unwrap();
    let deleted = delete(&path).unwrap();
    assert_eq!(scan(&folders).unwrap(), []);
    drop(saver(&folders));
    deleted.restore().unwrap();
    assert_eq!(scan(&folders).unwrap(), before);
}

#[test]
fn undoing_a_delete_overwrites_nothing() {
    let (_home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let deleted = delete(&path).unwrap();
    fs::write(&path, "another").unwrap();
    assert!(deleted.restore().is_err());
    assert_eq!(fs::read(&path).unwrap(), b"another");
}

#[test]
fn what_was_deleted_long_ago_goes_for_good() {
    let (_home, folders) = home();
    let deleted = folders.games.join("deleted");
    fs::create_dir_all(&deleted).unwrap();
    for name in ["1000000000_old.ron", "1_mine.ron"] {
        fs::write(deleted.join(name), "").unwrap();
    }
    drop(saver(&folders));
    assert_eq!(names_in(&deleted), ["1_mine.ron"]);
}

#[test]
fn the_record_counts_a_persons_finished_games_against_each_level() {
    let (_home, folders) = home();
    let (first, second) = (Side::First, Side::Second);
    let put = |variant: Variant, computers: &[(Side, u8)], loser: Option<Option<Side>>| {
        let mut game = played(variant, "");
        for &(side, level) in computers {
            game.set_player(side, Player::computer(Level::new(level).unwrap()));
        }
        match loser {
            Some(Some(side)) => game.resign(side).unwrap(),
            Some(None) => game.agree().unwrap(),
            None => {}
        }
        stored(&folders, &game);
    };
    put(MOLLE, &[(second, 2)], Some(Some(second)));
    put("mill federation quiet=40".parse().unwrap(), &[(first, 2)], Some(Some(first)));
    put(MOLLE, &[(first, 2)], Some(None));
    put(MOLLE, &[(first, 8)], Some(Some(second)));
    put(MOLLE, &[(first, 2)], None);
    put(MOLLE, &[(first, 2), (second, 3)], Some(None));
    put(MOLLE, &[], Some(None));
    put(Variant::Obridjie, &[(first, 2)], Some(None));
    put(Variant::Whyo, &[(first, 2)], Some(Some(first)));
    let mut expected = [Tally::default(); 8];
    expected[1] = Tally { wins: 2, draws: 1, losses: 0 };
    expected[7].losses = 1;
    let expected: Vec<_> = Level::all().zip(expected).collect();
    let entries = scan(&folders).unwrap();
    assert_eq!(record(&entries, MOLLE), expected);
    let sowing = [Variant::Obridjie, Variant::Whyo, Variant::Jerin]
        .map(|variant| record(&entries, variant)[1].1)
        .map(|tally| (tally.wins, tally.draws));
    assert_eq!(sowing, [(0, 1), (1, 0), (0, 0)]);
}
