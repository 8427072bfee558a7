//! The list of saved games.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use sowmill::store::Slot;
use sowmill::{Level, Match, Player, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, name};

const SEARCH: &str = "Search players, titles, results and comments";

fn titled(title: &str, moves: &str) -> Match {
    let mut game = game(MOLLE, "startpos", moves);
    game.set_title(title);
    game
}

/// The list of these games, each played a minute before the one above it, in 2001.
fn library(games: &[Match]) -> Window {
    let mut window = Window::new();
    fs::create_dir(window.path("games")).unwrap();
    for (number, game) in (0..).zip(games) {
        let path = window.path(&format!("games/{number}.ron"));
        fs::write(&path, game.to_ron()).unwrap();
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 - 60 * number);
        File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
    window.click("Saved games");
    window.see(&format!("{} of ", games.len()));
    window
}

fn four_games() -> Window {
    library(&["D", "B", "C", "A"].map(|title| titled(title, "d6")))
}

fn headings(window: &Window) -> Vec<String> {
    let texts = window.texts();
    let rows = texts.iter().filter_map(|text| text.strip_prefix("Select "));
    rows.filter(|&heading| heading != "all").map(str::to_owned).collect()
}

fn focused(window: &Window) -> String {
    let node = window.harness.root().children_recursive().find(|node| node.is_focused());
    node.map(|node| name(&node.accesskit_node())).unwrap_or_default()
}

#[test]
fn a_row_says_whose_turn_it_is_and_when_the_game_was_last_played() {
    let mut games = [titled("Friends", "d6"), titled("Mine", ""), titled("Waiting", "d6")];
    games[0].set_player(Side::Second, Player::person("Ebi"));
    games[1..].iter_mut().for_each(|g| g.set_player(Side::Second, Player::computer(Level::MAX)));
    let record =
        "[Event \"Cup\"]\n[Site \"Oslo\"]\n[Date \"1999.05.02\"]\n[Result \"1-0\"]\n\n1. d6 1-0";
    let window = library(&[&games[..], &[record.parse().unwrap()]].concat());
    for row in [
        "Friends, Ebi to move  ·  last played on 2001-09-0",
        "Mine, Your move",
        "Waiting, The computer is to move",
        "Cup, White wins  ·  played on 1999-05-02",
    ] {
        assert!(window.shows(row), "{row} in {:#?}", window.texts());
    }
}

#[test]
fn a_click_on_a_row_plays_on_or_replays() {
    let mut games = [titled("Open", "d6"), titled("Over", "a1 a4")];
    games[1].resign(Side::First).unwrap();
    let mut window = library(&games);
    window.click("Over");
    window.see("Step forward");
    window.shortcut(Key::L);
    window.click("Open");
    window.play("f4");
    window.shortcut(Key::L);
    // Midnight may pass meanwhile.
    window.until("the new time", |window| {
        let said = |day| window.shows(&format!("Open, White to move  ·  last played {day} at "));
        said("today") || said("yesterday")
    });
}

#[test]
fn the_list_is_sorted_and_searched_in_its_comments() {
    let mut games = ["B", "C", "A"].map(|title| titled(title, "d6"));
    games[1].note_mut(games[1].head()).comment = "word ".repeat(999) + "Zugzwang";
    let mut window = library(&games);
    assert_eq!(headings(&window), ["B", "C", "A"]);
    window.clicks(&["Sort", "By name"]);
    window.until("the order", |window| headings(window) == ["A", "B", "C"]);
    window.fill(SEARCH, "zugzwang");
    window.until("the count", |window| window.spoken() == "1 of 3 games");
    assert_eq!(headings(&window), ["C"]);
}

#[test]
fn several_games_are_deleted_and_one_undo_brings_them_back() {
    let mut window = four_games();
    window.click("Select D");
    window.control("C").unwrap().click_modifiers(Modifiers::SHIFT);
    window.settle();
    window.control("B").unwrap().click_modifiers(Modifiers::COMMAND);
    window.see("2 selected");
    window.click("Delete");
    window.until("the rest", |window| headings(window) == ["B", "A"]);
    window.click("Undo the deletion");
    window.until("all", |window| headings(window) == ["D", "B", "C", "A"]);
}

#[test]
fn a_game_that_the_search_hides_is_not_deleted() {
    let mut window = library(&["Oak", "Elm", "Ash", "Fir"].map(|title| titled(title, "d6")));
    window.click("Select all");
    window.fill(SEARCH, "elm");
    window.see("1 selected");
    window.click("Delete");
    window.see("0 of 3 games");
}

