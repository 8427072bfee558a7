//! The smallest parts of a record that mean something.

use crate::formats::text::plain;
use crate::rules::Side;
use crate::rules::mill::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A move number: `12.`
    Number(u32),
    /// `...`, which stands for the first move of a row.
    Dots,
    /// A point as PlayOK numbers them or, among moves with letters, a move number without its dot.
    Integer(u32),
    Point(Point),
    Pit(char),
    Dash,
    /// The `x` of a capture.
    Take,
    Pass,
    Glyph(u8),
    Score(Score),
    /// A word in the place of a move that is none, such as `d9`. It is reported, never skipped.
    Slip(&'a str),
    /// What stands between the braces of a PGN comment.
    Comment(&'a str),
    /// A few words beside a move, which become its comment.
    Remark(&'a str),
    /// Text that might have been meant as moves. It becomes a comment, and the user is told.
    Prose(&'a str),
    /// The bracket that opens a variation.
    Open,
    Close,
}

impl<'a> Token<'a> {
    /// The words that follow the moves on their line.
    pub fn remark(text: &'a str) -> Token<'a> {
        if names_point(text) { Token::Prose(text) } else { Token::Remark(text) }
    }

    pub fn is_lettered_move(&self) -> bool {
        matches!(self, Token::Point(_) | Token::Pit(_) | Token::Pass)
    }
}

/// How many turns some tokens of one line begin. Integers count as points.
pub fn count_turns(tokens: &[Token<'_>]) -> usize {
    let begins_turn = |&place: &usize| match tokens[..=place] {
        [.., Token::Take, _] | [.., Token::Point(_) | Token::Integer(_), Token::Dash, _] => false,
        [.., Token::Integer(_) | Token::Slip(_)] => true,
        [.., last] => last.is_lettered_move(),
        [] => false,
    };
    (0..tokens.len()).filter(begins_turn).count()
}

/// Whether prose names a point of the board, and so may hold moves that were not understood.
pub fn names_point(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() || c == 'x');
    words.any(|word| word.len() == 2 && Point::from_name(word).is_some())
}

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Side),
    Draw,
    /// `*`.
    Unfinished,
}

impl Score {
    pub fn parse(text: &str) -> Option<Score> {
        let text: String =
            text.chars().filter(|c| !c.is_whitespace()).filter_map(plain).take(9).collect();
        match text.as_str() {
            "1-0" | "1:0" => Some(Score::Win(Side::First)),
            "0-1" | "0:1" => Some(Score::Win(Side::Second)),
            "1/2-1/2" | "1/2:1/2" | "½-½" | "½:½" | "0.5-0.5" | "1/2" | "½" => {
                Some(Score::Draw)
            }
            "*" => Some(Score::Unfinished),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Score::Win(Side::First) => "1-0",
            Score::Win(Side::Second) => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Unfinished => "*",
        }
    }
}
