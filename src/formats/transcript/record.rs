//! What a reader finds of one game, before any rule is applied.

use super::token::{Token, count_turns};
use crate::formats::tags::Tags;
use crate::formats::{Cause, Limit, ReadError};

/// A longer first line is a remark, not a title.
const LONGEST_TITLE: usize = 200;
/// The words with which a mail begins, in the program's three languages.
const GREETINGS: [&str; 9] =
    ["hi", "hello", "hey", "dear", "hei", "kjære", "hallo", "liebe", "lieber"];

/// A line of words.
#[derive(Clone, Copy, Debug)]
pub struct Prose<'a> {
    pub text: &'a str,
    /// Its number in the text, from 1.
    pub number: usize,
}

#[derive(Debug, Default)]
pub struct Transcript<'a> {
    pub tags: Tags<'a>,
    /// The first line of any text around the game that is left out.
    pub left_out_line: Option<usize>,
    pub(super) title: Option<Prose<'a>>,
    /// Each token with its line.
    pub(super) tokens: Vec<(Token<'a>, usize)>,
    /// The first thing that is wrong with the game's shape.
    pub(super) refusal: Option<ReadError>,
}

impl<'a> Transcript<'a> {
    pub fn push(&mut self, token: Token<'a>, line: usize) {
        self.tokens.push((token, line));
    }

    pub fn push_prose(&mut self, lines: &[Prose<'a>]) {
        self.tokens.extend(lines.iter().map(|line| (Token::Prose(line.text), line.number)));
    }

    /// Takes the lines above the moves. The first is the title, unless it is said to somebody.
    pub fn add_heading(&mut self, lines: &[Prose<'a>]) {
        match lines {
            [first, rest @ ..] if is_title(first.text) => {
                let text =
                    first.text.trim_start_matches(['#', '/', ' ', '\t']).trim_end_matches(':');
                self.title = Some(Prose { text, ..*first });
                self.push_prose(rest);
            }
            _ => self.push_prose(lines),
        }
    }

    pub fn has_event_tag(&self) -> bool {
        self.tags.0.iter().any(|tag| tag.name == "Event")
    }

    pub fn refuse(&mut self, error: ReadError) {
        self.refusal.get_or_insert(error);
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn last_number(&self) -> Option<u32> {
        self.tokens.iter().rev().find_map(|&(token, _)| match token {
            Token::Number(number) => Some(number),
            _ => None,
        })
    }

    /// Whether the last token is a move number whose move is still to come.
    pub fn awaits_move(&self) -> bool {
        matches!(self.tokens.last(), Some((Token::Number(_) | Token::Dots, _)))
    }
}

fn is_title(line: &str) -> bool {
    let first_word =
        line.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    line.len() <= LONGEST_TITLE
        && !line.ends_with([',', '!', '?'])
        && !GREETINGS.contains(&first_word.to_lowercase().as_str())
}

/// Counts what a reader has taken in, so that a text past the limits is refused early.
#[derive(Default)]
pub struct Allowance {
    parts: usize,
    turns: usize,
}

impl Allowance {
    /// A turn brings at most five tokens, a number, a glyph, a comment and two brackets.
    pub const MOST_PARTS: usize = 10 * Limit::Moves.most();
    /// A text with more parts than this before its first move is some other kind of text.
    const MOST_BEFORE_MOVES: usize = 100_000;

    /// Counts words or lines.
    pub fn spend(&mut self, parts: usize) -> Result<(), ReadError> {
        self.parts += parts;
        if self.turns == 0 && self.parts > Allowance::MOST_BEFORE_MOVES {
            Err(Cause::NotAGame.into())
        } else if self.parts > Allowance::MOST_PARTS {
            Err(Cause::Limit(Limit::Moves).into())
        } else {
            Ok(())
        }
    }

    /// Counts the tokens of one word or line, which [`spend`](Allowance::spend) counts as one.
    pub fn spend_on(&mut self, tokens: &[Token<'_>]) -> Result<(), ReadError> {
        self.turns += count_turns(tokens);
        Limit::Moves.check(self.turns)?;
        self.spend(tokens.len().saturating_sub(1))
    }
}
