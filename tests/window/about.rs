//! About, and the licences that it shows.

use egui::Key;

use crate::access::tab_to;
use crate::driver::Window;

fn licences() -> Window {
    let mut window = Window::new();
    window.clicks(&["Help", "About Sowmill", "Licences"]);
    window
}

#[test]
fn the_licences_of_fonts_and_libraries_can_be_found() {
    let mut window = licences();
    window.see("Noto Sans");
    assert!(!window.shows("Permission is hereby granted"), "only one page is laid out");
    for (query, text) in [
        ("UBUNTU FONT LICENCE Version", "Substantially Changed"),
        ("* zstd-sys", "Redistribution and use in source and binary forms"),
        ("* ron ", "Permission is hereby granted"),
        ("no such library", "No licence mentions that."),
    ] {
        window.fill("Find a font or library", query);
        window.key(Key::Enter);
        window.see(text);
    }
    window.see("0 of 0");
}

#[test]
fn the_pages_of_the_licences_turn_by_keyboard_and_are_announced() {
    let mut window = licences();
    window.fill("Find a font or library", "SIL Open Font");
    window.see("1 of 2");
    tab_to(&mut window, "Next page");
    window.key(Key::Enter);
    window.see("The goals of the Open Font License");
    assert_eq!(window.spoken(), "SIL Open Font License 1.1, 2 of 2");
    window.key(Key::Enter);
    window.see("1 of 2");
}
