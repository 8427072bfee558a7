//! Several games in a row, and the start screen between them.

use egui::Key;

use crate::driver::{MOLLE, Window, game};

#[test]
fn a_run_of_rematches_shows_its_score() {
    let mut window = Window::with("names: (\"Åse\", \"Ola\")");
    window.clicks(&["Play Mølle", "Resign", "Yes, resign", "Rematch"]);
    window.see("Score: Ola 1, Åse 0.");
    window.clicks(&["Resign", "Yes, resign"]);
    window.see("Score: Ola 1, Åse 1.");
}

#[test]
fn event_site_and_round_are_edited_and_exported() {
    let mut window = Window::new();
    window.clicks(&["Play Mølle", "Game", "Event, site and round…"]);
    for (field, text) in [("Event or title", "Club night"), ("Site", "Tromsø"), ("Round", "3")] {
        window.fill(field, text);
    }
    window.click("Apply");
    let pgn = window.until_saved(|_| true).to_pgn();
    assert!(
        ["[Event \"Club night\"]", "[Site \"Tromsø\"]", "[Round \"3\"]"]
            .iter()
            .all(|tag| pgn.contains(tag)),
        "{pgn}"
    );
}

#[test]
fn resign_keeps_its_place_and_a_hint_stays_on_its_position() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("A");
    let place = |window: &Window| window.control("Resign").unwrap().rect();
    let before = place(&window);
    window.click("Hint");
    window.see("Show me");
    assert_eq!(place(&window), before);
    window.click("Earlier move");
    assert!(!window.shows("Hint: "));
}

#[test]
fn whyo_and_jerin_are_found_from_the_start_screen_and_obridjie_stays_there() {
    let mut window = Window::new();
    window.clicks(&["J’erin", "Learn J’erin", "Skip this step", "Skip this step"]);
    window.see("Fours in your own row");
    window.clicks(&["Start screen", "Whyo", "Play Whyo", "Start screen", "Play Obridjie"]);
    assert_eq!(window.title(), "Obridjie – Sowmill");
}

#[test]
fn new_game_opens_on_the_board_last_played() {
    let mut window = Window::new();
    window.click("Play Mølle");
    let mut window = window.restart();
    window.shortcut(Key::N);
    window.see("Name for White");
}

#[test]
fn flying_is_announced() {
    let mut window = Window::new();
    window.open(&game(MOLLE, ".WW/.../W../W...B./.../..B/B.B w 0 0 0", ""));
    window.play("a4-a7xa1");
    window.see("Black is down to three pieces, which may now fly");
}
