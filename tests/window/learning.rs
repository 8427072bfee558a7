//! Review, lessons and puzzles.

use egui::Role;
use egui_kittest::kittest::Queryable;
use sowmill::engine::puzzles;
use sowmill::rules::Game;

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
fn a_review_finds_the_turning_point_and_brings_the_mistake_back() {
    let mut window = replaying(game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", "F"));
    window.click("Review");
    window.see("accuracy");
    assert!(window.shows("After F, North can force a win by 12; D won by 12."));
    for text in ["Turn 1: F, blunder", "South: 0% accuracy", "All verdicts are exact."] {
        assert!(window.shows(text), "{text}");
    }
    click_end_of_graph(&mut window);
    window.see("F: blunder");

    window.click("Learn from your mistakes");
    window.see("Find a better move for South");
    assert!(!window.shows("D won"));
    window.play("F");
    window.see("After F, North can force a win by 12. Best play: ");
    window.click("Try again");
    window.play("D");
    window.see("That’s it!");
    window.click("Finish");
    window.see("Turning point");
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
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4 b6 b4 f6xb4 a1 d2 d1"));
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
fn a_puzzle_whose_answer_was_shown_is_not_solved() {
    let mut window = Window::new();
    window.clicks(&["Obridjie puzzles", "Show the answer"]);
    window.make(puzzles::all(Game::Obridjie)[0].solution);
    window.see("That’s it!");
    assert!(window.texts().iter().any(|text| text.starts_with("0 of ")));
}

#[test]
fn a_wrong_try_at_a_puzzle_is_refuted_and_a_solved_one_remembered() {
    for (game, button) in [(Game::Obridjie, "Obridjie puzzles"), (Game::Mill, "Mølle puzzles")] {
        let puzzle = &puzzles::all(game)[0];
        let wrong =
            puzzle.position.legal_moves().into_iter().find(|&mv| mv != puzzle.solution).unwrap();
        let mut window = Window::new();
        window.click(button);
        window.make(wrong);

        window.see(&format!("After {wrong}, "));
        assert!(window.shows(&format!("{wrong} is not the move")) || window.shows("too slowly"));
        window.click("Try again");
        window.make(puzzle.solution);
        window.see("That’s it!");
        let mut window = window.restart();
        window.click(button);
        window.see(&format!("1 of {} solved", puzzles::all(game).len()));
        assert!(!window.shows("You have solved this puzzle"));
    }
}
