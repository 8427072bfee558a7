//! A PGN comment, and the commands in it: `[%clk 0:02:58]`, `[%cal Gd6d5]` and `[%csl Rd6]`.

use std::time::Duration;

use super::{escape, time};
use crate::game::{Anchor, Drawing, Ink, Note};
use crate::rules::Game;

const CLOCK: &str = "[%clk";
const ARROWS: &str = "[%cal";
const RINGS: &str = "[%csl";

/// The text between the braces. The user's own words are escaped so that they read as no command.
pub fn write(note: &Note, clock: Option<Duration>, is_timed: bool) -> String {
    let mut parts = Vec::new();
    if let Some(left) = clock {
        parts.push(format!("{CLOCK} {}]", time::write(left)));
    }
    for (command, is_ring) in [(RINGS, true), (ARROWS, false)] {
        let drawings = note.drawings.iter().filter(|drawing| drawing.is_ring() == is_ring);
        let list: Vec<String> = drawings.map(write_drawing).collect();
        if !list.is_empty() {
            parts.push(format!("{command} {}]", list.join(",")));
        }
    }
    let mut words = escape::comment(&note.comment);
    for command in [CLOCK, ARROWS, RINGS] {
        if is_timed || command != CLOCK {
            words = words.replace(command, &command.replace('[', "&#91;"));
        }
    }
    parts.push(words);
    parts.join(" ").trim_end().to_owned()
}

/// Takes the time out of a comment, if it has one.
pub fn take_clock(raw: &mut String) -> Option<Duration> {
    take_command(raw, CLOCK, time::read)
}

/// Takes the rings and arrows out of a comment. A list with an unknown place in it stays text.
pub fn take_drawings(raw: &mut String, game: Game) -> Vec<Drawing> {
    let read_list = |list: &str| -> Option<Vec<Drawing>> {
        list.split(',').map(|item| read_drawing(item.trim(), game)).collect()
    };
    let lists = [RINGS, ARROWS].map(|command| take_command(raw, command, read_list));
    lists.into_iter().flatten().flatten().collect()
}

fn take_command<T>(raw: &mut String, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (before, rest) = raw.split_once(name)?;
    let (argument, after) = rest.split_once(']')?;
    let value = read(argument.trim())?;
    *raw = format!("{} {}", before.trim_end(), after.trim_start());
    Some(value)
}

fn letter(ink: Ink) -> char {
    match ink {
        Ink::Green => 'G',
        Ink::Red => 'R',
        Ink::Yellow => 'Y',
        Ink::Blue => 'B',
    }
}

fn write_drawing(drawing: &Drawing) -> String {
    let ring = format!("{}{}", letter(drawing.ink), drawing.from);
    if drawing.is_ring() { ring } else { format!("{ring}{}", drawing.to) }
}

fn read_drawing(text: &str, game: Game) -> Option<Drawing> {
    let ink = Ink::ALL.into_iter().find(|&ink| text.starts_with(letter(ink)))?;
    let name_length = match game {
        Game::Obridjie => 1,
        Game::Mill => 2,
    };
    let (first, second) = text[1..].split_at_checked(name_length)?;
    let from = Anchor::parse(first, game)?;
    let to = if second.is_empty() { from } else { Anchor::parse(second, game)? };
    Some(Drawing { ink, from, to })
}
