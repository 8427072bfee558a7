//! Keys and names as real desktops deliver them. The scripts in `.ci` try the rest.

use egui::{Key, Modifiers, ViewportCommand, ViewportId};

use crate::driver::{Window, written};

fn quits_on(window: &mut Window, modifiers: Modifiers) -> bool {
    let key = Key::Q;
    let event =
        egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.push(event);
    window.harness.step();
    let asked = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    asked.contains(&ViewportCommand::Close)
}

#[test]
fn a_shortcut_with_alt_is_another_key() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6");
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::ALT, Key::Z);
    window.play("f4");
    window.until_saved(|game| written(game) == "d6 f4");
    assert!(!quits_on(&mut window, Modifiers::COMMAND | Modifiers::ALT));
    assert!(quits_on(&mut window, Modifiers::COMMAND));
}

#[test]
fn a_name_with_a_dot_is_saved_with_its_ending() {
    let mut window = Window::new();
    window.click("Play Mølle");
    window.play("d6");
    window.shortcut(Key::S);
    window.name_file("Game no. 2");
    window.until("the file", |window| window.path("Game no. 2.ron").exists());
}
