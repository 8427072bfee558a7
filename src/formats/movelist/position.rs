//! Finding a position in a line: alone, after a label, or as an engine is sent it.

use crate::formats::fen;
use crate::formats::tags::Tag;
use crate::formats::transcript::{Prose, Token, scan};

/// No position is longer.
const MOST_BYTES: usize = 400;
/// The words of a position of ours for Mølle, and those of Sanmill's that all its versions have.
const OUR_WORDS: usize = 5;
const SANMILL_WORDS: usize = 8;
/// A label such as `Start position:` is no longer.
const MOST_LABEL_WORDS: usize = 2;
/// Between twelve pits and two stores.
const SOWING_DASHES: usize = 13;
/// One character for each point of Mølle.
const SHORTEST_BOARD: usize = 24;

/// The `FEN` tag that a line stands for, if it is just a position.
pub fn start_position(line: Prose<'_>) -> Option<Tag<'_>> {
    let (raw, rest) = split_position(line.text)?;
    rest.trim().is_empty().then_some(Tag { name: "FEN", raw, line: line.number })
}

/// The position in a line and what follows it. The position may be an impossible one.
pub fn split_position(line: &str) -> Option<(&str, &str)> {
    let start = scan::line_start(line);
    let board = start.split_whitespace().find(|word| is_board(word))?;
    let label = &line[..start.find(board)?];
    let is_label =
        label.split_whitespace().count() <= MOST_LABEL_WORDS || label.ends_with("position fen ");
    if !is_label || scan::leading_tokens(label).iter().any(Token::is_lettered_move) {
        return None;
    }
    let text = &line[label.len()..];
    Some(text.split_at(position_length(text)))
}

fn is_board(word: &str) -> bool {
    let count = |mark: char| word.matches(mark).count();
    let is_sowing = || {
        count('-') >= SOWING_DASHES
            && word.starts_with(|c: char| c.is_ascii_digit())
            && word.ends_with(['S', 's', 'N', 'n'])
    };
    let is_mill = || count('/') >= 2 && word.chars().all(|c| "/.*@OoWwBbX…".contains(c));
    word.len() >= SHORTEST_BOARD && (is_sowing() || is_mill())
}

/// The length of the position with which a text begins. Moves or words may follow on its line.
fn position_length(text: &str) -> usize {
    let line = &text[..text.floor_char_boundary(MOST_BYTES)];
    let is_sanmill = fen::is_sanmill(line);
    let fixed_words = match line.split_whitespace().next() {
        _ if is_sanmill => SANMILL_WORDS,
        Some(board) if board.contains('/') => OUR_WORDS,
        _ => 1,
    };
    let mut rest = line;
    for (place, word) in line.split_whitespace().enumerate() {
        let after = &rest.trim_start()[word.len()..];
        let is_last = after.trim().is_empty();
        let punctuation: &[char] =
            if is_last { &['.', ',', ';', '"', '\'', '`', ']'] } else { &[] };
        let is_counter = is_sanmill && fen::is_extra_field(word.trim_end_matches(punctuation));
        if word == "moves" || (place >= fixed_words && !is_counter) {
            break;
        }
        rest = after;
    }
    line.len() - rest.len()
}
