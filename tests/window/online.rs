//! Two windows that play each other. Those of a test reach no relay and no other computer.

use std::fs;

use egui::Key;

use crate::driver::{Window, written};

fn invitation(host: &Window) -> Option<String> {
    host.texts().into_iter().find(|text| text.starts_with("sowmill-invite"))
}

fn invite() -> (Window, String) {
    let mut host = Window::new();
    host.click("Play a friend online");
    host.see("Your friend can see your IP address.");
    host.fill("Your name", "Åse");
    host.clicks(&["Mølle", "Invite"]);
    host.until("the invitation", |host| invitation(host).is_some());
    host.settle();
    let text = invitation(&host).unwrap();
    assert!(host.copied_by("Copy the invitation").starts_with("Play with me in Sowmill"));
    (host, text)
}

/// Lets both windows work until the first shows a text.
#[track_caller]
fn wait_for(window: &mut Window, other: &mut Window, text: &str) {
    let other = std::cell::RefCell::new(other);
    window.until(text, |window| {
        other.borrow_mut().harness.step();
        window.shows(text)
    });
}

fn pair() -> (Window, Window) {
    let (mut host, text) = invite();
    let mut guest = Window::new();
    guest.paste(&format!("> Come and play!\n> {}\n> {}", &text[..50], &text[50..]));
    guest.see("Åse invites you");
    guest.see("Mølle, Norwegian rules  ·  You play Black  ·  No clock");
    guest.fill("Your name", "Jo");
    guest.click("Accept");
    wait_for(&mut host, &mut guest, "Jo is connected.");
    wait_for(&mut guest, &mut host, "Åse is connected.");
    (host, guest)
}

#[test]
fn two_windows_play_take_back_agree_and_play_again_each_with_consent() {
    let (mut host, mut guest) = pair();
    host.play("d6");
    wait_for(&mut guest, &mut host, "Point d6, white piece");
    guest.shortcut(Key::I);
    guest.shortcut(Key::E);
    assert!(guest.control("Hint").is_none() && guest.shows("Your move"));

    host.click("Undo");
    wait_for(&mut guest, &mut host, "Åse asks to take a move back.");
    guest.click("Accept");
    wait_for(&mut host, &mut guest, "Point d6, empty");
    host.play("a1");
    host.click("Offer a draw");
    wait_for(&mut guest, &mut host, "Åse offers a draw.");
    guest.click("Decline");
    wait_for(&mut host, &mut guest, "Jo declines the draw.");
    guest.play("g7");
    guest.click("Offer a draw");
    wait_for(&mut host, &mut guest, "Jo offers a draw.");
    host.click("Accept");

    wait_for(&mut guest, &mut host, "Rematch");
    assert!(guest.control("Review").is_some());
    guest.click("Rematch");
    wait_for(&mut host, &mut guest, "Jo offers a rematch.");
    host.click("Accept");
    wait_for(&mut guest, &mut host, "You play White.");
    for window in [&mut host, &mut guest] {
        let first = window.until_saved(|game| game.outcome().is_some());
        assert_eq!(written(&first), "a1 g7");
        window.until_saved(|game| game.player(sowmill::Side::First).name == "Jo");
    }
}

#[test]
fn a_move_is_played_saved_and_signalled_on_another_screen_and_while_minimised() {
    let (mut host, mut guest) = pair();
    guest.shortcut(Key::L);
    host.play("d6");
    wait_for(&mut guest, &mut host, "Mølle online: it is your move.");
    guest.until_saved(|game| written(game) == "d6");
    guest.click("To the game");
    guest.play("f4");
    for _ in 0..6000 {
        if host.saved().iter().any(|game| written(game) == "d6 f4") {
            return;
        }
        host.hide_for_seconds(1);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("the hidden window never saved the move");
}

#[test]
fn a_restarted_window_contacts_nobody_until_continue_and_then_finds_the_friend() {
    let (mut host, guest) = pair();
    let mut guest = guest.restart();
    host.until("the line to drop", |host| !host.shows("Jo is connected"));
    host.play("d6");
    guest.shortcut(Key::L);
    guest.see("Online  ·  ");
    host.settle();
    assert!(!host.shows("Jo is connected"));
    guest.click("Continue");
    wait_for(&mut guest, &mut host, "Point d6, white piece");
}

#[test]
fn a_withdrawn_invitation_leaves_neither_a_game_nor_a_key() {
    let (mut host, text) = invite();
    host.paste(&text);
    host.see("Waiting for your friend");
    assert_eq!(host.saved().len(), 1);
    host.click("Withdraw it");
    host.until("no game", |host| host.saved().is_empty());
    assert_eq!(fs::read_dir(host.path("friends")).unwrap().count(), 0);
}

#[test]
fn the_relay_is_named_before_anything_is_sent_and_a_cut_invitation_is_refused() {
    let mut window = Window::with("relay: Public");
    window.click("Play a friend online");
    window.see("iroh’s public connection servers");
    window.click("I have an invitation");
    window.fill("Paste the invitation here", "sowmill-invite-abcdefgh");
    window.see("The invitation is cut short");
    window.clicks(&["Cancel", "Settings…", "Another"]);
    window.fill("The server’s address", "https://relay.example.org");
    let mut window = window.restart();
    window.click("Play a friend online");
    window.see("Sowmill uses the connection server https://relay.example.org");
    assert!(!window.path("friends").exists());
}

#[test]
fn no_other_board_with_an_engine_opens_while_the_friend_plays() {
    let (mut host, _guest) = pair();
    for text in [".../.W./.../....../.../.../... b 8 9 0", "1. d6 f4 2. d2"] {
        host.paste(text);
        host.see("Finish it or disconnect first.");
        host.click("Close");
    }
    host.see("Your move");
}
