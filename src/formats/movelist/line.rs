//! What each line of a list is.

use super::position::split_position;
use super::row::Row;
use crate::formats::tags::Tag;
use crate::formats::transcript::{Allowance, Prose, Score, Token, scan};
use crate::formats::{ReadError, rings};
use crate::rules::Preset;

/// A line that is not empty, or a part of one.
pub struct TextLine<'a> {
    pub prose: Prose<'a>,
    pub follows_empty_line: bool,
    pub content: LineContent<'a>,
}

pub enum LineContent<'a> {
    Text,
    /// A position or the rules, for the moves that follow.
    Setting(Tag<'a>),
    /// Moves. Whether they are played depends on the lines around them.
    Row(Box<Row<'a>>),
}

impl<'a> TextLine<'a> {
    pub fn row(&self) -> Option<&Row<'a>> {
        match &self.content {
            LineContent::Row(row) => Some(row),
            _ => None,
        }
    }
}

pub fn split(text: &str) -> Result<Vec<TextLine<'_>>, ReadError> {
    let mut lines = Vec::new();
    let mut allowance = Allowance::default();
    let mut follows_empty_line = false;
    for (text, number) in text.lines().zip(1..) {
        let mut rest = text.trim_end();
        if rest.chars().all(|c| c != '|' && scan::is_gap(c)) {
            follows_empty_line = true;
            continue;
        }
        while !rest.is_empty() {
            let prose = Prose { text: rest, number };
            let content;
            (content, rest) = first_part(prose);
            if let LineContent::Row(row) = &content {
                allowance.spend_on(&row.tokens)?;
            }
            allowance.spend(1)?;
            // The frame of a table says nothing.
            if !matches!(content, LineContent::Text) || !is_table_frame(prose.text) {
                lines.push(TextLine { prose, follows_empty_line, content });
                follows_empty_line = false;
            }
        }
    }
    Ok(lines)
}

fn is_table_frame(line: &str) -> bool {
    let is_stroke = |c: char| "-=".contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
    line.chars().all(|c| is_stroke(c) || "+|: ".contains(c)) && line.contains(is_stroke)
}

/// What a line begins with, and any rest that is read like a line of its own.
fn first_part(line: Prose<'_>) -> (LineContent<'_>, &str) {
    let text = line.text.trim_start();
    let setting = |name, raw| LineContent::Setting(Tag { name, raw, line: line.number });
    if text.starts_with(['#', '%']) || text.starts_with("//") {
        return (LineContent::Text, "");
    }
    if let Some(moves) = text.strip_prefix("moves ") {
        return (engine_moves(moves), "");
    }
    if let Some((position, rest)) = split_position(text) {
        // The rest of the protocol's `status` line follows from its position.
        let is_status = rest.starts_with(" | legal");
        return (setting("FEN", position), if is_status { "" } else { rest.trim() });
    }
    if let Some((label, _)) = scan::line_start(text).split_once("startpos")
        && (label.is_empty() || label.ends_with("position "))
    {
        return (setting("SetUp", "0"), text[label.len() + "startpos".len()..].trim());
    }
    if let Some(rules) = text.strip_prefix("game mill ")
        && scan::first_word(rules).parse::<Preset>().is_ok()
    {
        return (setting("Preset", rules), "");
    }
    if rings::is_settings(text) {
        return (setting("Settings", text), "");
    }
    if let Some(loser) = rings::resigner(text) {
        return (row_of(Token::Score(Score::Win(!loser)), 0), "");
    }
    if rings::is_broken_pair(text) {
        return (row_of(Token::Slip(text), 1), "");
    }
    match Row::parse(text) {
        Some(mut row) if row.score().is_some() && row.tail.starts_with("1.") => {
            let next_game = std::mem::take(&mut row.tail);
            (LineContent::Row(Box::new(row)), next_game)
        }
        Some(row) => (LineContent::Row(Box::new(row)), ""),
        None => (LineContent::Text, ""),
    }
}

/// An engine's line holds nothing but moves, so any other word in it is an error.
fn engine_moves(text: &str) -> LineContent<'_> {
    let Some(mut row) = Row::parse_words(text) else { return LineContent::Text };
    if !row.tail.is_empty() {
        row.tokens.push(Token::Slip(scan::first_word(std::mem::take(&mut row.tail))));
    }
    LineContent::Row(Box::new(row))
}

fn row_of(token: Token<'_>, turns: usize) -> LineContent<'_> {
    LineContent::Row(Box::new(Row { tokens: vec![token], turns, ..Row::default() }))
}