#[test]
fn a_game_in_another_window_stays_and_holds_up_no_other() {
    let mut window = four_games();
    let _slots = ["games/0.ron", "games/2.ron"].map(|file| Slot::claim(window.path(file)).unwrap());
    window.clicks(&["Select all", "Delete"]);
    window.see("2 games were left as they were");
    window.click("Close");
    window.until("the rest", |window| headings(window) == ["D", "C"]);
}

#[test]
fn the_selected_games_go_into_one_pgn_file_without_the_broken_ones() {
    let mut window = four_games();
    fs::write(window.path("games/bad.ron"), "(version").unwrap();
    window.shortcut(Key::L);
    window.click("Select bad.ron");
    assert!(window.control("Export…").is_none());
    window.clicks(&["Select A", "Select B", "Export…"]);
    window.name_file("club");
    window.see("2 games were saved as");
    let games = sowmill::store::open(&window.path("club.pgn")).unwrap().into_iter();
    let titles: Vec<_> = games.map(|game| game.unwrap().game.title().to_owned()).collect();
    assert_eq!(titles, ["B", "A"]);
}

#[test]
fn the_list_works_by_keyboard() {
    let games: Vec<_> = (0..20).map(|number| titled(&format!("Game {number}"), "d6")).collect();
    let mut window = library(&games);
    for _ in 0..30 {
        if focused(&window).starts_with("Game 0,") {
            break;
        }
        window.key(Key::Tab);
    }
    let down = (1..=15).map(|row| (Key::ArrowDown, row));
    let up = (10..19).rev().map(|row| (Key::ArrowUp, row));
    let ends = [(Key::Home, 0), (Key::ArrowDown, 1)];
    for (key, row) in down.chain([(Key::End, 19)]).chain(up).chain(ends) {
        window.key(key);
        assert!(focused(&window).starts_with(&format!("Game {row},")), "{}", focused(&window));
    }
    window.key(Key::Space);
    assert_eq!(window.spoken(), "1 selected");
    window.key(Key::Escape);
    window.see("20 of 20 games");
    window.shortcut(Key::A);
    window.key(Key::Delete);
    window.see("No saved games yet");
    window.shortcut(Key::Z);
    window.see("20 of 20 games");
    window.control("Game 2").unwrap().focus();
    window.settle();
    window.key(Key::Enter);
    window.see("Point d6, white piece");
}

#[test]
fn the_score_between_two_names_is_found_by_typing_them() {
    let games = [["Ebi", "Åse"], ["Åse", "Ebi"], ["Åse", "Ebi"], ["Ada", "Ebi"]].map(|names| {
        let mut game = game(OBRIDJIE, "startpos", "A");
        game.set_player(Side::First, Player::person(names[0]));
        game.set_player(Side::Second, Player::person(names[1]));
        game.resign(Side::Second).unwrap();
        game
    });
    let mut window = library(&games);
    window.click("Head to head");
    assert!(window.shows("Ada – Ebi:  1 to 0"));
    window.fill("Search for one name or two", "ebi åse");
    assert_eq!(window.spoken(), "Åse – Ebi:  2 to 1\n3 games");
    assert!(!window.shows("Ada"));
}

#[test]
fn a_head_to_head_row_opens_its_games_and_the_search_finds_what_rows_show() {
    let mut games = ["Friends", "Machine", "Open"].map(|title| titled(title, "d6"));
    games[0].set_player(Side::First, Player::person("Ada"));
    games[0].set_player(Side::Second, Player::person("Ebi"));
    games[0].resign(Side::Second).unwrap();
    games[1].set_player(Side::First, Player::computer(Level::MIN));
    games[1].resign(Side::First).unwrap();
    let mut window = library(&games);
    assert!(window.control("Continue").is_some() && window.control("Replay").is_some());
    for (words, found) in [
        ("computer", &["Machine"][..]),
        ("ada wins", &["Friends"]),
        ("norwegian", &["Friends", "Machine", "Open"]),
    ] {
        window.fill(SEARCH, words);
        window.until(words, |window| headings(window) == found);
    }
    window.clicks(&["Filter by your side", "I was North or Black"]);
    window.until("the side", |window| headings(window) == ["Machine"]);
    window.clicks(&["Filter by result", "South or White won"]);
    window.see("0 of 3 games");
    window.clicks(&["Head to head", "Ada – Ebi:  1 to 0"]);
    window.until("their games", |window| headings(window) == ["Friends"]);
}
