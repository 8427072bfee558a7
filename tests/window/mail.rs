//! Playing by mail: pasting the next move, or the game so far.

use crate::driver::{MOLLE, Window, game, written};

fn begun() -> Window {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4");
    window.until_saved(|game| written(game) == "d6 f4");
    window
}

#[test]
fn a_pasted_move_is_made_and_an_illegal_one_is_refused() {
    let mut window = begun();
    window.paste("b4\n");
    window.paste("2... d2");
    window.paste("d6");
    window.see("That point is taken");
    window.until_saved(|game| written(game) == "d6 f4 b4 d2");
    assert_eq!(window.saved().len(), 1);
}

#[test]
fn a_longer_version_continues_the_open_game() {
    let mut window = begun();
    window.paste("1. d6 f4 2. b4 {Your move!}");
    window.click("Continue that game");
    window.see("Black is placing");
    window.play("d2");
    let saved = window.until_saved(|game| written(game) == "d6 f4 b4 d2");
    assert!(saved.to_pgn().contains("Your move!") && window.saved().len() == 1);
}

#[test]
fn it_can_be_added_as_a_game_of_its_own() {
    let mut window = begun().restart();
    window.paste("1. d6 f4 2. b4");
    window.click("Add as a new game");
    window.until("both games", |window| window.saved().len() == 2);
}

#[test]
fn joining_two_versions_keeps_the_notes_and_the_ending_of_both() {
    let mut saved: sowmill::Match = "1. d6 {mine} f4 (1... b4) *".parse().unwrap();
    saved.catch_up(&"1. d6 {yours} f4! 2. b4 (2. a1) 1-0".parse().unwrap());
    let both: sowmill::Match = "1. d6 f4! (1... b4) 2. b4 (2. a1) 1-0".parse().unwrap();
    assert!(saved.includes(&both));
    assert_eq!(saved.tree()[saved.played()[1]].note.comment, "mine\nyours");
}

#[test]
fn other_players_moves_or_rules_are_another_game() {
    let mut window = Window::new();
    let mut saved = game(MOLLE, "startpos", "d6 f4 b4");
    saved.set_player(sowmill::Side::First, sowmill::Player::person("Åse"));
    window.paste(&saved.to_pgn());
    let texts = [
        "[White \"Ola\"]\n1. d6 f4 2. b4 d2",
        "1. b4 f4 2. d6 d2",
        "[Preset \"federation\"] 1. d6 f4 2. b4 a1",
    ];
    for (before, text) in (1..).zip(texts) {
        window.until("the game before", |window| window.saved().len() == before);
        window.paste(text);
    }
    window.until("four games", |window| window.saved().len() == 4);
}

#[test]
fn a_move_that_is_pasted_into_a_replay_goes_on_from_the_end() {
    let mut window = Window::new();
    window.paste("1. a7 b6 2. g7 *");
    window.paste("2... d7");
    window.until_saved(|game| written(game) == "a7 b6 g7 d7");
}
