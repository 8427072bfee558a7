//! Review and lessons.

use egui::Role;
use egui_kittest::kittest::Queryable;

use crate::driver::{MOLLE, OBRIDJIE, Window, game};
use crate::replay::replaying;

fn click_end_of_graph(window: &mut Window) {
    let graph =
        window.harness.get_by_role_and_label(Role::Image, "Graph of who stood better").rect();
    let end = graph.right_center() - egui::vec2(2.0, 0.0);
    window.harness.hover_at(end);
    window.harness.drag_at(end);
    window.harness.drop_at(end);
}

#[test]
fn a_review_finds_the_turning_point() {
    let mut window = replaying(game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", "F"));
    window.click("Review");
    window.see("All verdicts are exact.");
    assert!(window.shows("After pit F, North can force a win by 12; pit D would have won by 12."));
    for text in ["Move 1, South: F, blunder", "South: 0% accuracy", "All verdicts are exact."] {
        assert!(window.shows(text), "{text}");
    }
    click_end_of_graph(&mut window);
    window.see("F: blunder");
}

#[test]
fn the_graph_spans_the_game_under_review_and_not_an_earlier_one() {
    let mut window = replaying(game(OBRIDJIE, "startpos", "C"));
    window.click("Review");
    window.see("accuracy");
    window.clicks(&["Start screen", "Sample match of Obridjie", "Review"]);
    window.see("Turning point");
    click_end_of_graph(&mut window);
    window.see("has no seed left to sow");
}

#[test]
fn a_review_of_molle_says_that_it_estimates_and_can_be_cancelled() {
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4 b6 b4 f6xb4 a1 d2 d1 g7 c5"));
    let engine = window.occupy_engine();
    window.clicks(&["Review", "Cancel"]);
    drop(engine);
    assert!(!window.shows("Graph of who"));
    window.click("Review");
    window.see("Some verdicts are estimates.");
}

fn take_lesson(name: &str, steps: &[&[&str]]) {
    let mut window = Window::new();
    window.see("New here?");
    window.click(&format!("Learn {name}"));
    for (place, moves) in steps.iter().enumerate() {
        for mv in *moves {
            window.until("the learner's turn", |window| !window.spoken().contains("Black is"));
            window.play(mv);
        }
        window.see("Well done!");
        if place + 1 < steps.len() {
            window.key(egui::Key::Enter)
        } else {
            window.click("Play your first game")
        }
    }
    window.see("Resign");
    assert!(!window.restart().shows("New here?"));
}

#[test]
fn the_obridjie_lesson_leads_to_a_first_game() {
    take_lesson("Obridjie", &[&["B"], &["A"], &["E"], &["F"], &["B"], &["D"]]);
}

#[test]
fn the_molle_lesson_leads_to_a_first_game() {
    let steps: [&[&str]; 7] = [
        &["d6", "b6"],
        &["f6xf4"],
        &["d6-d5"],
        &["d7-d6xa1", "d6-d7xb2"],
        &["c3-g7xe5"],
        &["d2-d1"],
        &["d6-d7xd1"],
    ];
    take_lesson("Mølle", &steps);
}

#[test]
fn a_lesson_turns_down_another_move() {
    let mut window = Window::new();
    window.click("Learn Obridjie");
    window.play("C");
    window.see("try the marked move");
    assert_eq!(window.seeds("Pit C"), 1);
}

#[test]
fn the_better_move_and_the_refutation_are_watched_and_the_review_is_still_there() {
    let mut window = replaying(game(OBRIDJIE, "0-1-0-0-1-1-3-0-0-0-1-1-20-20-S", "B"));
    window.clicks(&["Review", "Show me"]);
    window.see("South takes 4 seeds, and North none. After pit F, South can force a win by 4.");
    assert_eq!(window.seeds("South’s store"), 24);
    window.key(egui::Key::Escape);
    window.click("Why not?");
    window.see("What is wrong with pit B");
    window.click("Back");
    assert!(window.shows("accuracy") && window.saved().is_empty());
}

#[test]
fn a_review_is_kept_once_and_goes_into_pgn_beside_what_others_wrote() {
    let mut noted = game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", "F");
    noted.note_mut(noted.head()).comment = "Tempting".into();
    let mut window = replaying(noted);
    window.click("Review");
    window.see("accuracy");
    window.clicks(&[
        "More",
        "Keep the review with the game",
        "More",
        "Keep the review with the game",
    ]);
    let pgn = window.restart().saved()[0].to_pgn().replace('\n', " ");
    assert!(pgn.contains("Tempting") && pgn.contains("(1. D)"), "{pgn}");
    assert!(pgn.contains("F $4") || pgn.contains("F??"), "{pgn}");
    assert_eq!(pgn.matches("would have won").count(), 1);
}
