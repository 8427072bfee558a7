//! What a line of a record is, if it is not simply moves.

use super::census::{Census, glance, talk};
use super::context::Context;
use super::token::Token;
use super::words::{Score, first_word};
use super::{diagram, position};
use crate::formats::rings;
use crate::rules::Game;

/// How a line begins.
pub enum Beginning<'a> {
    /// With moves, perhaps after a number that has no dot.
    Moves(Option<u32>),
    /// With this many bytes that mean nothing.
    Skip(usize),
    /// With a token of this length. Whatever is left of the line is moves.
    Token(Token<'a>, usize),
    /// The same, but what is left may be anything that a line can be.
    Head(Token<'a>, usize),
}

/// Looks at the line with which a text begins, which is no tag and no comment.
pub fn beginning<'a>(text: &'a str, context: &Context, after_blank: bool) -> Beginning<'a> {
    let line = glance(text);
    let whole = || text.split('\n').next().unwrap_or_default();
    if line.starts_with('%') {
        return Beginning::Skip(whole().len());
    }
    if let Some(head) = position_or_settings(text, line) {
        return head;
    }
    if context.depth == 0 && diagram::is_row(line, context.under) {
        let length = diagram_length(text, context.under);
        return Beginning::Token(Token::Diagram(&text[..length]), length);
    }
    let prose = |skip: &[char]| {
        Beginning::Token(Token::Prose(whole().trim_start_matches(skip)), whole().len())
    };
    if line.starts_with('#') || line.starts_with("//") {
        return prose(&['#', '/']);
    }
    let has_pairs = !context.spelt && is_ring_pairs(line);
    if context.depth > 0 || (line.starts_with('(') && context.tagged) || has_pairs {
        return Beginning::Moves(None);
    }
    if let Some(loser) = rings::resigner(line) {
        return Beginning::Token(Token::Score(Score::Win(!loser)), line.len());
    }
    if context.follows_position() && first_word(line) == "moves" {
        return Beginning::Skip("moves".len());
    }
    let census = Census::of(line);
    let is_note = || context.is_note(line, &census, after_blank);
    if context.is_next(census.number) && !is_note() {
        return Beginning::Moves(None);
    }
    if line.starts_with("* ") && census.lettered > 0 && !context.tagged {
        // A bullet, not a result.
        return Beginning::Skip(1);
    }
    if let Some(start) = moves_after_title(line, context.under) {
        return Beginning::Token(Token::Prose(&line[..start]), start);
    }
    if line.starts_with('[') || !census.is_moves() || is_note() {
        return prose(&[]);
    }
    Beginning::Moves(census.integer.filter(|_| census.lettered > 0))
}

fn is_choosing(word: &str) -> bool {
    ["try", "tries", "candidates", "options", "legal"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(word))
}

fn position_or_settings<'a>(text: &'a str, line: &'a str) -> Option<Beginning<'a>> {
    if line.starts_with('#') || line.starts_with("//") {
        None
    } else if let Some(start) = position::start_in(line) {
        let end = start + position::length(&text[start..]);
        let is_status = position::is_status(&text[end..]);
        let length = if is_status { text.find('\n').unwrap_or(text.len()) } else { end };
        Some(Beginning::Head(Token::Position(&text[start..end]), length))
    } else if let Some(rules) = position::mill_rules(line) {
        Some(Beginning::Head(Token::Tag("Preset", rules), line.len()))
    } else if let Some(length) = position::startpos(line) {
        Some(Beginning::Head(Token::Start, length))
    } else if let Some(start) = position::command_in(line).filter(|&start| start > 0) {
        Some(Beginning::Head(Token::Prose(&line[..start]), start))
    } else {
        let tag = Token::Tag("Settings", line.trim_end());
        rings::is_settings(line).then_some(Beginning::Head(tag, line.len()))
    }
}

/// Whether the first word after any move number is a ring pair, and no prose follows.
fn is_ring_pairs(line: &str) -> bool {
    let is_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || c == '.';
    rings::pair(line.trim_start_matches(is_number)).is_some()
        && talk(line.rsplit(')').next().unwrap_or(line)) < 2
}

/// A diagram goes on, with its labels, to an empty line or to whatever is clearly the record again.
fn diagram_length(text: &str, under: Option<Game>) -> usize {
    let is_record = |line: &str| {
        let census = Census::of(line);
        let has_pits = under == Some(Game::Obridjie) && census.lettered > 0;
        line.is_empty()
            || line.starts_with(['[', '{', '('])
            || first_word(line) == "moves"
            || Score::parse(line).is_some()
            || position_or_settings(line, line).is_some()
            || moves_after_title(line, under).is_some()
            || (census.is_moves() && (census.number.is_some() || census.points > 0 || has_pits))
    };
    let goes_on = |line: &&str| {
        let line = glance(line.trim());
        diagram::is_row(line, under) || !is_record(line)
    };
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default().len();
    first + lines.take_while(goes_on).map(|line| 1 + line.len()).sum::<usize>()
}

/// Where the moves begin in a line such as `Our game: d6 f4` or `Sunday 1. d6 f4`.
fn moves_after_title(line: &str, under: Option<Game>) -> Option<usize> {
    let line = line.split('{').next().unwrap_or_default();
    let after_colon = line.as_bytes().windows(2).rposition(|pair| pair == b": ").map(|at| at + 2);
    let at_number = line.as_bytes().windows(3).position(|three| three == b" 1.").map(|at| at + 1);
    [at_number, after_colon].into_iter().flatten().find(|&start| {
        let (title, moves) = line.split_at(start);
        let census = Census::of(moves);
        let numbered = census.number == Some(1) && census.leads_with_move;
        // Under a position, `try: b2, f6` lists moves to choose from.
        let is_choice = || under.is_some() && title.split([' ', ':']).any(is_choosing);
        census.others == 0
            && (numbered || (census.lettered >= 2 && !is_choice()))
            && (line.starts_with('[') || !Census::of(title).is_moves())
    })
}
