//! Playing the computer.

use egui::Key;
use sowmill::{Level, Match, Player, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

fn against(mut game: Match, level: u8) -> Match {
    game.set_player(Side::Second, Player::computer(Level::new(level).unwrap()));
    game
}

/// The computer has its answer to d6, and waits for the board to show that move.
fn thinking() -> Window {
    let mut window = Window::with("opponent: Some(1), speed: Slow");
    window.click("Play Mølle");
    window.play("d6");
    window.wait_for_engine();
    window
}

/// Lets the window's time pass until any answer would have been played.
fn outlast_the_search(window: &mut Window) {
    window.wait_for_engine();
    window.harness.run_steps(100);
}

#[test]
fn undo_goes_back_to_the_players_own_turn_any_number_of_times() {
    let mut window = Window::with("opponent: Some(1), second: true");
    window.click("Play Mølle");
    for turns in [1, 3] {
        let game = window.until_saved(|game| game.moves().count() == turns);
        window.see("Your move: place");
        window.make(game.position().legal_moves()[0]);
    }
    window.until_saved(|game| game.moves().count() == 5);
    for turns in [3, 1] {
        window.click("Undo");
        window.until_saved(|game| game.moves().count() == turns);
    }
    assert!(window.control("Undo").is_none());
    window.click("Redo");
    window.until_saved(|game| game.moves().count() == 3);
}

#[test]
fn undo_while_it_thinks_leaves_no_stale_move_and_it_moves_again() {
    let mut window = thinking();
    window.shortcut(Key::Z);
    outlast_the_search(&mut window);
    assert!(window.shows("Your move: place") && !window.shows("black piece"));
    window.play("f4");
    window.until_saved(|game| written(game).starts_with("f4 "));
}

#[test]
fn a_new_game_while_it_thinks_gets_no_stale_move() {
    let mut window = thinking();
    window.shortcut(Key::N);
    window.click("Start");
    outlast_the_search(&mut window);
    assert!(
        window.shows("Your move: place")
            && !window.shows("white piece")
            && !window.shows("black piece")
    );
}

#[test]
fn a_game_loaded_while_it_thinks_gets_no_stale_move() {
    let mut window = thinking();
    window.open(&game(MOLLE, "startpos", "a1"));
    outlast_the_search(&mut window);
    assert!(window.shows("Black is placing") && !window.shows("black piece"));
}

#[test]
fn a_game_quit_on_the_computers_turn_goes_on() {
    let mut window = thinking().restart();
    window.click("Continue");
    let game = window.until_saved(|game| game.moves().count() == 2);
    assert_eq!(game.player(Side::Second).level, Some(Level::MIN));
}

#[test]
fn the_level_is_changed_during_a_game_and_saved() {
    let mut window = Window::with("opponent: Some(2)");
    window.clicks(&[
        "Play Obridjie",
        "Game",
        "Players and level…",
        "Who plays North",
        "Computer: Level 8",
    ]);
    window.see("With perfect play North wins");
    window.click("Apply");
    window.until_saved(|game| game.player(Side::Second).level == Some(Level::MAX));
}

#[test]
fn the_computer_accepts_an_end_only_where_that_costs_it_nothing() {
    let mut window = Window::new();
    window.open(&against(game(OBRIDJIE, "startpos", ""), 3));
    window.click("Offer to end");
    window.see("The computer declines");
    let mut window = Window::new();
    window.open(&against(game(OBRIDJIE, "1-2-0-1-3-3-3-0-1-1-0-1-12-20-S", ""), 3));
    window.click("Offer to end");
    window.see("counted as they stand: Computer wins, 20 to 12.");
    window.click("Make the offer");
    window.see("The players stopped here");
    window.see("Computer wins, 20 to 12");
}

#[test]
fn two_computers_play_to_the_end() {
    let mut both = against(game(OBRIDJIE, "startpos", ""), 2);
    both.set_player(Side::First, Player::computer(Level::MIN));
    let mut window = Window::new();
    window.open(&both);
    window.click("Go on");
    window.see("Rematch");
    window.until_saved(|game| game.outcome().is_some());
}

#[test]
fn a_hint_names_a_best_move() {
    let mut window = Window::new();
    window.open(&game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", ""));
    window.click("Hint");
    window.see("Hint: D");
    window.click("Show me");
    window.see("After pit D, South can force a win by 12.");
    window.click("Back");
    assert!(window.shows("Hint: D") && window.saved().is_empty());
}
