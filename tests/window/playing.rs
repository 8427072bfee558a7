//! Two people at one board.

use egui::Key;
use sowmill::{Match, Preset, Side, Variant};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

/// A game of random moves, captures first, that somebody wins.
fn random_game(variant: Variant) -> Match {
    let play = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Match::new(variant.start());
        while game.outcome().is_none() {
            let mut moves = game.position().legal_moves();
            random.shuffle(&mut moves);
            game.play(moves.into_iter().max_by_key(|mv| mv.to_string().contains('x')).unwrap())
                .unwrap();
        }
        game
    };
    (0..)
        .map(play)
        .find(|game| {
            game.outcome().unwrap().winner.is_some() && (30..70).contains(&game.moves().count())
        })
        .unwrap()
}

fn play_quit_resume_and_replay(variant: Variant, name: &str) {
    let whole = random_game(variant);
    let moves: Vec<_> = whole.moves().collect();
    let mut window = Window::with("only_move: false");
    window.clicks(&["Names, side and rules…", name]);
    let sides = if variant == OBRIDJIE { ["South", "North"] } else { ["White", "Black"] };
    window.fill(&format!("Name for {}", sides[0]), "Åse");
    window.fill(&format!("Name for {}", sides[1]), "Ebi \"{x}\"");
    window.click("Start");
    moves[..20].iter().for_each(|&mv| window.make(mv));

    let mut window = window.restart();
    window.clicks(&["Continue", "Undo", "Undo", "Redo", "Redo"]);
    moves[20..].iter().for_each(|&mv| window.make(mv));
    let winner =
        if whole.outcome().unwrap().winner == Some(Side::First) { "Åse" } else { "Ebi \"{x}\"" };
    window.see(&format!("{winner} wins"));

    let mut window = window.restart();
    let saved = window.saved();
    assert_eq!(
        (saved.len(), written(&saved[0]), saved[0].outcome()),
        (1, written(&whole), whole.outcome())
    );
    window.clicks(&["Saved games", "Replay"]);
    for turn in 1..moves.len() {
        window.click("Step forward");
        window.see(&format!(
            "Move {} of {}, {}",
            turn.div_ceil(2),
            moves.len().div_ceil(2),
            sides[(turn + 1) % 2]
        ));
    }
    window.click("Step forward");
    window.see(&format!("{winner} wins"));
}

#[test]
fn a_whole_game_of_obridjie_is_played_resumed_and_replayed() {
    play_quit_resume_and_replay(OBRIDJIE, "Obridjie");
}

#[test]
fn a_whole_game_of_molle_is_played_resumed_and_replayed() {
    play_quit_resume_and_replay(MOLLE, "Mølle");
}

#[test]
fn a_refused_click_says_why() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("a");
    window.see("That pit is in the opponent’s row.");
    window.play("A c");
    window.see("That pit is empty.");

    window.open(&game(Preset::Tournament.variant(), "WW./..W/.../.....W/B../.../BBB w 0 0 0", ""));
    window.play("d5");
    window.see("First choose one of your own pieces.");
    window.play("a7-d5");
    window.see("A piece moves along a line to the next point.");
    window.play("g4-g7xa1");
    window.see("A piece in a mill is safe");
}

#[test]
fn a_move_can_be_called_off_while_the_piece_to_take_is_chosen() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4 b6 b4 f6");
    window.see("Point b4, black piece, can be taken");
    window.click("Cancel the move");
    window.see("Point f6, empty");
    window.play("f6");
    window.key(Key::Escape);
    window.play("a1");
    window.until_saved(|game| written(game) == "d6 f4 b6 b4 a1");
}

#[test]
fn a_piece_can_be_dragged() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "W../.W./..B/B.W.B./.W./B.W/.B. w 0 0 0", ""));
    window.see("White is moving");
    let [from, to] =
        ["Point d6", "Point d5"].map(|spot| window.control(spot).unwrap().rect().center());
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    window.harness.hover_at(from.lerp(to, 0.5));
    window.harness.hover_at(to);
    window.harness.drop_at(to);
    window.until_saved(|game| written(game) == "d6-d5");
}

#[test]
fn a_blocked_players_pass_is_announced_and_made() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "BWB/.../.../W....W/.../.W./B.B w 0 0 0", ""));
    window.play("d2-d1");
    window.see("Black is blocked and must pass");
    window.until_saved(|game| written(game) == "d2-d1 pass");
    window.click("Undo");
    window.see("Point d2, white piece");
}

#[test]
fn the_player_who_asked_resigns_even_if_the_turn_has_passed_meanwhile() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "BWB/.../.../W....W/.../.W./B.B w 0 0 0", ""));
    window.play("d2-d1");
    window.click("Resign");
    window.see("is blocked and passes");
    window.click("Yes, resign");
    window.see("Black resigned.");
}

