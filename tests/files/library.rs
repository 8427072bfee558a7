//! The list of saved games.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use sowmill::formats::Limit;
use sowmill::game::NodeId;
use sowmill::jobs::Stop;
use sowmill::store::library::{
    Order, Query, Summary, Tally, delete, export, record, rename, rivalries, scan, search,
};
use sowmill::store::{FileErrorKind, Folders, Slot};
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
    let faults: Vec<_> = entries
        .iter()
        .map(|entry| entry.summary.as_ref().err().map(|error| error.kind()))
        .collect();
    assert_eq!(faults, [None, Some(FileErrorKind::Content), Some(FileErrorKind::NotAFile)]);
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
    assert_eq!(rename(&path, "x").unwrap_err().kind(), FileErrorKind::Busy);
    assert_eq!(delete(&path).unwrap_err().kind(), FileErrorKind::Busy);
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
fn what_was_deleted_long_ago_goes_for_good_with_its_keys() {
    let (_home, folders) = home();
    let deleted = folders.games.join("deleted");
    fs::create_dir_all(&deleted).unwrap();
    for name in ["1000000000_old.ron", "1_mine.ron"] {
        fs::write(deleted.join(name), "").unwrap();
    }
    fs::create_dir_all(&folders.friends).unwrap();
    for game in ["old.ron", "other.ron"] {
        fs::write(folders.keys_of(game.as_ref()), "").unwrap();
    }
    drop(saver(&folders));
    assert_eq!(names_in(&deleted), ["1_mine.ron"]);
    assert_eq!(names_in(&folders.friends), ["other.ron.key"]);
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

/// The titles of the games that a query finds.
fn found(folders: &Folders, words: &str, order: Order) -> Vec<String> {
    let (entries, words) = (scan(folders).unwrap(), words.to_owned());
    let shown = |entry: &sowmill::store::library::Entry| {
        entry.summary.as_ref().unwrap().date.map(|date| date.to_string()).unwrap_or_default()
    };
    let places =
        search(&entries, &Query { words, order, ..Query::default() }, shown, &Stop::default());
    places.into_iter().map(|place| entries[place].summary.clone().unwrap().title).collect()
}

#[test]
fn every_word_must_be_in_the_title_names_date_tags_or_comments() {
    let (_home, folders) = home();
    let record = "[Event \"Cup\"]\n[Site \"Tromsø\"]\n[Date \"2019.05.02\"]\n[White \"Åse\"]\n\n\
        1. d6 {A Trap} (1. a1 {ΟΔΟΣΤΡΩΤΗΡΑΣ}) f4 *";
    set_time(&stored(&folders, &record.parse().unwrap()), 1);
    set_time(&stored(&folders, &"[Event \"Club\"]\n\n1. d6 {no trap} *".parse().unwrap()), 0);
    for _ in ["from the files", "from the index"] {
        for words in ["cup", "TROMSØ", "2019-05", "åse", "ΟΔΟΣ", " trap  troms 2019"] {
            assert_eq!(found(&folders, words, Order::Recent), ["Cup"], "{words}");
        }
        assert_eq!(found(&folders, "trap", Order::Recent), ["Cup", "Club"]);
        for words in ["cup club", "site", "d6", "cupåse"] {
            assert_eq!(found(&folders, words, Order::Recent), [""; 0], "{words}");
        }
    }
}

#[test]
fn a_huge_comment_is_searched_to_its_end_and_stays_out_of_the_list_and_its_index() {
    let (_home, folders) = home();
    let mut game = played(MOLLE, "d6");
    game.set_title("Long");
    game.note_mut(game.head()).comment = "straw ".repeat(1_700_000) + "Needle";
    set_time(&stored(&folders, &game), 0);
    assert_eq!(summaries(&folders)[0].text, None);
    assert!((100..1000).contains(&fs::read(folders.cache.join("library.ron")).unwrap().len()));
    assert_eq!(found(&folders, "needle long", Order::Recent), ["Long"]);
    assert_eq!(found(&folders, "thread", Order::Recent), [""; 0]);
}

#[test]
fn each_order_puts_last_what_it_cannot_place() {
    let (_home, folders) = home();
    for (title, moves, year, time) in [
        ("b", "d6", Some(2020), 2),
        ("", "d6 f4", None, 3),
        ("C", "", Some(2021), 0),
        ("A", "d6 f4 a1", Some(2019), 1),
    ] {
        let mut game = played(MOLLE, moves);
        game.set_title(title);
        game.set_date(year.and_then(|year| sowmill::Date::new(year, 1, 1)));
        set_time(&stored(&folders, &game), time);
    }
    for (order, titles) in [
        (Order::Recent, ["", "b", "A", "C"]),
        (Order::Newest, ["C", "b", "A", ""]),
        (Order::Oldest, ["A", "b", "C", ""]),
        (Order::Name, ["A", "b", "C", ""]),
        (Order::Longest, ["A", "", "b", "C"]),
    ] {
        assert_eq!(found(&folders, "", order), titles, "{order:?}");
    }
}

#[test]
fn renaming_does_not_count_as_playing() {
    let (_home, folders) = home();
    let [older, newer] = ["d6", "a1"].map(|moves| stored(&folders, &played(MOLLE, moves)));
    set_time(&older, 0);
    set_time(&newer, 60);
    // The second title leaves the file's size as it is.
    for title in ["One", "Two"] {
        rename(&older, title).unwrap();
        assert_eq!(found(&folders, "", Order::Recent), ["", title]);
    }
}

#[test]
fn the_score_between_two_names_ignores_sides_and_case() {
    let (_home, folders) = home();
    let games = [
        (MOLLE, ["Åse", "Ebi"], "1-0"),
        (MOLLE, ["ebi ", "ÅSE"], "0-1"),
        (MOLLE, ["Ebi", "Åse"], "draw"),
        (Variant::Obridjie, ["Ebi", "Åse"], "1-0"),
        (MOLLE, ["Ebi", "Åse"], "*"),
        (MOLLE, ["Ada", "Ebi"], "1-0"),
        (MOLLE, ["Ada", ""], "1-0"),
        (MOLLE, ["Ada", "ada"], "1-0"),
    ];
    for (age, (variant, names, result)) in (0..).zip(games) {
        let mut game = played(variant, "");
        Side::BOTH
            .into_iter()
            .zip(names)
            .for_each(|(side, name)| game.set_player(side, Player::person(name)));
        match result {
            "1-0" => game.resign(Side::Second).unwrap(),
            "0-1" => game.resign(Side::First).unwrap(),
            "draw" => game.agree().unwrap(),
            _ => {}
        }
        set_time(&stored(&folders, &game), 100 - age);
    }
    let scores = |game: Option<Variant>| -> Vec<String> {
        let pairs = rivalries(&scan(&folders).unwrap(), game).into_iter();
        pairs
            .map(|p| {
                format!(
                    "{} +{} ={} -{}",
                    p.names.join(" "),
                    p.tally.wins,
                    p.tally.draws,
                    p.tally.losses
                )
            })
            .collect()
    };
    assert_eq!(scores(None), ["Åse Ebi +2 =1 -1", "Ada Ebi +1 =0 -0"]);
    assert_eq!(scores(Some(Variant::Obridjie)), ["Ebi Åse +1 =0 -0"]);
}

#[test]
fn several_games_go_into_one_pgn_file_in_order() {
    let (home, folders) = home();
    let games: Vec<_> = (0..20).map(random_match).collect();
    let paths: Vec<_> = games.iter().map(|game| stored(&folders, game)).collect();
    let target = home.path().join("all.pgn");
    export(&paths, &target).unwrap();
    let read = sowmill::store::open(&target).unwrap().into_iter();
    let read: Vec<_> = read.map(|game| game.unwrap().game.to_pgn()).collect();
    assert_eq!(read, games.iter().map(sowmill::Match::to_pgn).collect::<Vec<_>>());
}

#[test]
fn an_export_that_cannot_be_whole_writes_nothing_and_names_the_cause() {
    let (home, folders) = home();
    let mut game = played(MOLLE, "d6");
    game.note_mut(NodeId::ROOT).comment = "x".repeat(1 << 20);
    let (large, gone) = (stored(&folders, &game), folders.games.join("gone.ron"));
    let target = home.path().join("all.pgn");
    fs::write(&target, "precious").unwrap();
    let error = export(&[large.clone(), gone.clone()], &target).unwrap_err();
    assert_eq!((error.path(), error.kind()), (&*gone, FileErrorKind::NotFound));
    let error = export(&vec![large; 17], &target).unwrap_err();
    assert!(error.to_string().contains(&Limit::Bytes.to_string()), "{error}");
    assert_eq!(fs::read(&target).unwrap(), b"precious");
}
