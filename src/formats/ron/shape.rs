//! What can be told of a file without parsing it, as it may be damaged or newer.

use super::schema::HEADING;

/// How many lines of prose may stand on top of a file that is still known as ours.
const MOST_ABOVE: usize = 20;

/// Whether the text is meant as one of our files, however damaged.
pub fn is_ron(text: &str) -> bool {
    let start = text.trim_start();
    if start.starts_with(HEADING) || prose_above(text).is_some() {
        return true;
    }
    let code = start.lines().map(str::trim).find(|line| is_code(line)).unwrap_or_default();
    let inside = code.trim_start_matches(char::is_alphabetic).strip_prefix('(');
    let opens = inside.is_some_and(|inside| !inside.starts_with(|c: char| c.is_ascii_digit()))
        || code.starts_with("/*")
        || code.starts_with("#![");
    code == "(" || (opens && (stated_version(text).is_some() || text.contains("moves:")))
}

fn is_code(line: &str) -> bool {
    !line.is_empty() && !line.starts_with("//")
}

/// Words that stand above a game and are no comment, as when it was pasted from a mail.
pub struct ProseAbove<'a> {
    /// Their first line.
    pub text: &'a str,
    /// The number of that line.
    pub line: usize,
    /// The number of the line on which the game begins.
    pub game_line: usize,
}

pub fn prose_above(text: &str) -> Option<ProseAbove<'_>> {
    let lines = text.lines().map(str::trim).zip(1..).take(MOST_ABOVE);
    let code: Vec<(&str, usize)> = lines.filter(|(line, _)| is_code(line)).collect();
    let begins_game = |place: &usize| {
        let next = code.get(place + 1).map_or("", |&(line, _)| line);
        let inside = code[*place].0.strip_prefix('(').map(str::trim_start);
        let first = inside.map(|inside| if inside.is_empty() { next } else { inside });
        first.is_some_and(|first| first.starts_with("version:"))
    };
    let place = (0..code.len()).find(begins_game).filter(|&place| place > 0)?;
    Some(ProseAbove { text: code[0].0, line: code[0].1, game_line: code[place].1 })
}

/// The version, found without parsing, as a later format may have any shape.
pub fn stated_version(text: &str) -> Option<u64> {
    text.split("version").skip(1).find_map(|rest| {
        let value = rest.trim_start().strip_prefix(':')?.trim_start();
        value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