#[test]
fn pointing_at_a_pit_previews_the_move_unless_that_is_off() {
    for preview in [true, false] {
        let mut window = Window::with(&format!("preview: {preview}"));
        window.open(&game(OBRIDJIE, "1-0-0-0-0-3-3-1-3-0-1-0-20-16-S", ""));
        window.control("Pit F").unwrap().hover();
        window.settle();
        assert_eq!(window.shows("F ends in pit c. South takes 4. North takes 4."), preview);
    }
}

#[test]
fn input_during_an_animation_finishes_it_and_makes_no_move() {
    let mut window = Window::with("speed: Slow");
    window.click("Play Obridjie");
    window.play("A");
    window.see("Lap 2 of 5: 5 seeds from pit E");
    let pit = window.control("Pit a").unwrap();
    pit.click();
    pit.click();
    window.settle();
    window.see("North to move");
    window.harness.run_steps(10);
    window.play("b");
    window.see("seeds from pit b");
    window.key(Key::Space);
    assert!(window.shows("South to move"));
    assert_eq!(written(&window.restart().saved()[0]), "A b");
}

#[test]
fn an_endless_relay_is_shown_and_explained() {
    let rows =
        include_str!("../data/cases.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let row = rows.into_iter().find(|row| row[4].ends_with("endless")).unwrap();
    let mut endless = game(OBRIDJIE, row[2], row[3]);
    let last = endless.moves().last().unwrap();
    endless.undo();
    let mut window = Window::with("speed: Fast");
    window.open(&endless);
    window.make(last);
    window.see("The relay has come full circle");
    window.see("That relay would go round for ever");
}

#[test]
fn no_automatic_ending_comes_as_a_surprise() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "W../.W./..B/B.W.B./.W./B.W/.B. w 0 0 78", ""));
    window.play("d6-d5");
    assert!(!window.shows("without a capture"));
    window.play("f4-f6");
    window.see("80 turns without a capture");
    assert!(!window.shows("occurred twice"));
    window.play("d5-d6 f6-f4");
    window.see("This position has occurred twice");
    window.play("d6-d5 f4-f6 d5-d6 f6-f4");
    window.see("The same position occurred for the third time.");
}

#[test]
fn resigning_and_agreeing_end_the_game_and_a_rematch_swaps_sides() {
    let mut window = Window::with("names: (\"Åse\", \"Ebi\")");
    window.click("Play Mølle");
    window.play("d6");
    window.clicks(&["Resign", "Yes, resign"]);
    window.see("Ebi resigned.");
    window.click("Rematch");
    window.see("Ebi is placing");
    window.clicks(&["Offer a draw", "Agree"]);
    window.see("The players agreed to a draw.");
    assert_eq!(window.restart().saved().len(), 2);
}

#[test]
fn the_board_turns_round_and_the_speed_is_remembered() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    let near = |window: &Window| {
        window.control("Pit A").unwrap().rect().top()
            > window.control("Pit a").unwrap().rect().top()
    };
    assert!(near(&window));
    window.click("Turn the board");
    assert!(!near(&window));
    window.clicks(&["Animation", "Fast"]);
    let mut window = window.restart();
    window.click("Play Obridjie");
    assert_eq!(window.control("Animation").unwrap().value().unwrap(), "Fast");
}

#[test]
fn either_of_two_people_can_resign() {
    let mut window = Window::with("names: (\"Åse\", \"Ebi\")");
    window.clicks(&["Play Obridjie", "Resign", "Ebi"]);
    window.see("Åse then wins the game.");
    window.click("Yes, resign");
    window.until_saved(|game| game.outcome().is_some_and(|end| end.winner == Some(Side::First)));
}

#[test]
fn a_molle_move_made_while_the_last_is_being_shown_is_taken() {
    let mut window = Window::with("speed: Slow");
    window.click("Play Mølle");
    window.type_text("d6f4b6b4");
    window.play("f6xb4");
    assert!(!window.shows("Black is placing"), "the capture is still being shown");
    window.play("a1");
    window.type_text("g1");
    window.until_saved(|game| written(game) == "d6 f4 b6 b4 f6xb4 a1 g1");
}

#[test]
fn a_double_click_on_the_piece_to_take_places_none_there() {
    let mut window = Window::with("speed: Slow");
    window.open(&game(MOLLE, "startpos", "d6 f4 b6 b4"));
    window.play("f6");
    let point = window.control("Point b4").unwrap();
    point.click();
    point.click();
    window.see("Black is placing");
    assert_eq!(written(&window.restart().saved()[0]), "d6 f4 b6 b4 f6xb4");
}
