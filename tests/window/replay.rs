//! Stepping, variations, comments, analysis and set-up.

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use sowmill::{Match, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

pub fn replaying(mut game: Match) -> Window {
    game.resign(Side::Second).unwrap();
    let mut window = Window::new();
    window.open(&game);
    window
}

#[test]
fn obridjie_steps_by_seed_both_ways_with_the_stores_right() {
    let mut window = replaying(game(OBRIDJIE, "1-0-0-0-0-3-3-1-3-0-1-0-20-16-S", "F"));
    window.clicks(&["Size of a step", "Seed"]);
    let bowls = ["Pit F", "Pit a", "Pit b", "Pit c", "South’s store", "North’s store"];
    let steps = [
        [3, 3, 1, 3, 20, 16],
        [0, 3, 1, 3, 20, 16],
        [0, 4, 1, 3, 20, 16],
        [0, 0, 1, 3, 20, 20],
        [0, 0, 2, 3, 20, 20],
        [0, 0, 2, 4, 20, 20],
        [0, 0, 2, 0, 24, 20],
    ];
    for step in &steps[1..] {
        window.key(Key::ArrowRight);
        assert_eq!(&bowls.map(|bowl| window.seeds(bowl)), step);
    }
    for step in steps[..6].iter().rev() {
        window.key(Key::ArrowLeft);
        assert_eq!(&bowls.map(|bowl| window.seeds(bowl)), step);
    }
}

#[test]
fn obridjie_steps_by_lap() {
    let mut window = replaying(game(OBRIDJIE, "2-0-2-0-1-0-0-1-0-1-1-0-20-20-S", "A"));
    window.clicks(&["Size of a step", "Lap"]);
    for (button, seeds) in [
        ("Step forward", [0, 3, 0]),
        ("Step forward", [0, 0, 1]),
        ("Step back", [0, 3, 0]),
        ("Step back", [2, 2, 0]),
    ] {
        window.click(button);
        assert_eq!(["Pit A", "Pit C", "Pit F"].map(|bowl| window.seeds(bowl)), seeds);
    }
}

#[test]
fn keys_list_slider_and_play_move_through_a_game_and_write_nothing() {
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4 b6 b4 f6xb4 a1"));
    let before = std::fs::read(window.path("outside.ron")).unwrap();
    window.key(Key::End);
    window.see("Black resigned.");
    window.key(Key::ArrowLeft);
    window.see("Move 3 of 3, White");
    window.key(Key::Home);
    assert!(!window.shows(" piece"));
    window.click("Move 1, Black: f4");
    window.see("Move 1 of 3, Black");
    window.click("Place in the game");
    window.see("Move 2 of 3, White");
    window.click("Play the replay");
    window.see("Black resigned.");
    let window = window.restart();
    assert!(window.saved().is_empty());
    assert_eq!(std::fs::read(window.path("outside.ron")).unwrap(), before);
}

#[test]
fn variations_and_comments_are_saved_in_a_copy_and_leave_the_match_alone() {
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4 b6"));
    let before = std::fs::read(window.path("outside.ron")).unwrap();
    window.click("Move 1, White: d6");
    window.play("a1 a4");
    window.click("Move 1, White: d6");
    window.play("g7");
    window.fill("Comment on this move", "A {corner}, \"weak\"");
    window.clicks(&["More", "Promote"]);
    window.clicks(&[
        "Variation, move 1, Black: a1",
        "More",
        "Delete from here",
        "Undo the deletion",
    ]);
    window.clicks(&["Variation, move 2, White: a4", "More", "Delete from here"]);

    let mut window = window.restart();
    assert_eq!(std::fs::read(window.path("outside.ron")).unwrap(), before);
    assert_eq!(window.saved().iter().map(written).collect::<Vec<_>>(), ["d6 f4 b6"]);
    window.clicks(&["Saved games", "Replay", "Variation, move 1, Black: g7"]);
    let moves: Vec<_> = window
        .texts()
        .into_iter()
        .filter(|text| text.contains("ove ") && text.contains(": "))
        .collect();
    assert_eq!(
        moves,
        [
            "Move 1, White: d6",
            "Move 1, Black: f4",
            "Variation, move 1, Black: g7",
            "Variation, move 1, Black: a1",
            "Move 2, White: b6"
        ]
    );
    assert_eq!(
        window.control("Comment on this move").unwrap().value().unwrap(),
        "A {corner}, \"weak\""
    );
}

#[test]
fn a_replay_stops_playing_while_a_comment_is_written() {
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4 b6 b4 f6xb4 a1"));
    window.clicks(&["Play the replay", "Comment on this move"]);
    window.harness.run_steps(100);
    window.type_text("a4 is weak");
    let saved = window.until_saved(|game| sowmill::formats::to_pgn(game).contains("{a4 is weak}"));
    assert_eq!(saved.tree().descendants(saved.played()[0]).count(), 7);
}

#[test]
fn playing_on_from_here_is_a_new_game() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4 b6");
    window.clicks(&["Game", "Replay", "Move 1, White: d6", "More", "Play on from here…", "Start"]);
    window.play("a1");
    let mut games: Vec<_> = window.restart().saved().iter().map(written).collect();
    games.sort();
    assert_eq!(games, ["d6 a1", "d6 f4 b6"]);
}

