//! Playing with a clock.

use egui::Key;

use crate::driver::Window;

fn begin(clock: &str) -> Window {
    let mut window = Window::with(&format!("clock: Some(\"{clock}\")"));
    window.click("Play Mølle");
    window.play("d6 f4");
    window
}

#[test]
fn a_game_has_no_clock_unless_one_is_chosen_and_the_choice_is_remembered() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    assert!(!window.shows("Clock, "));
    window.shortcut(Key::N);
    window.clicks(&["Clock", "3 minutes each, plus 2 seconds a move"]);
    window.click("Start");
    window.see("Clock, South: 3:00");

    let mut window = window.restart();
    window.see("Player 1 – Player 2  ·  3 minutes each, plus 2 seconds a move");
    window.click("Play Mølle");
    window.see("Clock, Black: 3:00");
}

#[test]
fn any_other_clock_can_be_typed() {
    let mut window = Window::new();
    window.shortcut(Key::N);
    window.clicks(&["Clock", "Other clock"]);
    window.fill("Minutes each", "1,5");
    window.fill("Seconds added for each move", "7");
    window.key(Key::Tab);
    window.click("Start");
    window.play("A");
    window.see("Clock, South: 1:37");
}

#[test]
fn a_short_time_is_said_and_running_out_loses_even_while_minimised() {
    let mut window = begin("400");
    window.hide_for_seconds(355);
    window.settle();
    assert!(window.shows("time is short") && window.spoken().contains("Time is short."));
    window.hide_for_seconds(50);
    window.see("White ran out of time.");
    window.until_saved(|game| game.to_pgn().contains("time forfeit"));
    window.click("Rematch");
    window.see("Clock, White: 6:40");
}

#[test]
fn the_clocks_can_be_stopped_and_wait_after_a_restart() {
    let mut window = begin("400");
    window.click("Stop the clocks");
    window.hide_for_seconds(500);
    window.click("Start the clocks");
    window.hide_for_seconds(100);
    let mut window = window.restart();
    window.click("Continue");
    window.see("Clock, White: 4:");
    window.hide_for_seconds(500);
    window.play("b4");
    window.see("Black is placing");
}

#[test]
fn the_replay_shows_the_clocks_and_what_each_move_took() {
    let mut window = Window::new();
    window.paste("[TimeControl \"180+2\"]\n\n1. d6 {[%clk 0:02:58]} f4 {[%clk 0:01:40]} *");
    window.clicks(&["Resign", "Yes, resign", "Replay"]);
    window.see("Clock, White: 3:00");
    window.key(Key::ArrowRight);
    assert!(window.shows("Clock, White: 2:58") && window.shows("The move took 4.0 s"));
    window.key(Key::ArrowRight);
    assert!(window.shows("Clock, Black: 1:40") && window.shows("The move took 1:22"));
}

#[test]
fn help_on_the_clock_must_be_allowed_at_the_start() {
    let mut window = begin("400");
    assert!(window.control("Hint").is_none() && window.control("Undo").is_none());
    window.shortcut(Key::N);
    window.clicks(&["Allow hints, analysis and undo", "Start"]);
    window.play("d6");
    assert!(window.control("Hint").is_some() && window.control("Undo").is_some());
}
