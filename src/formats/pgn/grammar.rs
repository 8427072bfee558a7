//! The marks that make a text PGN: tag pairs, comments and variations.

use crate::formats::Limit;
use crate::formats::transcript::scan;

/// Whether a text has a tag pair, a comment in braces or a variation. More opening brackets in a
/// row than variations may be deep are no remark either, and the PGN reader names that limit.
pub fn is_pgn(text: &str) -> bool {
    let any_from = |marks: [char; 2], test: fn(&str) -> bool| {
        marks.into_iter().any(|mark| text.match_indices(mark).any(|(at, _)| test(&text[at..])))
    };
    any_from(['{', '｛'], |_| true)
        || any_from(['[', '［'], |rest| tag_opening(rest).is_some())
        || text.contains(&"(".repeat(Limit::Depth.most() + 1))
        || any_from(['(', '（'], scan::opens_variation)
}

/// The name of the tag with which a text begins, and the text from its opening quote on.
pub fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start_matches(is_space);
    let end = inside.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?;
    let value = inside[end..].trim_start_matches(is_space);
    let is_quoted = value.starts_with(['"', '“', '”', '„', '\'', '‘', '＂']);
    (end > 0 && is_quoted).then(|| (&inside[..end], value))
}

/// Splits a text that begins with a tag's opening quote into the value and what follows the tag.
pub fn tag_value(text: &str) -> Option<(&str, &str)> {
    let opening = text.chars().next()?;
    let is_quote = |c: char| c == '"' || (opening != '"' && "“”'’＂".contains(c));
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1).take_while(|&(_, c)| c != '\n') {
        // Only a quote before the bracket ends the value, as not every program escapes them.
        if !is_escaped && is_quote(c) {
            let after = text[at + c.len_utf8()..].trim_start_matches(is_space);
            if let Some(rest) = after.strip_prefix([']', '］']) {
                return Some((&text[opening.len_utf8()..at], rest));
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

/// Splits a text that begins with a brace into the comment and what follows it. A comment that is
/// never closed is an error, which holds the text from the next game on.
pub fn comment(text: &str) -> Result<(&str, &str), &str> {
    let closing: &[char] = if text.starts_with('{') { &['}', '\n'] } else { &['}', '｝', '\n'] };
    let inside = &text[text.ceil_char_boundary(1)..];
    for (at, mark) in inside.match_indices(closing) {
        let rest = &inside[at + mark.len()..];
        if mark != "\n" {
            return Ok((&inside[..at], rest));
        }
        let after_empty_line = inside[..at].ends_with('\n');
        if tag_opening(rest).is_some_and(|(name, _)| after_empty_line || name == "Event") {
            return Err(rest);
        }
    }
    Err("")
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}
