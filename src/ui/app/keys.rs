//! Turning shortcuts, pastes and dropped files into actions.

use egui::{Event, Modifiers};

use crate::document::opening::Source;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::{Command, SHORTCUTS};
use crate::ui::shell::env::Env;

pub fn read(env: &mut Env, has_dialog: bool) {
    let ctx = env.ctx.clone();
    let dropped =
        ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    env.actions.extend(dropped.map(Action::open_file));
    ctx.input_mut(drop_keys_with_alt);
    let is_typing = ctx.text_edit_focused();
    for (command, shortcut) in SHORTCUTS {
        let is_taken = has_dialog || (is_typing && command.edits_text());
        if (command.works_anywhere() || !is_taken)
            && ctx.input_mut(|input| input.consume_shortcut(&shortcut))
        {
            env.ask(command);
        }
    }
    if !has_dialog && !is_typing {
        env.actions.extend(ctx.input(|input| input.events.iter().find_map(clipboard_action)));
    }
}

fn clipboard_action(event: &Event) -> Option<Action> {
    match event {
        Event::Copy => Some(Action::Command(Command::CopyPosition)),
        Event::Paste(text) => Some(Action::Open(Source::text(text))),
        _ => None,
    }
}

/// egui would take Ctrl+Alt+Q for Ctrl+Q, and on some systems that is AltGr+Q, which types `@`.
fn drop_keys_with_alt(input: &mut egui::InputState) {
    let with_alt = |held: Modifiers| held.alt && held.command;
    let held = input.modifiers;
    input.events.retain(|event| match event {
        Event::Key { modifiers, pressed: true, .. } => !with_alt(*modifiers),
        Event::Copy | Event::Cut | Event::Paste(_) => !with_alt(held),
        _ => true,
    });
}
