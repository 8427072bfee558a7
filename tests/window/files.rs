//! The library, files from and for outside, and what goes wrong with them.

use std::fs;

use egui::Key;
use sowmill::store::library::{self, Entry, Summary};
use sowmill::{Level, Player, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

#[test]
fn the_library_searches_filters_renames_and_deletes_with_undo() {
    let mut window = Window::new();
    fs::create_dir(window.path("games")).unwrap();
    let mut won = game(OBRIDJIE, "startpos", "A");
    won.set_player(Side::First, Player::person("Åse"));
    won.set_player(Side::Second, Player::computer(Level::MAX));
    won.resign(Side::Second).unwrap();
    sowmill::save(&won, window.path("games/a.ron")).unwrap();
    sowmill::save(&game(MOLLE, "startpos", "d6"), window.path("games/b.ron")).unwrap();
    let mut gift = game(MOLLE, ".WW/.../W../....B./.../..B/B.. w 0 0 0", "c5-a7xa1");
    gift.set_player(Side::Second, Player::computer(Level::MAX));
    let record = |games: &[&sowmill::Match]| {
        let entry = |game: &&sowmill::Match| Entry {
            path: "".into(),
            modified: std::time::UNIX_EPOCH,
            is_online: false,
            summary: Ok(Summary::of(game)),
        };
        let entries: Vec<_> = games.iter().map(entry).collect();
        library::record(&entries, games[0].variant())[7].1.wins
    };
    assert_eq!((record(&[&won]), record(&[&gift])), (1, 0), "a set-up win is no win over a level");
    fs::write(window.path("games/c.ron"), "(version: 1, game: ").unwrap();
    window.click("Saved games");
    window.see("3 of 3 games");
    window.see("This file is broken");
    window.clicks(&["Filter by game", "Mølle"]);
    window.see("1 of 3 games");
    assert!(window.shows("White – Black"));
    window.clicks(&["Filter by result", "Finished"]);
    window.see("0 of 3 games");
    window.clicks(&["Filter by game", "All games"]);
    window.fill("Search players, titles, results and comments", "nobody");
    window.see("0 of 3 games");
    window.fill("Search players, titles, results and comments", "åse");
    window.see("Åse – Computer (level 8)");

    window.click("Rename");
    window.type_text("../Sunday");
    window.key(Key::Enter);
    window.until_saved(|game| game.details().title == "../Sunday");
    window.clicks(&["Select ../Sunday", "Delete"]);
    window.see("0 of 2 games");
    window.click("Undo the deletion");
    window.see("1 of 3 games");
    assert!(window.path("games/a.ron").exists());
    window.click("Your record");
    let texts = window.texts();
    let row = texts.iter().position(|text| text == "8  Champion").unwrap();
    assert_eq!(texts[row + 1..row + 4], ["1", "–", "–"]);
}

#[test]
fn save_as_export_and_open_go_through_the_file_dialog() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4");
    window.clicks(&["File", "Save as…"]);
    window.name_file("min fil æ");
    window.see("Saved as");
    window.play("a1");
    window.clicks(&["File", "Export as PGN…"]);
    fs::write(window.path("old.pgn"), "precious").unwrap();
    window.name_file("old.pgn");
    window.see("already exists");
    assert_eq!(fs::read_to_string(window.path("old.pgn")).unwrap(), "precious");
    window.click("Replace");
    window.until("the export", |window| {
        fs::read_to_string(window.path("old.pgn")).unwrap().contains("2. a1")
    });

    window.shortcut(Key::O);
    window.name_file("min fil æ.ron");
    window.see("Point a1, white piece");
    assert_eq!(window.title(), "*min fil æ.ron – Mølle – Sowmill");
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_left_alone() {
    let mut window = Window::new();
    for (text, cause) in [
        (
            "(version: 1, game: \"obridjie\",\nmoves: [\"A\", \"c\"])",
            "Line 2: Turn 2, “c”: That pit is empty.",
        ),
        ("(version: 99, game: \"go\")", "from a newer Sowmill (format version 99)"),
        ("", "The file is empty."),
    ] {
        fs::write(window.path("bad.ron"), text).unwrap();
        window.drop_file(&window.path("bad.ron"));
        window.see(cause);
        window.until("the announcement", |window| window.spoken().contains("bad.ron"));
        window.click("Close");
        assert_eq!(fs::read_to_string(window.path("bad.ron")).unwrap(), text);
    }
}

#[test]
fn a_pasted_record_is_added_only_on_request_and_by_the_rules_that_the_player_chooses() {
    let mut window = Window::new();
    window.paste("1. d6 f4 2. b6 b4 3. f6xb4");
    window.see("The record names no rules.");
    assert!(window.shows("Rules, Tournament rules") && window.shows("Black is placing"));
    window.clicks(&["Rules", "Norwegian rules"]);
    assert!(window.saved().is_empty());
    window.click("Add to the saved games");
    let saved = window.until_saved(|game| written(game) == "d6 f4 b6 b4 f6xb4");
    assert_eq!(saved.variant(), MOLLE);
}

#[test]
fn rules_that_forbid_a_records_moves_are_not_offered() {
    let mut window = Window::new();
    window.paste("1. a7 b6 2. d7 d6 3. a1 f6xa1 4. a4 b2 5. g7xd6");
    window.click("Rules");
    assert!(window.shows("Norwegian rules") && !window.shows("Tournament rules"));
}

#[test]
fn adding_all_games_of_a_file_counts_those_that_were_there() {
    let mut window = Window::new();
    let text = ["d6", "a1"].map(|moves| game(MOLLE, "startpos", moves).to_pgn()).join("\n");
    for notice in ["2 games were added", "2 games were there already."] {
        window.paste(&text);
        window.click("Add all to the saved games");
        window.see(notice);
        window.see("2 of 2 games");
    }
}

#[test]
fn a_file_with_several_games_offers_each() {
    let mut window = Window::new();
    fs::write(
        window.path("two.pgn"),
        "[White \"Åse\"]\n\n1. d6 *\n\n[White \"Ebi\"]\n\n1. a1 a4 *\n",
    )
    .unwrap();
    window.drop_file(&window.path("two.pgn"));
    window.see("This file holds 2 games");
    window.click("2. Ebi – Black  ·  Mølle  ·  2 turns  ·  Unfinished");
    window.see("Move 1, Black: a4");
}

#[test]
fn the_position_and_the_game_are_copied() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("A");
    for (entry, expected) in
        [("Copy the position", "2-7-1-6-1-6-6-6-0-1-6-6-0-0-N"), ("Copy the game as PGN", "1. A")]
    {
        window.click("Edit");
        assert!(window.copied_by(entry).contains(expected));
    }
}

