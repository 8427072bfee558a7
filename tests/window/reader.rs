//! What a screen reader is given. `.ci/screen-reader` checks that Orca speaks it.

use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, name};

/// Each new text of something that is watched, frame by frame until the window shows `end`.
fn changes(window: &mut Window, watched: fn(&Window) -> String, end: &str) -> Vec<String> {
    let texts = std::cell::RefCell::new(vec![watched(window)]);
    let note = |window: &Window| texts.borrow_mut().push(watched(window));
    window.until(end, |window| {
        note(window);
        window.shows(end)
    });
    for _ in 0..5 {
        window.harness.step();
        note(window);
    }
    let mut texts = texts.into_inner();
    texts.dedup();
    texts.split_off(1)
}

#[test]
fn a_move_and_an_instant_reply_are_each_announced_once_and_nothing_is_empty() {
    let mut window = Window::with("opponent: Some(1)");
    window.click("Play Mølle");
    window.harness.event(Event::Text("d6".to_owned()));
    let said = changes(&mut window, Window::spoken, "Computer places on");
    assert!(said.iter().all(|text| !text.is_empty()), "{said:?}");
    let game = window.until_saved(|game| game.turns() == 2);
    let reply = format!("Computer places on {}.", game.moves().last().unwrap());
    let moves: Vec<&str> = said
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| line.contains(" on ") && line.ends_with('.'))
        .collect();
    assert_eq!(moves, ["You place on d6.", &reply]);
    assert!(said.last().unwrap().ends_with("Your move: place a piece on a free point"));
}

#[test]
fn the_focused_pit_keeps_one_name_while_seeds_fall_and_an_arrow_tells_its_content() {
    let mut window = Window::with("speed: Fast");
    window.click("Play Obridjie");
    window.key(Key::ArrowLeft);
    assert_eq!(window.focused(), "Pit A, 4 seeds");
    window.harness.key_press(Key::Enter);
    assert_eq!(changes(&mut window, Window::focused, "North to move"), ["Pit A"]);
    window.harness.run_steps(10);
    window.harness.event(Event::Text("a".to_owned()));
    assert_eq!(changes(&mut window, Window::focused, "South to move"), [""; 0]);
    window.key(Key::ArrowRight);
    assert!(window.focused().starts_with("Pit B, "));
}

#[test]
fn only_what_is_new_in_the_status_is_announced() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.key(Key::ArrowLeft);
    assert!(window.spoken().starts_with("A ends in pit"), "{}", window.spoken());
}

#[test]
fn a_key_repeats_the_last_move_as_often_as_it_is_pressed() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.shortcut(Key::J);
    assert_eq!(window.announcements()[1], "No move has led to this position.");
    window.play("d6");
    let [first, second] = [(); 2].map(|()| {
        window.shortcut(Key::J);
        window.announcements().remove(1)
    });
    assert_eq!([first.trim(), second.trim()], ["White places on d6."; 2]);
    assert_ne!(first, second, "a text that stays the same is not spoken");
}

#[test]
fn a_key_reads_either_board() {
    let mut window = Window::new();
    for (game, expected) in [
        (
            game(OBRIDJIE, "0-1-0-2-0-1-3-0-0-0-0-1-24-16-S", ""),
            "South: A 0, B 1, C 0, D 2, E 0, F 1. Store: 24.\n\
             North: a 3, b 0, c 0, d 0, e 0, f 1. Store: 16.",
        ),
        (
            game(MOLLE, "startpos", "d6"),
            "White: d6. 8 in hand.\nBlack: no piece on the board. 9 in hand.",
        ),
        (
            game(MOLLE, "WWW/W.W/.../B...B./.B./B../..B w 0 0 0", ""),
            "White: a7, b6, d7, f6, g7.\nBlack: a4, b2, d3, f4, g1.",
        ),
    ] {
        window.open(&game);
        window.shortcut(Key::B);
        assert_eq!(window.announcements()[1], expected);
        window.click("Start screen");
    }
}

#[test]
fn a_step_in_a_replay_says_the_move_in_either_direction() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "startpos", "d6 f4 b4"));
    window.clicks(&["Game", "Replay"]);
    window.key(Key::Home);
    for (key, said) in [
        (Key::ArrowRight, "White places on d6."),
        (Key::ArrowRight, "Black places on f4."),
        (Key::ArrowLeft, "White places on d6."),
    ] {
        window.key(key);
        assert!(window.spoken().starts_with(said), "{}", window.spoken());
    }
}

#[test]
fn the_window_a_dialog_a_list_and_a_choice_say_what_they_are() {
    let mut window = Window::new();
    window.click("Play Mølle");
    assert_eq!(name(&window.harness.root().accesskit_node()), "Mølle – Sowmill");
    let list = window.harness.get_by_role(Role::ComboBox).accesskit_node();
    assert_eq!(name(&list), "Animation, Instant");
    window.key(Key::ArrowDown);
    window.shortcut(Key::Comma);
    assert_eq!(window.focused(), "Settings");
    window.harness.get_by_role_and_label(Role::RadioGroup, "Theme").get_by_label("Dark");
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Slow");
}
