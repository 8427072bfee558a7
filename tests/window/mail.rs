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
    window.clicks(&["Open as another game", "Add to the saved games"]);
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
        window.click("Add to the saved games");
        window.until("the game before", |window| window.saved().len() == before);
        window.paste(text);
    }
    window.click("Add to the saved games");
    window.until("four games", |window| window.saved().len() == 4);
}

#[test]
fn a_move_that_is_pasted_into_a_replay_goes_on_from_the_end() {
    let mut window = Window::new();
    window.paste("1. a7 b6 2. g7 *");
    window.clicks(&["Game", "Replay", "First position"]);
    window.paste("2... d7");
    window.until_saved(|game| written(game) == "a7 b6 g7 d7");
}

#[test]
fn a_move_that_is_pasted_twice_is_played_once() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("A");
    window.paste("1... b");
    window.paste("1... b");
    window.see("is not that of the next turn");
    assert_eq!(written(&window.saved()[0]), "A b");
}

fn quoted(mail: &str) -> String {
    mail.lines().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn two_friends_play_by_mail_with_greetings_and_quotes_and_each_has_one_game() {
    let (mut ase, mut ola) = (Window::with("names: (\"Åse\", \"Ola\")"), Window::new());
    ase.click("Play Mølle");
    ase.play("d6");
    let first = ase.copied_by("Send my move");
    assert!(first.starts_with("To answer, copy this whole message"));
    ola.paste(&format!("Hi Ola!\n\n{first}\nLove, Åse"));
    ola.play("f4");
    let second = format!(
        "Here you are.\n{}\nOn Monday, Åse wrote:\n{}",
        ola.copied_by("Send my move"),
        quoted(&first)
    );
    let mut ase = ase.restart();
    ase.paste(&second);
    ase.see("Point f4, black piece");
    ase.play("b4");
    ola.paste(&format!("{}\n{}", ase.copied_by("Send my move"), quoted(&second)));
    ola.see("Point b4, white piece");
    ola.paste(&first);
    ola.see("is the beginning of your saved game");
    ola.click("Continue that game");
    for window in [ase, ola] {
        let saved = window.saved();
        assert_eq!(saved.iter().map(written).collect::<Vec<_>>(), ["d6 f4 b4"]);
        assert_eq!(
            (saved[0].title(), saved[0].player(sowmill::Side::Second).name.as_str()),
            ("", "Ola")
        );
    }
}

#[test]
fn a_record_between_two_people_never_joins_a_game_against_the_computer() {
    let mut window = Window::new();
    let mut own = game(MOLLE, "startpos", "d2 f4");
    own.set_player(sowmill::Side::Second, sowmill::Player::computer(sowmill::Level::MIN));
    window.open(&own);
    window.click("Add to the saved games");
    window.paste("[White \"Kari\"]\n[Black \"Per\"]\n\n1. d2 f4 2. d6 0-1");
    window.see("Kari – Per");
    assert!(window.saved()[0].outcome().is_none() && window.saved().len() == 1);
}

#[test]
fn a_text_field_offers_paste_on_a_right_click() {
    let mut window = Window::new();
    window.shortcut(egui::Key::N);
    window.control("Name for South").unwrap().click_secondary();
    window.click("Paste");
    window.paste("Åse");
    assert_eq!(window.control("Name for South").unwrap().value().unwrap(), "Åse");
}

#[test]
fn a_move_above_the_quoted_game_is_played_or_refused_and_never_dropped() {
    let mut window = Window::with("names: (\"Åse\", \"Ola\")");
    window.click("Play Mølle");
    window.play("d2 f4 a1");
    window.click("Undo");
    window.play("d6");
    let sent = window.copied_by("Send my move");
    assert!(!sent.contains("a1"), "the variations stay at home");
    window.paste(&format!("Hi\n2... d2\n{}", quoted(&sent)));
    window.see("That point is taken.");
    window.click("Close");
    window.paste(&format!("Hi Åse,\nb4\nOla\n\n{}", quoted(&sent)));
    window.see("Point b4, black piece");
    window.play("g7");
    let sent = window.copied_by("Send my move");
    window.paste(&format!("3... g1\n\n-----Original Message-----\n{sent}"));
    let saved = window.until_saved(|game| written(game) == "d2 f4 d6 b4 g7 g1");
    assert!(!saved.to_pgn().contains('{') && window.saved().len() == 1);
}

#[test]
fn a_mailed_move_is_not_played_in_a_game_against_the_computer() {
    let mut window = Window::with("opponent: Some(1)");
    window.click("Play Mølle");
    window.paste("Hi Åse,\n4. d2\nOla");
    window.see("Open the game that it belongs to");
}

#[test]
fn opening_a_record_makes_no_move_even_if_there_is_only_one() {
    let mut window = Window::new();
    window.open(&game(crate::driver::OBRIDJIE, "0-1-0-3-0-3-1-0-0-0-0-0-20-20-N", ""));
    window.hide_for_seconds(3);
    assert!(window.saved().is_empty());
}
