//! Save, and the ways in which a move could be lost.

use std::fs;

use egui::{Key, Modifiers};
use sowmill::{Level, Player, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

fn moves_in(window: &Window, name: &str) -> String {
    written(&sowmill::load(window.path(name)).unwrap())
}

fn block_the_library(window: &Window) {
    fs::write(window.path("games"), "a file where the folder should be").unwrap();
}

fn saved_as_evening() -> Window {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4");
    window.shortcut(Key::S);
    window.name_file("evening");
    window.see("Saved as");
    window
}

#[test]
fn save_asks_for_a_name_once_and_the_title_marks_a_file_that_is_behind() {
    let mut window = saved_as_evening();
    assert_eq!(window.title(), "evening.ron – Mølle – Sowmill");
    window.play("a1");
    assert_eq!(window.title(), "*evening.ron – Mølle – Sowmill");
    assert!(!window.quits());
    window.see("evening.ron lacks your latest changes.");
    window.click("Don’t save");

    let mut window = window.restart();
    window.click("Continue");
    window.see("Point a1, white piece");
    assert_eq!(window.title(), "*evening.ron – Mølle – Sowmill");
    window.shortcut(Key::S);
    window.see("Saved as");
    assert_eq!(moves_in(&window, "evening.ron"), "d6 f4 a1");
    assert_eq!(window.title(), "evening.ron – Mølle – Sowmill");

    window.drop_file(&window.path("evening.ron"));
    window.play("a4");
    assert_eq!(window.restart().saved().iter().map(written).collect::<Vec<_>>(), ["d6 f4 a1 a4"]);
}

#[test]
fn save_as_starts_from_the_games_file() {
    let mut window = saved_as_evening();
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.see("Save the game as");
    assert_eq!(window.control("File name or path").unwrap().value().unwrap(), "evening.ron");
    assert!(window.shows(dunce::canonicalize(window.path("")).unwrap().to_str().unwrap()));
}

#[test]
fn a_file_and_a_game_that_have_both_changed_are_asked_about() {
    let mut window = saved_as_evening();
    window.play("a1");
    sowmill::save(&game(MOLLE, "startpos", "d6 f4 g7 g4"), window.path("evening.ron")).unwrap();
    window.shortcut(Key::S);
    window.see("Another program has changed evening.ron.");
    window.click("Cancel");
    window.drop_file(&window.path("evening.ron"));
    window.see("The file (4 turns) and its copy among your saved games (3 turns)");
    window.click("The file");
    window.see("Point g4, black piece");
    assert_eq!(window.restart().saved().len(), 2);
}

#[test]
fn save_as_writes_the_game_as_it_is_when_the_name_comes() {
    let mut both = game(OBRIDJIE, "startpos", "");
    Side::BOTH.into_iter().for_each(|side| both.set_player(side, Player::computer(Level::MIN)));
    let mut window = Window::with("speed: Fast");
    block_the_library(&window);
    window.open(&both);
    window.click("Go on");
    window.see("The game is not being saved.");
    window.click("Save as…");
    assert!(!window.shows("Rematch"));
    window.see("Rematch");
    window.name_file("rescued.ron");
    window.see("Saved as");
    assert!(sowmill::load(window.path("rescued.ron")).unwrap().outcome().is_some());
    assert!(window.quits());
}

#[test]
fn an_edit_to_the_open_game_gets_a_notice_and_no_question() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6");
    let mut files = fs::read_dir(window.path("games")).unwrap().map(|entry| entry.unwrap().path());
    let path = files.find(|path| path.extension().is_some_and(|ending| ending == "ron")).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replacen("version", "title: \"Sunday\", version", 1)).unwrap();
    window.play("f4");
    window.see("Both versions are among your saved games.");
    assert!(window.control("Cancel").is_none() && window.control("Close").is_none());
    let mut kept: Vec<_> =
        window.saved().iter().map(|game| (written(game), game.title().to_owned())).collect();
    kept.sort();
    assert_eq!(kept, [("d6".into(), "Sunday".into()), ("d6 f4".into(), String::new())]);
}

#[test]
#[cfg_attr(
    windows,
    ignore = "it deletes the lock file of an open game, which Windows does not allow"
)]
fn leaving_waits_to_hear_that_the_game_is_safe() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6");
    fs::remove_dir_all(window.path("games")).unwrap();
    block_the_library(&window);
    window.click("Start screen");
    window.see("the latest moves will be lost");
    window.key(Key::Escape);
    window.see("Point d6, white piece");
    assert!(!window.quits());
    window.see("the latest moves will be lost");
    window.click("Leave without saving");
    window.see("Play Obridjie");
}

