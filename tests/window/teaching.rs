//! Looking back, drawing on the board, and showing it to a room.

use egui::{Event, Key, PointerButton, Pos2, Shape, ViewportCommand, ViewportId};

use crate::driver::{MOLLE, Window, game, written};

fn centre(window: &Window, spot: &str) -> Pos2 {
    window.control(spot).unwrap().rect().center()
}

pub fn right_drag(window: &mut Window, from: &str, to: &str) {
    for (spot, pressed) in [(from, true), (to, false)] {
        let (pos, button) = (centre(window, spot), PointerButton::Secondary);
        window.harness.hover_at(pos);
        let modifiers = egui::Modifiers::NONE;
        window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.settle();
}

#[test]
fn the_list_looks_back_without_changing_the_game() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6 f4 b6");
    window.click("Earlier move");
    assert!(window.shows("Point b6, empty") && window.shows("Black places on f4."));
    window.play("a1");
    window.see("This is an earlier position.");
    window.click("Back to the game");
    window.clicks(&["Earlier move", "Earlier move", "Later move"]);
    window.key(Key::Escape);
    window.play("b4");
    window.until_saved(|game| written(game) == "d6 f4 b6 b4");

    window.harness.set_size(egui::vec2(656.0, 496.0));
    window.settle();
    assert!(window.control("Earlier move").is_none());
}

#[test]
fn a_move_is_shown_again_even_where_moves_are_instant() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    window.play("A");
    window.shortcut(Key::G);
    window.see("Lap 2 of 5: 5 seeds from pit E");
    window.see("North to move");
    assert_eq!(written(&window.restart().saved()[0]), "A");
}

#[test]
fn the_right_button_draws_rings_and_arrows_until_the_next_move() {
    let mut window = Window::new();
    window.click("Play Mølle");
    right_drag(&mut window, "Point a1", "Point a1");
    right_drag(&mut window, "Point d6", "Point f4");
    assert!(window.shows("Point a1, empty, ringed"));
    assert!(window.shows("Point d6, empty, arrow to Point f4"));
    right_drag(&mut window, "Point a1", "Point a1");
    assert!(!window.shows("ringed") && window.saved().is_empty());
    window.play("g7");
    assert!(!window.shows("arrow to"));
}

#[test]
fn the_keyboard_draws_them_too_and_escape_wipes_them() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    for key in [Key::ArrowRight, Key::M, Key::M, Key::M, Key::ArrowRight, Key::M] {
        window.key(key);
    }
    assert!(window.shows("Pit A, 4 seeds, ringed, arrow to Pit B"));
    window.key(Key::Escape);
    assert!(!window.shows("ringed"));
}

/// Where a character of the text with this beginning is drawn, and how high its line is.
fn glyph(window: &Window, text: &str, wanted: char) -> (f32, f32) {
    let find = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        Shape::Text(own) if own.galley.text().starts_with(text) => {
            let found = own.galley.rows[0].glyphs.iter().find(|glyph| glyph.chr == wanted);
            found.map(|glyph| (glyph.pos.x, glyph.line_height))
        }
        _ => None,
    };
    window.harness.output().shapes.iter().find_map(find).unwrap()
}

#[test]
fn full_screen_has_large_captions_and_escape_leaves_it() {
    let asks = |window: &mut Window, key: Key, full: bool| {
        let modifiers = egui::Modifiers::NONE;
        let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        window.harness.input_mut().events.push(press);
        window.harness.step();
        let asked = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
        asked.contains(&ViewportCommand::Fullscreen(full))
    };
    let mut window = Window::new();
    window.harness.set_size(egui::vec2(1366.0, 768.0));
    window.open(&game(MOLLE, "startpos", ""));
    let (_, usual) = glyph(&window, "White is placing", 'W');
    assert!(asks(&mut window, Key::F11, true));
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().fullscreen =
        Some(true);
    window.settle();
    assert!(glyph(&window, "White is placing", 'W').1 > 1.6 * usual);
    assert!(asks(&mut window, Key::Escape, false));
}

#[test]
fn a_hebrew_name_is_drawn_from_the_right_and_spoken_as_written() {
    let mut window = Window::new();
    // This computer may have no Hebrew font.
    window.harness.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.clicks(&["Names, side and rules…", "Mølle"]);
    window.fill("Name for White", "דן כהי");
    window.click("Start");
    let [first, last] = ['ד', 'כ'].map(|letter| glyph(&window, "דן כהי is placing", letter).0);
    let font = egui::FontId::proportional(14.0);
    let has_hebrew = window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, 'ד'));
    assert!(first > last || !has_hebrew);
    assert!(window.spoken().starts_with("דן כהי is placing"));
}

#[test]
fn a_lessons_arrow_stays_where_it_is() {
    let mut window = Window::new();
    window.click("Learn Obridjie");
    let arrow = window.control("Skip this step").unwrap().rect();
    for _ in 0..3 {
        window.click("Skip this step");
        assert_eq!(window.control("Skip this step").unwrap().rect(), arrow);
    }
}
