//! What the window says of a record that it reads or writes.

use crate::driver::{Window, written};

#[test]
fn what_was_kept_as_a_comment_is_named_by_its_line() {
    let mut window = Window::new();
    window.paste("1. c5 g4\n2. c4 e3\n3. c3\n\nSaved too soon");
    window.see("Line 3: The last move lacks its capture");
    assert!(window.shows("Line 5: This is kept as a comment") && window.shows("Tournament rules"));
    window.click("Add to the saved games");
    window.until_saved(|game| written(game) == "c5 g4 c4 e3");
}

#[test]
fn a_pasted_engine_line_is_a_game_and_not_only_its_position() {
    let mut window = Window::new();
    window.paste("position fen *******O/********/**@***** w p p 1 8 1 8 0 0 2 moves a1 e3");
    window.click("Add to the saved games");
    window.until_saved(|game| written(game) == "a1 e3");
}

#[test]
fn a_wrong_field_is_named_with_what_it_may_hold() {
    let mut window = Window::new();
    window.paste("(version: 1, game: \"mill\", moves: [],\nfirst: (level: 9))");
    window.see("Line 2: The field “level” cannot be “9”. It must be a whole number from 1 to 8.");
}

#[test]
fn an_export_that_sanmill_cannot_take_says_so() {
    let mut window = Window::new();
    window.paste("[FEN \"BBW/.W./.../BW..../.../.../BW. b 0 0 0\"]\n1... pass 2. g7-g4");

    let warning = "Sanmill’s standard rules do not allow turn 1, “pass”";
    window.clicks(&["File", "Export as PGN…"]);
    window.name_file("blocked.pgn");
    window.see(warning);
    window.clicks(&["Edit", "Copy the game as PGN"]);
    assert!(window.shows("Copied") && window.shows(warning));
}
