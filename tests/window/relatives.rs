//! Lasker Morris and Twelve Men's Morris.

use sowmill::Preset;

use crate::driver::{Window, game, written};

#[test]
fn lasker_morris_is_chosen_and_lets_a_player_place_or_slide() {
    let mut window = Window::new();
    window.clicks(&["Names, side and rules…", "Mølle", "Lasker Morris", "Start"]);
    window.play("d6");
    assert_eq!(window.until_saved(|_| true).variant(), Preset::Lasker.variant());

    let mut window = Window::new();
    window.open(&game(Preset::Lasker.variant(), ".../.W./.../....../.../.B./... w 9 9 0", ""));
    window.see("White may place on a free point, or choose a piece to slide");
    window.play("d6-d7 f4");
    window.until_saved(|game| written(game) == "d6-d7 f4");
    window.click("Rules in use: Lasker Morris");
    assert!(window.shows("ten pieces each") && window.shows("Placing or sliding"));
}

#[test]
fn a_diagonal_mill_takes_a_piece_and_the_rules_page_tells_of_diagonals() {
    let mut window = Window::new();
    window.open(&game(Preset::Twelve.variant(), "WB./WB./.../....../.../.../... w 10 10 0", ""));
    window.play("c5xd7");
    window.until_saved(|game| written(game) == "c5xd7");
    window.click("Rules in use: Twelve Men’s Morris");
    for rule in ["twelve pieces each", "Diagonals", "A full board"] {
        assert!(window.shows(rule), "{rule}");
    }
}

#[test]
fn a_full_board_is_a_draw_and_the_window_says_why() {
    let mut window = Window::new();
    window.open(&game(Preset::Twelve.variant(), "BBW/.WW/WWB/BBWBBW/BWW/WBB/WWB b 0 1 0", ""));
    window.play("b6");
    window.see("The board is full");
}
