//! The numbers and moves in a command.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::formats::{excerpt, rings};

/// A year, which every system's clock can add to the present.
pub const MOST_MILLIS: u64 = 365 * 24 * 60 * 60 * 1000;

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

pub fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        format!("{name} takes a whole number from {least} to {most}, not {}", quoted(text))
    })
}

/// Whole turns in our notation. Sanmill sends a capture as a move of its own, and used to write
/// ring pairs.
pub fn turns<'a>(words: &'a [&'a str]) -> impl Iterator<Item = String> + 'a {
    let lettered = |word: &&'a str| rings::lettered(word).map_or(Cow::Borrowed(*word), Cow::Owned);
    let mut words = words.iter().map(lettered).peekable();
    std::iter::from_fn(move || {
        let mut turn = words.next()?.into_owned();
        while let Some(capture) = words.next_if(|word| word.starts_with(['x', 'X'])) {
            turn += &capture;
        }
        Some(turn)
    })
}
