//! The window without a mouse, without sight, in each language and at the smallest size.

use egui::Key;
use egui_kittest::kittest::NodeT;
use fluent_syntax::ast::PatternElement;

use crate::catalogues::{LANGUAGES, messages};
use crate::driver::{OBRIDJIE, Window, game, name, written};

pub fn tab_to(window: &mut Window, label: &str) {
    for _ in 0..40 {
        window.key(Key::Tab);
        if window.focused().starts_with(label) {
            return;
        }
    }
    panic!("Tab never reached {label}");
}

#[test]
fn molle_is_played_by_keyboard_alone_and_every_move_is_announced() {
    let mut window = Window::new();
    tab_to(&mut window, "Play Mølle");
    window.key(Key::Enter);
    for key in [Key::ArrowDown, Key::ArrowRight, Key::ArrowDown] {
        window.key(key);
    }
    assert_eq!(window.focused(), "Point d6, empty");
    window.key(Key::Space);
    assert_eq!(window.focused(), "Point d6, empty");
    window.key(Key::Enter);
    assert_eq!(window.spoken(), "White places on d6.\nBlack is placing: choose a free point");
    ["f4", "b", "6", "B4", "f6b4"].into_iter().for_each(|letters| window.type_text(letters));
    assert!(window.spoken().starts_with("White places on f6. Mill! White takes b4."));
    window.shortcut(Key::Z);
    window.until_saved(|game| written(game) == "d6 f4 b6 b4");
}

#[test]
fn obridjie_is_played_by_keyboard_and_by_a_screen_readers_clicks() {
    let mut window = Window::new();
    tab_to(&mut window, "Play Obridjie");
    window.key(Key::Enter);
    tab_to(&mut window, "Pit A, 4 seeds");
    [Key::ArrowRight, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.type_text("D");
    window.control("Pit A").unwrap().click_accesskit();
    window.settle();
    window.until_saved(|game| written(game) == "C d A");
    assert!(window.spoken().starts_with("South played pit A"));
    window.type_text("a");
    assert!(window.spoken().contains("takes"));
}

#[test]
fn the_move_that_ends_a_game_is_announced_with_the_result() {
    let mut window = Window::new();
    window.open(&game(OBRIDJIE, "0-1-0-2-0-1-0-0-0-0-0-0-24-20-S", ""));
    window.type_text("b");
    assert!(
        window.spoken().starts_with("South played pit B.\nSouth wins, 24 to 20\nNorth has no seed")
    );
}

#[test]
fn the_menus_work_by_keyboard() {
    let mut window = Window::new();
    for (key, entry) in [
        (Key::F10, "New game…"),
        (Key::ArrowDown, "Play a friend online…"),
        (Key::ArrowLeft, "Learn Obridjie"),
        (Key::ArrowRight, "New game…"),
    ] {
        window.key(key);
        assert_eq!(window.focused(), entry);
    }
    window.key(Key::Enter);
    tab_to(&mut window, "Start");
    window.key(Key::Enter);
    window.see("South to move");
}

#[test]
fn tab_leads_from_one_name_to_the_other() {
    let mut window = Window::new();
    window.clicks(&["Names, side and rules…", "Name for South"]);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Name for North");
}

#[test]
fn enter_continues_the_game_under_way() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6");
    let mut window = window.restart();
    window.see("Continue");
    window.key(Key::Enter);
    window.see("Black is placing");
}

#[test]
fn the_language_switches_at_once() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.shortcut(Key::Comma);
    window.click("Deutsch");
    window.key(Key::Escape);
    window.see("Weiß");
    assert!(window.restart().shows("Datei"));
}

#[test]
fn nothing_is_repainted_while_nothing_moves() {
    let mut window = Window::with("speed: Fast");
    window.click("Play Obridjie");
    window.play("A");
    assert!(window.harness.ctx.has_requested_repaint());
    window.see("North to move");
    window.until_saved(|game| written(game) == "A");
    window.harness.run();
    let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert_eq!(output.repaint_delay, std::time::Duration::MAX);
}

/// Fails on a control without a name, or one that sticks out of the window's side.
#[track_caller]
fn inspect(window: &mut Window) {
    window.settle();
    let width = window.harness.ctx.content_rect().width();
    for node in window.harness.root().children_recursive() {
        let own = node.accesskit_node();
        if egui::accessibility::is_input(own.role()) {
            assert!(!name(&own).trim().is_empty(), "no name: {node:?} among {:?}", window.texts());
            assert!(
                node.rect().left() >= 0.0 && node.rect().right() <= width,
                "{} is at {:?}",
                name(&own),
                node.rect()
            );
        }
    }
}

#[test]
fn every_control_of_every_screen_has_a_name_and_fits_in_every_language() {
    for language in LANGUAGES {
        let catalogue = messages(language);
        let say = |id: &str, game: &str| -> String {
            let part = |part: &PatternElement<String>| match part {
                PatternElement::TextElement { value } => value.clone(),
                PatternElement::Placeable { .. } => game.to_owned(),
            };
            catalogue[id].elements.iter().map(part).collect()
        };
        let mut window = Window::with(&format!("language: Some(\"{language}\")"));
        window.harness.set_size(egui::vec2(656.0, 496.0));
        for game in ["game-obridjie", "game-mill"].map(|id| say(id, "")) {
            let offer = if game == say("game-mill", "") { "command-draw" } else { "command-offer" };
            let tour = [
                "home-options game-mill house-rules close",
                "command-settings close",
                "command-rules close",
                "menu-help command-shortcuts close",
                "menu-help command-about licences page-next close",
                "command-lesson lesson-skip go-home",
                "command-study replay-more close go-home",
                "command-practice worksheet-of-puzzles close puzzles-begin command-hint practice-leave",
                "puzzles-begin menu-edit command-set-up setup-clear go-home",
                "home-play offer close command-resign resign-yes",
                "menu-game command-players close menu-game command-details close menu-file command-save-as close menu-view close",
                "menu-file command-picture close go-home",
                "command-library library-rename close library-select-all library-record library-rivals go-home",
                "home-sample-of step-last command-analyse command-review replay-more close go-home",
            ];
            for id in tour.iter().flat_map(|leg| leg.split(' ')) {
                inspect(&mut window);
                match id {
                    "close" => window.key(Key::Escape),
                    "offer" => window.click(&say(offer, &game)),
                    _ => window.click(&say(id, &game)),
                }
            }
        }
    }
}
