//! The pieces into which the text of a record falls.

use super::words::{Atom, Score};

#[derive(Debug)]
pub enum Token<'a> {
    /// A name, and its value as it stands between the quotes.
    Tag(&'a str, &'a str),
    /// A position that stands outside any tag.
    Position(&'a str),
    /// `position startpos`.
    Start,
    /// A line of words, such as a title.
    Prose(&'a str),
    Comment(&'a str),
    /// A comment that was not marked as one, and may hold moves.
    Remark(&'a str),
    /// The lines of a drawn board.
    Diagram(&'a str),
    Open,
    Close,
    Atom(Atom),
    Score(Score),
    /// A word among the moves that is no notation.
    Unknown(&'a str),
    Unclosed(char),
}

impl Token<'_> {
    /// Whether it only goes with what came before, and so neither begins a game nor goes on with one.
    pub fn is_aside(&self) -> bool {
        matches!(
            self,
            Token::Comment(_)
                | Token::Remark(_)
                | Token::Diagram(_)
                | Token::Atom(Atom::Dash | Atom::Dots)
        )
    }
}