#[test]
fn a_failing_save_warns_play_goes_on_and_save_as_works() {
    let mut window = Window::new();
    fs::write(window.path("games"), "a file where the folder should be").unwrap();
    window.click("Play Mølle");
    window.play("d6");
    window.see("The game is not being saved.");
    window.play("f4");
    window.paste("1. a1 a4");
    window.clicks(&["Cancel", "Start screen"]);
    window.see("the latest moves will be lost");
    window.click("Save as…");
    window.name_file("rescued.ron");
    window.see("Saved as");
    assert_eq!(written(&sowmill::load(window.path("rescued.ron")).unwrap()), "d6 f4");
}

#[test]
fn two_windows_never_write_one_game() {
    let mut first = Window::new();
    first.click("Play Mølle");
    first.play("d6");
    first.until_saved(|game| written(game) == "d6");
    let mut second = first.another(None);
    second.click("Continue");
    second.see("open in another window");
    second.play("a1");
    first.play("g7");
    drop(second);
    let mut games: Vec<_> = first.restart().saved().iter().map(written).collect();
    games.sort();
    assert_eq!(games, ["d6 a1", "d6 g7"]);
}

#[test]
fn a_file_named_at_the_start_is_opened() {
    let window = Window::new();
    sowmill::save(&game(OBRIDJIE, "startpos", "A"), window.path("given.ron")).unwrap();
    window.another(Some(window.path("given.ron"))).see("South played pit A");
}