#[test]
fn analysis_gives_the_value_and_the_best_line() {
    let mut window = replaying(game(OBRIDJIE, "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S", "F"));
    window.click("Analysis");
    window.see("After pit D, South can force a win by 12.");
    window.clicks(&["Show me the best move"]);
    window.see("The point of pit D");
    window.click("Back");
    window.click("Step forward");
    window.see("North can force a win by 12.");
}

#[test]
fn both_samples_are_finished_matches() {
    let mut window = Window::new();
    for sample in ["Sample match of Obridjie", "Sample match of Mølle"] {
        window.click(sample);
        assert!(window.control("Comment on the game").unwrap().value().unwrap().len() > 60);
        window.click("Last position");
        window.see(" wins");
        window.click("Start screen");
    }
}

#[test]
fn a_position_is_set_up_by_hand_and_an_impossible_one_says_why() {
    let mut window = Window::new();
    window.clicks(&["Edit", "Set up a position", "Pit A"]);
    window.see("48 seeds in all, not 49");
    assert!(window.control("Play…").is_none());
    window.control("Pit b").unwrap().click_secondary();
    window.clicks(&["North", "Play…", "Start"]);
    let mut window = window.restart();
    assert_eq!(window.saved()[0].start().to_string(), "5-4-4-4-4-4-4-3-4-4-4-4-0-0-N");
    window.click("Continue");
    window.see("North to move");
}

#[test]
fn a_position_is_pasted() {
    let mut window = Window::new();
    window.paste("WWW/WWW/WWW/W...../.../.../BBB w 0 0 0");
    window.see("A side has more");
    window.click("Close");
    window.paste(".WW/.../W../....B./.../..B/B.. w 0 0 0");
    window.click("Analyse");
    window.see("White has won");
}

#[test]
fn a_set_up_keeps_its_rules_through_a_reset_and_a_typed_position() {
    let mut window = Window::new();
    window.clicks(&["Edit", "Set up a position", "Mølle", "Tournament rules", "Start position"]);
    window.click("Show as text");
    window.fill("Position as text", "W../.../.../....../.../.../... b 8 9 0");
    window.clicks(&["Play…", "Start"]);
    let saved = window.until_saved(|_| true);
    assert_eq!(saved.variant().to_string(), "mill tournament");
}

#[test]
fn moves_are_numbered_as_in_pgn_with_comments_and_tags_in_the_list() {
    let mut window = Window::new();
    window.paste("[Event \"Club night\"]\n[Site \"Oslo\"]\n[FEN \"W../.../.../....../.../.../... b 8 9 0\"]\n\n1... d6 {Central} 2. f4 1-0");
    window.see("Move 2, White: f4");
    assert!(
        ["Move 1, Black: d6", "Central", "Club night", "Site: Oslo"]
            .iter()
            .all(|text| window.shows(text))
    );
    window.click("Add to the saved games");
    assert!(window.until_saved(|_| true).to_pgn().contains("2. f4"));
}

#[test]
fn a_move_has_a_context_menu() {
    let mut window = replaying(game(MOLLE, "startpos", "d6 f4"));
    window.control("Move 1, Black: f4").unwrap().click_secondary();
    window.clicks(&["Mark the move", "Mark as doubtful"]);
    window.until_saved(|game| game.tree()[game.head()].note.glyph == Some(6));
}

#[test]
fn the_slider_of_a_game_with_no_moves_stands_at_the_start() {
    let window = replaying(game(MOLLE, "startpos", ""));
    let slider = window.harness.get_by_role(egui::Role::Slider);
    let node = slider.accesskit_node();
    assert_eq!((node.numeric_value(), node.max_numeric_value()), (Some(0.0), Some(1.0)));
    assert!(node.is_disabled());
}

#[test]
fn at_the_smallest_size_review_and_analysis_leave_room_for_the_moves_and_the_board() {
    let moves = "d6 f4 d2 b4 a1 g7 a7 g1 c5 e3 e5 c3 d7 d1 f6 b2 g4 a4";
    let mut window = replaying(game(MOLLE, "startpos", &moves.replace("d7", "e4")));
    window.click("Add to the saved games");
    window.harness.set_size(egui::vec2(656.0, 496.0));
    let engine = window.occupy_engine();
    window.clicks(&["Review", "Analysis"]);
    assert!(window.shows("Still searching…"));
    let [left, right] = ["Point a1", "Point g1"].map(|name| window.control(name).unwrap().rect());
    assert!(right.right() - left.left() > 250.0);
    assert!(window.shows("Move 7, White"));
    drop((window, engine));
}
