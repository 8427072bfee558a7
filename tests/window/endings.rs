//! The last moves of a game, and its end.

use egui::Key;
use sowmill::{Level, Match, Player, Side, Variant};

use crate::driver::{MOLLE, OBRIDJIE, Window, game, written};

fn against_the_computer(mut game: Match) -> Match {
    game.set_player(Side::Second, Player::computer(Level::MIN));
    game
}

#[test]
fn against_the_computer_the_player_is_you_in_every_language() {
    for (language, prompt, end) in [
        ("en", "Your move: choose a pit", "You played pit B.\nYou win, 24 to 20\nComputer has no"),
        ("de", "Du bist am Zug", "Du hast B gespielt.\nDu gewinnst, 24 zu 20\nComputer hat"),
        ("nb", "Din tur", "Du spilte B.\nDu vinner, 24–20\nMaskinen har"),
    ] {
        let settings = format!("language: Some(\"{language}\")");
        let mut window = Window::with(&settings);
        window.open(&against_the_computer(game(OBRIDJIE, "0-1-0-2-0-1-0-0-0-0-0-0-24-20-S", "")));
        window.type_text("b");
        assert!(window.spoken().starts_with(end), "{}", window.spoken());
        let mut window = Window::with(&settings);
        window.open(&against_the_computer(game(OBRIDJIE, "startpos", "")));
        window.see(prompt);
    }
}

#[test]
fn a_win_in_molle_says_by_how_many_pieces() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "WW./..W/.../.....W/B../.../B.B w 0 0 0", ""));
    window.play("g4-g7xa1");
    window.see("Black is down to two pieces. Pieces left: 4 to 2.");
    assert!(window.control("Review").is_some() && window.control("Rematch").is_some());
}

#[test]
fn three_losses_in_a_row_suggest_the_level_below() {
    let mut window = Window::with("opponent: Some(3)");
    for lost in 1..=3 {
        window.clicks(&["Play Mølle", "Resign", "Yes, resign"]);
        window.see("You resigned.");
        if lost < 3 {
            window.harness.run_steps(20);
            assert!(!window.shows("in a row"));
            window.click("Start screen");
        }
    }
    window.see("3 losses in a row against level 3.");
    assert!(!window.shows("Pieces left"), "the winner has no more than the loser");
    window.click("Try level 2");
    let rematch = window.until_saved(|game| game.outcome().is_none());
    assert_eq!(rematch.player(Side::First).level, Level::new(2));
}

#[test]
fn the_last_seeds_say_what_is_at_stake() {
    let eight = "1-3-0-0-0-0-1-3-0-0-0-0";
    for (rules, start, stakes) in [
        (OBRIDJIE, format!("{eight}-16-24-S"), "You can no longer win. Taking all 8 seeds"),
        (OBRIDJIE, format!("{eight}-24-16-S"), "Computer can no longer win."),
        (OBRIDJIE, format!("{eight}-20-20-S"), "The stores are level, with 8 seeds in play."),
        (OBRIDJIE, "1-3-0-0-2-2-1-3-0-0-0-0-16-20-S".into(), "You are 4 behind, with 12 seeds"),
        (
            Variant::Whyo,
            format!("{eight}-16-24-S"),
            "Taking all 8 seeds that are left would be a draw.",
        ),
        (
            Variant::Jerin,
            format!("{eight}-16-24-S"),
            "The next four takes all that is left, which would be a draw.",
        ),
        (Variant::Jerin, format!("{eight}-20-20-S"), "Whoever makes the next four"),
    ] {
        let mut window = Window::new();
        window.open(&against_the_computer(game(rules, &start, "")));
        assert!(window.shows(stakes), "{stakes} among {:?}", window.texts());
    }
}

#[test]
fn a_decided_game_names_its_winner_and_ends_as_that_win_for_good() {
    for rules in [OBRIDJIE, Variant::Whyo, Variant::Jerin] {
        let mut window = Window::new();
        window.open(&game(rules, "1-0-1-0-0-0-1-0-1-0-0-0-28-16-S", ""));
        window.see("The game is decided: South wins");
        assert!(!window.shows("choose a pit"));
        window.click("Finish the game");
        window.see("South wins, 28 to 16");
        window.click("Undo");
        window.click("Finish the game");

        let saved = window.until_saved(|game| game.outcome().is_some());
        let mut window = Window::new();
        window.open(&saved);
        window.see("The lead is larger than the seeds that are left.");
        assert!(window.shows("South wins, 28 to 16") && !window.shows("stopped here"));
    }
}

/// After `A`, North has only `a`, and South then has a choice.
const FORCED: &str = "1-0-0-3-0-3-1-0-0-0-0-0-20-20-S";

#[test]
fn an_only_move_is_made_for_the_player_and_undo_goes_back_past_it() {
    let mut window = Window::new();
    window.open(&game(OBRIDJIE, FORCED, ""));
    window.play("A");
    window.see("North has only one move: a");
    window.until_saved(|game| written(game) == "A a");
    window.click("Undo");
    window.harness.run_steps(40);
    assert_eq!((window.seeds("Pit A"), window.seeds("Pit a")), (1, 1));
}

#[test]
fn the_only_move_is_left_to_a_player_who_has_switched_that_off() {
    let mut window = Window::new();
    window.shortcut(Key::Comma);
    window.click("Sowing games: make my only move for me");
    let mut window = window.restart();
    window.open(&game(OBRIDJIE, FORCED, "A"));
    window.harness.run_steps(40);
    assert!(window.shows("North to move") && window.seeds("Pit a") == 1);
}

#[test]
fn a_small_quiet_move_is_shown_briskly_but_at_its_ease_when_asked_for_again() {
    let frames = |window: &mut Window| {
        let sows = |window: &mut Window| {
            window.harness.step();
            window.shows("South sows")
        };
        std::iter::repeat_with(|| sows(window)).take(60).filter(|&sows| sows).count()
    };
    let mut window = Window::with("speed: Slow, only_move: false");
    window.open(&game(OBRIDJIE, FORCED, ""));
    window.play("A");
    let brisk = frames(&mut window);
    window.click("Show that move again");
    let again = frames(&mut window);
    assert!(brisk > 0 && again > 2 * brisk, "{brisk} and {again} frames");
}
