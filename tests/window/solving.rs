//! Solving Mølle from the window. These windows solve only the endings of up to seven pieces.

use std::fs;

use egui::Key;
use sowmill::Preset;
use sowmill::engine::mill::solution::Folder;

use crate::driver::{MOLLE, Window, game};
use crate::replay::replaying;

fn folder(window: &Window) -> Folder {
    Folder::new(&window.path("cache/tables"), Preset::Molle.rules())
}

#[test]
fn the_offer_to_solve_says_its_cost_and_starts_only_when_asked() {
    let mut window = replaying(game(MOLLE, "W../.W./..B/B.W.B./.W./B.W/.B. w 0 0 0", "d6-d5"));
    window.clicks(&["More", "Make every verdict exact…"]);
    window.see("of disk");
    window.key(Key::Enter);
    assert!(window.control("Solve").is_some() && !folder(&window).path().exists());
    window.click("Solve");
    window.until("the end of the solve", |window| window.control("Go on").is_some());
    assert!(folder(&window).status().bytes > 0);
    window.click("Close");

    window.shortcut(Key::Comma);
    window.see("Mølle, Norwegian rules: partly solved");
    window.click("Delete the solution of Mølle");
    window.until("the deletion", |window| !window.shows("partly solved"));
    assert!(!folder(&window).path().exists());
}

#[test]
fn a_solve_that_was_under_way_at_the_last_quit_goes_on_once() {
    let mut window = Window::with("solving: Some(\"mill molle\")");
    window.until("the end of the solve", |window| {
        fs::read_to_string(window.path("config/settings.ron")).unwrap().contains("solving: None")
    });
    assert!(folder(&window).status().bytes > 0);
}

#[test]
fn a_win_that_the_count_forestalls_is_said_to_be_one() {
    let mut window = Window::new();
    window.clicks(&["Settings…", "Solve Mølle…", "Solve"]);
    window.see("Solved:");
    window.clicks(&["Close", "Close"]);
    let slow = include_str!("../data/mill-endings.tsv").lines().find(|row| row.contains("win 25"));
    let position = slow.unwrap().split('\t').find(|field| field.contains('/')).unwrap();
    window.open(&game(MOLLE, &position.replace(" 0 0 0", " 0 0 90"), ""));
    window.see("the next capture takes 25 turns, and the draw comes in 10.");
}
