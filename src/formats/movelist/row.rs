//! A line of moves, with perhaps a prefix and a tail that stay text.

use crate::formats::rings;
use crate::formats::transcript::{Allowance, Score, Token, count_turns, scan};
use crate::rules::Game;

/// How the moves of a row are spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `D e`
    Pits,
    /// `DeCf`
    PitsRunTogether,
    /// `d6-d5`
    Points,
    /// `(1,2)`
    RingPairs,
    /// `17-18`
    Integers,
}

/// How a row sets its move number off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberStyle {
    /// `1.`, `1)` or `1:`
    Marked,
    /// By a space only.
    Bare,
    /// As the first cell of a table with this separator.
    Cell(char),
}

#[derive(Debug, Default)]
pub struct Row<'a> {
    /// A time, a sender or a label.
    pub prefix: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub tail: &'a str,
    /// `None` if the row has no move.
    pub spelling: Option<Spelling>,
    /// `None` if the row has no number.
    pub number_style: Option<NumberStyle>,
    pub turns: usize,
}

impl Spelling {
    pub fn board(self) -> Game {
        match self {
            Spelling::Pits | Spelling::PitsRunTogether => Game::Obridjie,
            _ => Game::Mill,
        }
    }
}

impl<'a> Row<'a> {
    /// Reads a line from its beginning, or else from the end of a prefix.
    pub fn parse(line: &'a str) -> Option<Row<'a>> {
        let whole = Row::parse_table(line).or_else(|| Row::parse_words(line));
        if whole
            .as_ref()
            .is_some_and(|row| row.spelling != Some(Spelling::Integers) || row.is_numbered())
        {
            return whole;
        }
        let start = scan::line_start(line);
        for (at, gap) in start.match_indices(char::is_whitespace) {
            let (prefix, rest) = (&line[..at], &line[at + gap.len()..]);
            if (prefix.ends_with(':') || rest.starts_with("1."))
                && let Some(row) = Row::parse_words(rest)
                && row.can_follow(prefix)
            {
                return Some(Row { prefix, ..row });
            }
        }
        whole
    }

    /// Only clear moves follow a prefix, and a result only a label that says so.
    fn can_follow(&self, prefix: &str) -> bool {
        match self.spelling {
            Some(Spelling::Integers) => self.is_numbered() && self.turns > 1,
            Some(_) => prefix.ends_with(':') || self.tail.is_empty() || self.turns > 1,
            None => {
                let label = prefix.to_lowercase();
                self.score().is_some() && (label.contains("result") || label.contains("ergebnis"))
            }
        }
    }

    pub fn parse_words(text: &'a str) -> Option<Row<'a>> {
        // An asterisk before the moves is a bullet, and not a result.
        let mut row = Row::scan(text.trim_start().strip_prefix("* ").unwrap_or(text));
        if row.tokens.iter().any(|token| matches!(token, Token::Number(_))) {
            row.number_style = Some(NumberStyle::Marked);
        }
        if row.spelling.is_some_and(|spelling| spelling != Spelling::Integers) {
            row.read_integers_as_numbers(NumberStyle::Bare);
        }
        row.turns = count_turns(&row.tokens);
        let is_number_or_result =
            row.score().is_some() || (row.is_numbered() && row.tail.is_empty());
        let begins_with_time = matches!(row.tokens.first(), Some(Token::Remark(_)));
        let has_content = row.turns > 0 || row.spelling.is_some() || is_number_or_result;
        (has_content && !begins_with_time && !row.is_drawn_line()).then_some(row)
    }

    /// Reads a numbered row of a table. A cell is all moves or all text.
    fn parse_table(line: &'a str) -> Option<Row<'a>> {
        let line = line.trim_start_matches(scan::is_gap);
        let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: u16 = line[..line.len() - after_number.len()].parse().ok()?;
        let cells = after_number.trim_start_matches([' ', '"']);
        let separator = cells.chars().next().filter(|&c| "\t;,|".contains(c))?;
        let mut row = Row { tokens: vec![Token::Integer(number.into())], ..Row::default() };
        for text in cells.split(separator).take(Allowance::MOST_PARTS) {
            let cell = Row::scan(text);
            let is_other_spelling = row.spelling.zip(cell.spelling).is_some_and(|(a, b)| a != b);
            let is_figure = cell.spelling == Some(Spelling::Integers);
            if cell.tail.is_empty() && (is_figure || !is_other_spelling) {
                row.spelling = row.spelling.or(cell.spelling);
                row.tokens.extend(cell.tokens);
            } else {
                row.tokens.push(Token::remark(text.trim_matches(scan::is_gap)));
            }
        }
        if row.spelling == Some(Spelling::Integers) {
            return None;
        }
        row.read_integers_as_numbers(NumberStyle::Cell(separator));
        row.turns = count_turns(&row.tokens);
        Some(row)
    }

    /// Takes notation from the beginning of a text, up to the first word that is none.
    fn scan(text: &'a str) -> Row<'a> {
        let mut row = Row::default();
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|c| scan::is_gap(c) || c == ';');
            let known = row.tokens.len();
            let has_ended = row.score().is_some() || known > Allowance::MOST_PARTS;
            match if has_ended { None } else { row.scan_word(rest) } {
                Some(after) => rest = after,
                None => {
                    row.tokens.truncate(known);
                    row.tail = rest.trim_end();
                    return row;
                }
            }
        }
    }

    fn scan_word(&mut self, text: &'a str) -> Option<&'a str> {
        if self.spelling.is_none_or(|spelling| spelling == Spelling::RingPairs)
            && let Some(pair) = rings::pair(text)
        {
            if pair.is_taken {
                self.tokens.push(Token::Take);
            }
            self.tokens.push(pair.point.map_or(Token::Slip(&text[..pair.length]), Token::Point));
            self.spelling = Some(Spelling::RingPairs);
            return Some(&text[pair.length..]);
        }
        if self.spelling.is_some()
            && let Some((remark, rest)) = scan::remark_in_brackets(text)
        {
            self.tokens.push(Token::remark(remark));
            return Some(rest);
        }
        let known = self.tokens.len();
        let rest = scan::word(text, false, &mut self.tokens)?;
        let word = &self.tokens[known..];
        let pits = word.iter().filter(|token| matches!(token, Token::Pit(_))).count();
        let integers = word.iter().filter(|token| matches!(token, Token::Integer(_))).count();
        let is_lettered = self.spelling.is_some_and(|spelling| spelling != Spelling::Integers);

        // `I resign` and `a good move` begin with a letter, and `24-20` counts seeds.
        let is_letter = text.len() - rest.len() == 1 && text.starts_with(char::is_alphabetic);
        let is_other_letter = pits == 0 || self.spelling == Some(Spelling::Points);
        if (is_letter && is_other_letter && begins_with_prose(rest))
            || (is_lettered && integers > 1)
        {
            return None;
        }
        self.spelling = match self.spelling {
            Some(Spelling::Pits) if pits > 1 => return None,
            _ if is_lettered => self.spelling,
            _ if pits > 1 => Some(Spelling::PitsRunTogether),
            _ if pits == 1 => Some(Spelling::Pits),
            _ if word.iter().any(Token::is_lettered_move) => Some(Spelling::Points),
            _ if integers > 0 => Some(Spelling::Integers),
            spelling => spelling,
        };
        Some(rest)
    }

    fn read_integers_as_numbers(&mut self, style: NumberStyle) {
        for token in &mut self.tokens {
            if let Token::Integer(number) = *token {
                *token = Token::Number(number);
                self.number_style.get_or_insert(style);
            }
        }
    }

    /// Whether it is a line of a drawn board, such as `a7 -- d7 -- g7`.
    fn is_drawn_line(&self) -> bool {
        self.tokens.windows(4).any(|four| {
            matches!(four, [Token::Point(_), Token::Dash, Token::Point(_), Token::Dash])
        })
    }

    pub fn is_numbered(&self) -> bool {
        self.number_style.is_some()
    }

    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.tokens.iter().filter_map(|token| match *token {
            Token::Number(number) => Some(number),
            _ => None,
        })
    }

    pub fn score(&self) -> Option<Score> {
        match self.tokens.last() {
            Some(&Token::Score(score)) => Some(score),
            _ => None,
        }
    }

    /// Whether words follow the moves, with no result between.
    pub fn has_words_after_moves(&self) -> bool {
        self.score().is_none() && self.tail.starts_with(char::is_alphabetic)
    }

    /// Whether it reads like a note on one move: `4 d2?` or `1. d6 is better`.
    pub fn is_like_note(&self) -> bool {
        let has_glyph = self.tokens.iter().any(|token| matches!(token, Token::Glyph(_)));
        self.turns == 1 && self.prefix.is_empty() && (has_glyph || self.has_words_after_moves())
    }

    /// Whether its last move may as well be the first word of its tail: `E a good move`.
    pub fn may_end_in_article(&self) -> bool {
        matches!(self.tokens.last(), Some(Token::Pit('a' | 'A')))
            && self.tail.starts_with(char::is_lowercase)
    }

    /// The word that interrupts the moves, if they go on after it.
    pub fn stray_word(&self) -> Option<&'a str> {
        let word = scan::first_word(self.tail);
        let next = Row::scan(scan::line_start(&self.tail[word.len()..]));
        let goes_on =
            next.spelling == self.spelling && (next.tail.is_empty() || next.tokens.len() > 1);
        let next_row =
            self.numbers().next_back().map(|number| format!(" {}.", u64::from(number) + 1));
        let has_next_row = next_row.is_some_and(|number| self.tail.contains(&number));
        (self.has_words_after_moves() && (goes_on || has_next_row)).then_some(word)
    }
}

/// Whether a space and a word that is no notation come next.
fn begins_with_prose(text: &str) -> bool {
    let Some(word) = text.strip_prefix(' ') else { return false };
    word.starts_with(char::is_alphabetic) && scan::word(word, false, &mut Vec::new()).is_none()
}
