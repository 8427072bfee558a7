//! House rules, Whyo and J'erin.

use egui::Key;
use sowmill::Variant;

use crate::driver::{Window, game, written};

fn variant(words: &str) -> Variant {
    words.parse().unwrap()
}

#[test]
fn house_rules_are_chosen_shown_described_and_remembered() {
    let mut window = Window::new();
    window.clicks(&["Names, side and rules…", "Mølle"]);
    assert!(window.shows("two mills closed at once take two pieces") && !window.shows("may fly"));
    window.clicks(&["Tournament rules", "House rules…", "A player with three pieces may fly"]);
    window.fill("Turns without a capture before a draw", "40");
    window.click("Start");

    let mut window = window.restart();
    window.click("Play Mølle");
    window.play("d6");
    let saved = window.until_saved(|_| true);
    assert_eq!(saved.variant(), variant("mill tournament flying=off quiet=40"));
    window.click("Rules in use: Mølle, house rules");
    for rule in ["nobody flies", "after 40 turns", "only if all of them do", "So has a player"] {
        assert!(window.shows(rule), "{rule}");
    }
}

#[test]
fn whyo_is_a_choice_of_the_sowing_board() {
    let mut window = Window::new();
    window.clicks(&["Names, side and rules…", "Whyo", "Start"]);
    window.play("A");
    assert_eq!(window.until_saved(|_| true).variant(), Variant::Whyo);
    window.click("Rules in use: Whyo");
    window.see("Oron clan");
    window.click("J’erin");
    window.see("Newberry");
}

#[test]
fn a_double_mill_asks_for_two_pieces_and_can_be_called_off_until_the_second() {
    let mut window = Window::new();
    window.open(&game(variant("mill federation"), "WW./BBB/.../..B..W/.../.../..W w 5 5 0", ""));
    window.play("g7");
    window.see("Two mills! White takes two marked pieces");
    window.play("d6");
    window.see("A piece in a mill is safe");
    window.play("c4");
    window.see("White takes a second marked piece");
    assert!(window.shows("Point d6, black piece, can be taken"), "all that are left are in a mill");
    window.play("c4");
    window.see("Two mills!");
    window.play("c4");
    window.key(Key::Escape);
    assert!(window.shows("Point g7, empty") && window.saved().is_empty());
    window.type_text("g7c4d6");
    window.until_saved(|game| written(game) == "g7xc4xd6");
}

#[test]
fn the_last_seeds_are_seen_going_to_the_store_and_the_caption_says_why() {
    for (rules, start, mv, caption, end) in [
        (
            Variant::Whyo,
            "0-1-0-2-0-1-0-0-0-0-0-0-24-20-S",
            "B",
            "North has no seeds, so South takes the last 4",
            "what was left went to South",
        ),
        (
            Variant::Jerin,
            "1-0-0-0-0-1-3-0-2-0-1-0-20-20-S",
            "F",
            "A four among the last seeds: South takes all 8",
            "eight seeds or fewer in play",
        ),
    ] {
        let mut window = Window::with("speed: Normal");
        window.open(&game(rules, start, ""));
        window.play(mv);
        window.see(caption);
        assert!(!window.shows("South wins"));
        window.see("South wins, 28 to 20");
        assert!(window.shows(end));
    }
}

#[test]
fn a_short_draw_count_is_warned_of_in_time() {
    let mut window = Window::new();
    window.open(&game(
        variant("mill molle quiet=10"),
        "W../.W./..B/B.W.B./.W./B.W/.B. w 0 0 7",
        "",
    ));
    window.play("d6-d5");
    window.see("8 turns without a capture; at 10 the game is drawn.");
    window.play("f4-f6 d5-d6");
    window.see("10 turns passed");
}
