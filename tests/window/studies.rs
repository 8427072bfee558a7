//! The analysis board, and the temporary variations of "Show me".

use egui::Key;
use sowmill::game::{Kind, NodeId};

use crate::driver::{OBRIDJIE, Window, game, written};
use crate::replay::replaying;
use crate::teaching::right_drag;

#[test]
fn a_study_keeps_its_name_its_lines_and_its_arrows_and_reopens_at_its_end() {
    let mut window = Window::new();
    window.click("Analysis board for Mølle");
    window.play("d6 f4");
    right_drag(&mut window, "Point a1", "Point g7");
    window.key(Key::ArrowLeft);
    assert!(window.shows("Point f4, empty") && !window.shows("arrow to"));
    window.play("d2");
    window.fill("Name of the study", "Crosses");

    let mut window = window.restart();
    let study = &window.saved()[0];
    assert_eq!((study.kind(), written(study).as_str()), (Kind::Study, "d6 f4"));
    assert!(study.to_pgn().contains("1. d6 f4 {[%cal Ba1g7]} (1... d2)"), "{}", study.to_pgn());
    assert!(window.control("Continue").is_none());
    window.clicks(&["Saved games", "Crosses"]);
    window.see("Point a1, empty, arrow to Point g7");
}

#[test]
fn a_record_s_arrows_are_drawn_and_are_not_shown_as_text() {
    let mut window = Window::new();
    window.paste("1. d6 {[%csl Gd6] [%cal Rf4f2] Central} 1-0");
    window.key(Key::End);
    assert!(window.shows("Point d6, white piece, ringed") && window.shows("arrow to Point f2"));
    assert_eq!(window.control("Comment on this move").unwrap().value().unwrap(), "Central");
}

#[test]
fn show_me_is_a_variation_that_is_saved_only_if_it_is_kept() {
    let mut window = replaying(game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", "F"));
    window.clicks(&["Analysis", "Show me the best move"]);
    window.see("Variation, move 1, South: D");
    window.key(Key::Escape);
    assert!(!window.shows("Variation, ") && window.saved().is_empty());
    window.clicks(&["Show me the best move", "Keep this line"]);
    let saved = window.until_saved(|game| game.tree()[NodeId::ROOT].children.len() == 2);
    assert_eq!(written(&saved), "F");
}

#[test]
fn escape_leads_from_any_look_at_a_game_under_way_back_to_it() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("A");
    for way in [["Game", "Analysis"], ["Hint", "Show me"]] {
        window.clicks(&way);
        assert!(window.control("Back to the game").is_some());
        window.key(Key::Escape);
        window.see("North to move: choose a pit");
    }
    assert_eq!(window.saved()[0].tree().descendants(NodeId::ROOT).count(), 2);
}

#[test]
fn a_capture_names_its_pit_and_its_cause_and_each_lap_says_what_it_took() {
    let mut window = replaying(game(OBRIDJIE, "0-0-0-0-0-3-3-1-1-0-0-0-20-20-S", "F"));
    assert!(window.shows("Move 1, South: F, North takes 4"));
    window.clicks(&["Size of a step", "Lap", "Step forward"]);
    window.see("Lap 1 of 2");
    window.see("The four in pit a is in North’s row, so it goes to North.");
}
