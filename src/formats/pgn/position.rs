//! Finding a position in a line: alone, after a label, or as an engine is sent it.

use super::census::{Census, glance};
use crate::formats::fen;
use crate::rules::Preset;

/// No position is longer.
const MOST_BYTES: usize = 400;
/// The words of a position of ours for Mølle, and those of Sanmill's that all its versions have.
const OUR_WORDS: usize = 5;
const SANMILL_WORDS: usize = 8;

/// Where `position fen` or `position startpos` stands in a line, outside any comment.
pub fn command_in(line: &str) -> Option<usize> {
    // `contains` is much the quicker, and nearly every line fails it.
    let (before, rest) = line.contains("position ").then(|| line.split_once("position "))??;
    let word = rest.split_whitespace().next()?;
    let is_command = word == "startpos" || (word == "fen" && start_in(rest).is_some());
    (is_command && !before.contains(['{', ';'])).then_some(before.len())
}

/// The preset and the switches, if a line is the protocol's `game mill` with those.
pub fn mill_rules(line: &str) -> Option<&str> {
    let rules = line.strip_prefix("game mill ")?.trim();
    rules.split(' ').next()?.parse::<Preset>().is_ok().then_some(rules)
}

/// The length of `position startpos`, if a line begins with that, or with `startpos`.
pub fn startpos(line: &str) -> Option<usize> {
    let rest =
        line.strip_prefix("position ").unwrap_or(line).trim_start().strip_prefix("startpos")?;
    Some(line.len() - rest.len())
}

/// Where a position begins, if the line is one, with or without a label. It may be impossible.
pub fn start_in(line: &str) -> Option<usize> {
    if !line.contains('/') && !line.contains('-') {
        return None;
    }
    let is_board = |word: &str| {
        let count = |mark: char| word.matches(mark).count();
        word.len() >= 24
            && ((count('-') >= 13 && word.starts_with(|c: char| c.is_ascii_digit()))
                && word.ends_with(['S', 's', 'N', 'n'])
                || (count('/') >= 2 && word.chars().all(|c| "/.*@OoWwBbX…".contains(c))))
    };
    let board = line.split_whitespace().take(3).find(|word| is_board(word))?;
    line.find(board).filter(|&start| {
        let label = &line[..start];
        !label.contains(['{', '(', ';']) && !Census::of(label).leads_with_move
    })
}

/// The length of the position with which a text begins. Moves or words may follow on its line.
pub fn length(text: &str) -> usize {
    let line = text[..text.floor_char_boundary(MOST_BYTES)].lines().next().unwrap_or_default();
    let is_sanmill = fen::is_sanmill(line);
    let fixed = match line.split_whitespace().next() {
        _ if is_sanmill => SANMILL_WORDS,
        Some(board) if board.contains('/') => OUR_WORDS,
        _ => 1,
    };
    let (mut rest, mut count) = (line, 0);
    while let Some(word) = rest.split_whitespace().next().filter(|&word| word != "moves") {
        let after = &rest.trim_start()[word.len()..];
        let is_last = after.trim().is_empty();
        let bare = if is_last {
            word.trim_end_matches(['.', ',', ';', '"', '\'', '`', ']'])
        } else {
            word
        };
        if count >= fixed && !(is_sanmill && fen::is_extra_field(bare)) {
            break;
        }
        (rest, count) = (after, count + 1);
    }
    line.len() - rest.len()
}

/// Whether a text is the rest of a `status` line, which follows from its position.
pub fn is_status(rest: &str) -> bool {
    glance(rest).trim_start().starts_with("| legal")
}
