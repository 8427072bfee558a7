//! The notation of NineChess and the older Sanmill: `(1,2)`, `(1,2)->(1,3)`, `-(2,4)`.

use super::text::plain;
use crate::rules::Side;
use crate::rules::mill::Point;

/// A ring and a place on it, in brackets.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// `None` if the board has no such point.
    pub point: Option<Point>,
    /// Whether a minus stands before it.
    pub is_taken: bool,
    pub length: usize,
}

/// The pair with which a text begins. Ring 1 is the inner, and each counts clockwise from its top
/// middle point, as [`Point`] does.
pub(super) fn pair(text: &str) -> Option<Pair> {
    let is_taken = text.starts_with('-');
    let mut chars = text.char_indices().skip(is_taken.into()).take(9).peekable();
    chars.next_if(|&(_, c)| plain(c) == Some('('))?;
    let mut chars = chars.filter(|&(_, c)| c != ' ');
    let mut next = || chars.next().and_then(|(at, c)| Some((plain(c)?, at + c.len_utf8())));
    let (ring, ',', place, (')', length)) =
        (next()?.0.to_digit(10)?, next()?.0, next()?.0.to_digit(10)?, next()?)
    else {
        return None;
    };
    let is_on_board = (1..=3).contains(&ring) && (1..=8).contains(&place);
    let point = is_on_board.then(|| Point::new((8 * ring + place - 9) as usize));
    Some(Pair { point, is_taken, length })
}

/// A placement, a move or a capture in our notation, if the word is one in this.
pub(crate) fn lettered(word: &str) -> Option<String> {
    let first = pair(word)?;
    match (&word[first.length..], first.is_taken) {
        ("", false) => Some(first.point?.to_string()),
        ("", true) => Some(format!("x{}", first.point?)),
        (rest, false) => {
            let rest = rest.strip_prefix("->")?;
            let second = pair(rest).filter(|to| !to.is_taken && to.length == rest.len())?;
            Some(format!("{}-{}", first.point?, second.point?))
        }
        _ => None,
    }
}

/// Whether a line is meant as a pair, and is none: `(3;4)` or `(3,10)`.
pub(super) fn is_broken_pair(line: &str) -> bool {
    let inside = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let is_figures = |text: &str| text.chars().all(|c| c.is_ascii_digit() || " ,;.".contains(c));
    inside.is_some_and(is_figures) && pair(line).is_none()
}

/// Whether a line is the settings above such a record: `r3 s050 t00`. The programs' versions number
/// their rules differently, so it does not tell which were played.
pub(super) fn is_settings(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let mut is_field = |letter| {
        let number = words.next().and_then(|word| word.strip_prefix(letter));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    is_field('r') && is_field('s') && is_field('t') && words.next().is_none()
}

/// Who has resigned, if the line below such a record says so.
pub(super) fn resigner(line: &str) -> Option<Side> {
    match line.trim_end() {
        "Player1 give up!" => Some(Side::First),
        "Player2 give up!" => Some(Side::Second),
        _ => None,
    }
}
