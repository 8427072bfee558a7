//! The clock in a comment: `{[%clk 0:02:58]}`.

use std::time::Duration;

use super::escape;
use crate::formats::time;

const OPENING: &str = "[%clk";

/// The text between the braces of a comment in a timed game. A user's words never read as a clock.
pub fn comment(clock: Option<Duration>, text: &str) -> String {
    let text = escape::comment(text).replace(OPENING, "&#91;%clk");
    match clock.map(time::write) {
        Some(time) => format!("{OPENING} {time}] {text}").trim_end().to_owned(),
        None => text,
    }
}

/// The time in a comment as it was written, and the comment without it.
pub fn find(raw: &str) -> Option<(Duration, String)> {
    let (before, rest) = raw.split_once(OPENING)?;
    let (time, after) = rest.split_once(']')?;
    Some((time::read(time.trim())?, format!("{} {}", before.trim_end(), after.trim_start())))
}
