//! The progress file.

use std::fs;

use sowmill::engine::puzzles;
use sowmill::rules::Game;
use sowmill::training::TrainerEvent;
use sowmill::training::progress::ProgressChange;
use sowmill::training::progress_file::{Unreadable, from_bytes, to_text};

use crate::support::*;

const FROZEN: &str = include_str!("frozen/practice-v1.ron");

fn tried(index: usize, solved: bool) -> ProgressChange {
    ProgressChange::Tried { puzzle: &puzzles::all(Game::Obridjie)[index], solved, today: TODAY }
}

#[test]
fn the_first_version_is_read_and_written_unchanged() {
    let progress = from_bytes(FROZEN.as_bytes()).unwrap();
    assert_eq!((progress.rating(Game::Mill).points, progress.rating(Game::Mill).puzzles), (731, 9));
    assert_eq!(progress.due(Game::Obridjie, TODAY)[0].position.to_string(), ONE_WIN);
    assert_eq!((progress.due(Game::Mill, TODAY).len(), progress.exercises.len()), (0, 2));
    assert_eq!(progress.question().unwrap().names.0, ["Åse", "Bo"]);
    assert_eq!(to_text(&progress).unwrap(), FROZEN);
}

#[test]
fn a_file_that_is_cut_or_has_an_illegal_move_is_damaged() {
    for end in 0..FROZEN.trim_end().len() {
        assert_eq!(from_bytes(&FROZEN.as_bytes()[..end]), Err(Unreadable::Damaged));
    }
    for (old, new) in
        [("right: \"F\"", "right: \"A\""), ("right: \"F\"", "right: \"\""), ("\"win\"", "\"loss\"")]
    {
        assert_eq!(from_bytes(FROZEN.replace(old, new).as_bytes()), Err(Unreadable::Damaged));
    }
}

#[test]
fn nothing_is_written_until_there_is_progress() {
    let (home, folders) = home();
    assert!(trainer(&folders).is_loaded());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn two_windows_lose_nothing_of_each_others() {
    let (_home, folders) = home();
    let mut windows = [trainer(&folders), trainer(&folders)];
    for index in 0..20 {
        windows[index % 2].apply(tried(index, index % 4 != 0));
    }
    for window in &mut windows {
        window.flush().unwrap();
    }
    windows[0].refresh();
    settle(&mut windows[0]);
    let progress = windows[0].progress();
    assert_eq!((progress.solved.len(), progress.exercises.len()), (15, 5));
    assert_eq!(progress.rating(Game::Obridjie).puzzles, 20);
    assert_eq!(trainer(&folders).progress(), progress);
}

#[test]
fn a_damaged_file_is_set_aside_and_what_the_window_knows_takes_its_place() {
    let (home, folders) = home();
    let mut window = trainer(&folders);
    window.apply(tried(0, true));
    settle(&mut window);
    fs::write(folders.practice(), "(version: 1, rat").unwrap();
    window.apply(tried(1, true));
    let aside = home.path().join("practice-damaged-1.ron");
    assert_eq!(settle(&mut window), [TrainerEvent::SetAside(aside.clone())]);
    assert_eq!(fs::read_to_string(aside).unwrap(), "(version: 1, rat");
    assert_eq!(trainer(&folders).progress().solved.len(), 2);
}

#[test]
fn a_newer_file_is_left_alone_and_changes_wait_until_they_can_be_stored() {
    let (_home, folders) = home();
    let newer = "(version: 2, more: [Unknown(1)])";
    fs::write(folders.practice(), newer).unwrap();
    let mut window = trainer(&folders);
    window.apply(tried(0, true));
    assert!(window.flush().is_err() && window.error().is_some());
    assert_eq!(window.progress().solved.len(), 1);
    assert_eq!(fs::read_to_string(folders.practice()).unwrap(), newer);

    fs::write(folders.practice(), FROZEN).unwrap();
    window.flush().unwrap();
    let stored = trainer(&folders);
    assert!(stored.progress().solved.contains(&puzzles::all(Game::Obridjie)[0].id));
    assert_eq!(stored.progress().exercises.len(), 2);
}