#[test]
fn once_the_disk_works_again_the_warning_goes_and_the_player_goes_on() {
    let mut window = Window::new();
    block_the_library(&window);
    window.click("Play Mølle");
    window.play("d6");
    window.click("Start screen");
    window.see("the latest moves will be lost");
    fs::remove_file(window.path("games")).unwrap();
    window.see("Continue");
    assert!(!window.shows("not being saved") && !window.shows("will be lost"));
}

#[test]
fn after_two_windows_continue_offers_the_game_last_played() {
    let mut first = Window::new();
    first.click("Play Mølle");
    first.play("d6");
    let mut second = first.another(None);
    second.click("Play Obridjie");
    second.play("A");
    first.play("f4");
    drop(first);
    second.clicks(&["Start screen", "Continue"]);
    second.see("Point f4, black piece");
}

#[test]
fn a_bad_setting_is_named_and_the_others_stand() {
    let mut window = Window::with("theme: purple, lessons_done: [\"mill\"]");
    window.see("The setting “theme” has a value that Sowmill does not know");
    assert!(!window.shows("New here?"));
}

#[test]
fn a_huge_comment_is_shown_and_edited_a_page_at_a_time() {
    let mut long = game(MOLLE, "startpos", "d6");
    let comment = "blåbær ".repeat(200_000);
    long.note_mut(long.played()[0]).comment = comment.clone();
    long.set_player(Side::First, Player::person(&comment));
    long.resign(Side::Second).unwrap();
    let mut window = Window::new();
    window.open(&long);
    let shown = |window: &Window, name| window.control(name).unwrap().value().unwrap().len();
    assert!(shown(&window, "Comment on the game") <= 10_000);
    window.click("Next page of the text");
    window.control("Comment on the game").unwrap().focus();
    window.settle();
    window.type_text("!");
    let saved = window.until_saved(|_| true);
    let edited = &saved.tree()[saved.played()[0]].note.comment;
    assert!((10_000..=20_000).contains(&edited.find('!').unwrap()));
    assert!(edited.replace('!', "") == comment);
    window.clicks(&["Game", "Players and level…"]);
    assert!(shown(&window, "Name for White") <= 10_000);
}

#[test]
fn a_minimised_game_goes_on_and_is_saved() {
    let mut window = Window::with("opponent: Some(1), speed: Slow");
    window.click("Play Obridjie");
    window.play("A");
    window.hide_for_seconds(3);
    assert_eq!(window.saved()[0].moves().count(), 2);
}

#[test]
fn a_save_that_fails_is_told_even_if_the_player_leaves_at_once() {
    for quitting in [false, true] {
        let mut window = saved_as_evening();
        sowmill::save(&game(MOLLE, "startpos", "g7"), window.path("evening.ron")).unwrap();
        let press = |key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        window.harness.input_mut().events.push(press(Key::S));
        window.harness.input_mut().events.extend((!quitting).then(|| press(Key::L)));
        window.harness.step();
        assert!(!quitting || !window.quits());
        window.see("Another program has changed evening.ron.");
        window.click("Cancel");
        assert!(window.shows("Point d6, white piece"));
    }
}

#[test]
fn undo_in_a_comment_never_brings_back_another_games() {
    let mut window = Window::new();
    for (moves, comment) in [("d6", "One"), ("a1", "Two")] {
        let mut noted = game(MOLLE, "startpos", moves);
        noted.note_mut(noted.played()[0]).comment = comment.into();
        noted.resign(Side::First).unwrap();
        window.open(&noted);
        window.click("Comment on the game");
        window.harness.run_steps(40);
    }
    window.shortcut(Key::Z);
    assert_eq!(window.control("Comment on the game").unwrap().value().unwrap(), "Two");
}

#[test]
fn leaving_offers_to_bring_the_players_own_file_up_to_date() {
    let mut window = saved_as_evening();
    window.play("a1");
    window.clicks(&["Start screen", "Cancel"]);
    assert!(window.shows("Point a1, white piece") && moves_in(&window, "evening.ron") == "d6 f4");
    window.clicks(&["Start screen", "Save"]);
    window.see("Play Obridjie");
    assert_eq!(moves_in(&window, "evening.ron"), "d6 f4 a1");
}

#[test]
fn an_export_is_named_after_the_players() {
    let mut window = Window::with("names: (\"Åse\", \"Ola\")");
    window.clicks(&["Play Mølle", "File", "Export as PGN…"]);
    let name = window.control("File name or path").unwrap().value().unwrap();
    assert!(name.starts_with("Åse-Ola-") && name.ends_with(".pgn"), "{name}");
}
