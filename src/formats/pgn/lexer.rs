//! From the text of a record to tokens, in one pass.

use super::census::{Census, glance, names_point};
use super::context::Context;
use super::lines::{self, Beginning};
use super::token::Token;
use super::words::{Atom, Score, atoms, first_word, is_closing, is_gap, is_time, phrase};
use crate::formats::rings::{self, Pair};

/// What is known of the present line. Each look ahead is made once a line, as a line can be long.
#[derive(Default)]
struct LineState {
    /// Whether more than gaps and tags has come.
    begun: bool,
    after_score: bool,
    /// Whether the rest was looked at as a possible remark, and is moves.
    no_remark: bool,
    semicolons_separate: bool,
}

pub struct Lexer<'a> {
    rest: &'a str,
    /// The line on which `rest` begins.
    line: usize,
    here: LineState,
    /// Whether a word came just before, with no gap.
    glued: bool,
    /// The line on which the last token ended.
    last_line: usize,
    context: Context,
    atoms: std::vec::IntoIter<Atom>,
}

impl<'a> Iterator for Lexer<'a> {
    /// A token and its line.
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let (token, line) = self.find_token()?;
        self.context.hear(&token);
        self.last_line = self.line;
        Some((token, line))
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer {
            rest: text,
            line: 1,
            here: LineState::default(),
            glued: false,
            last_line: 1,
            context: Context::default(),
            atoms: Vec::new().into_iter(),
        }
    }

    fn find_token(&mut self) -> Option<(Token<'a>, usize)> {
        loop {
            if let Some(atom) = self.atoms.next() {
                return Some((Token::Atom(atom), self.line));
            }
            let c = self.rest.chars().next()?;
            if is_gap(c) {
                self.advance(c.len_utf8());
                self.glued = false;
                if c == '\n' {
                    self.here = LineState::default();
                }
                continue;
            }
            let line = self.line;
            if let Some(token) = self.token(c) {
                return Some((token, line));
            }
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&b| b == b'\n').count();
        self.rest = rest;
        taken
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.advance(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Takes the rest of the line, unless that is moves.
    fn remark(&mut self) -> Option<Token<'a>> {
        self.here.no_remark = self.here.no_remark || {
            let census = Census::of(self.rest);
            census.is_moves() || census.lettered > census.others
        };
        let text = (!self.here.no_remark).then(|| self.rest_of_line())?;
        Some(if names_point(text) { Token::Remark(text) } else { Token::Comment(text) })
    }

    /// Moves on by at least one character, or to the end of the line.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        if let Some((name, value)) = tag_opening(self.rest) {
            return Some(self.tag(name, value));
        }
        if !std::mem::replace(&mut self.here.begun, true) && !"{};".contains(first) {
            match lines::beginning(self.rest, &self.context, self.line > self.last_line + 1) {
                Beginning::Moves(Some(number)) => self.context.hear_number(number),
                Beginning::Moves(None) => {}
                Beginning::Skip(length) => {
                    self.advance(length);
                    return None;
                }
                Beginning::Token(token, length) => {
                    self.advance(length);
                    return Some(token);
                }
                Beginning::Head(token, length) => {
                    self.advance(length);
                    self.here.begun = false;
                    return Some(token);
                }
            }
        } else if self.here.after_score
            && !"{;)｛）".contains(first)
            && let Some(remark) = self.remark()
        {
            return Some(remark);
        }
        if let Some(pair) = rings::pair(self.rest).filter(|_| !self.context.spelt) {
            return self.ring_pair(pair);
        }
        match first {
            '{' => Some(self.comment(first, &['}', '\n'])),
            '｛' | '【' => Some(self.comment(first, &['}', '｝', '】', '\n'])),
            ';' => self.semicolon(),
            '(' | '（' => Some(self.bracket(first)),
            ')' | '）' => {
                self.advance(first.len_utf8());
                Some(Token::Close)
            }
            '}' | '｝' | '】' | '[' | ']' => Some(Token::Unknown(self.advance(first.len_utf8()))),
            _ => self.word(),
        }
    }

    fn ring_pair(&mut self, Pair { point, is_taken, length }: Pair) -> Option<Token<'a>> {
        let text = self.advance(length);
        let Some(point) = point else { return Some(Token::Unknown(text)) };
        self.atoms = vec![Atom::Point(point)].into_iter();
        is_taken.then_some(Token::Atom(Atom::Take))
    }

    /// `value` is the text from the opening quote on.
    fn tag(&mut self, name: &'a str, value: &'a str) -> Token<'a> {
        (self.context.tagged, self.here.after_score) = (true, false);
        let quote = value.chars().next().map_or(0, char::len_utf8);
        let closes = |c: char| c == '"' || (!value.starts_with('"') && "“”'’＂".contains(c));
        let mut escaped = false;
        for (at, c) in value.char_indices().skip(1).take_while(|&(_, c)| c != '\n') {
            // Only a quote before the bracket ends the value, as not every program escapes them.
            if !escaped
                && closes(c)
                && let Some(rest) = value[at + c.len_utf8()..]
                    .trim_start_matches(is_blank)
                    .strip_prefix([']', '］'])
            {
                self.rest = rest;
                return Token::Tag(name, &value[quote..at]);
            }
            escaped = c == '\\' && !escaped;
        }
        self.rest_of_line();
        self.context.hear(&Token::Tag(name, ""));
        Token::Unclosed('[')
    }

    /// A comment that is never closed ends at the next game, which it must not hide.
    fn comment(&mut self, opening: char, marks: &[char]) -> Token<'a> {
        self.advance(opening.len_utf8());
        for (at, mark) in self.rest.match_indices(marks) {
            let next = &self.rest[at + mark.len()..];
            if mark != "\n" {
                let text = self.advance(at);
                self.advance(mark.len());
                return Token::Comment(text);
            }
            let after_blank = self.rest[..at].ends_with('\n');
            if tag_opening(next).is_some_and(|(name, _)| after_blank || name == "Event") {
                self.advance(at);
                return Token::Unclosed('{');
            }
        }
        self.advance(self.rest.len());
        Token::Unclosed('{')
    }

    /// In PGN a semicolon begins a comment; in a list or a table it stands between moves.
    fn semicolon(&mut self) -> Option<Token<'a>> {
        self.advance(1);
        self.here.semicolons_separate = (self.glued || !self.context.tagged)
            && (self.here.semicolons_separate || Census::of(self.rest).is_moves());
        (!self.here.semicolons_separate).then(|| Token::Comment(self.rest_of_line()))
    }

    /// A variation, or a remark in brackets.
    fn bracket(&mut self, opening: char) -> Token<'a> {
        self.advance(opening.len_utf8());
        if self.rest.starts_with('(') {
            return Token::Open;
        }
        let line = glance(self.rest);
        let plain = line.find(')').filter(|_| opening == '(');
        let Some((inside, closing)) =
            plain.or_else(|| line.find([')', '）'])).map(|at| line.split_at(at))
        else {
            return Token::Open;
        };
        let is_slip = inside.chars().all(|c| c.is_ascii_digit() || " ,;.".contains(c));
        if is_slip && self.context.lettered && !self.context.spelt {
            // Among ring pairs it was meant as one.
            return Token::Unknown(self.advance(inside.len() + closing.ceil_char_boundary(1)));
        }
        if inside.contains(['(', '{', ';']) || (opening != '(' && inside.contains(['（', '｛'])) {
            return Token::Open;
        }
        let census = Census::of(inside);
        // Among moves with letters, `(12)` is no variation.
        let is_figure = self.context.lettered && census.lettered == 0 && census.numeric > 0;
        let token = match (census.is_moves(), is_figure) {
            (false, _) => Token::Comment(inside),
            (true, true) => Token::Remark(inside),
            (true, false) => return Token::Open,
        };
        self.advance(inside.len() + closing.ceil_char_boundary(1));
        token
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let (word, on_main_line) = (first_word(self.rest), self.context.depth == 0);
        if let Some((score, length)) = score_at(self.rest, word) {
            self.advance(length);
            self.here.after_score = on_main_line;
            return Some(Token::Score(score));
        }
        if let Some((atom, length)) = phrase(self.rest) {
            self.advance(length);
            return atom.map(Token::Atom);
        }
        if on_main_line
            && is_closing(word)
            && let Some(remark) = self.remark()
        {
            return Some(remark);
        }
        self.advance(word.len());
        self.glued = true;
        if on_main_line
            && self.rest.starts_with([')', '）'])
            && let Ok(number) = word.trim_end_matches('.').parse()
        {
            self.advance(self.rest.ceil_char_boundary(1));
            return Some(Token::Atom(Atom::Number(number)));
        }
        let Some(atoms) = atoms(word) else {
            return Some(if is_time(word) { Token::Comment(word) } else { Token::Unknown(word) });
        };
        self.context.spelt |=
            atoms.iter().any(|atom| matches!(atom, Atom::Point(_) | Atom::Pit(_)));
        let is_ornament = atoms.is_empty();
        self.atoms = atoms.into_iter();
        is_ornament.then_some(Token::Comment(""))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// The name of the tag with which a text begins, and the text from its opening quote on.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start_matches(is_blank);
    let end = inside.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?;
    let value = inside[end..].trim_start_matches(is_blank);
    (end > 0 && value.starts_with(['"', '“', '”', '„', '\'', '‘', '＂']))
        .then(|| (&inside[..end], value))
}

/// The result with which a text begins, also one with spaces such as `1 - 0`, and its length.
fn score_at(text: &str, word: &str) -> Option<(Score, usize)> {
    if !word.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    let spaced = matches!(word, "0" | "1" | "1/2" | "½")
        .then(|| {
            let mut parts = glance(text).splitn(3, ' ');
            let (first, dash, last) = (parts.next()?, parts.next()?, first_word(parts.next()?));
            Some(first.len() + dash.len() + last.len() + 2)
        })
        .flatten();
    spaced.into_iter().chain([word.len()]).find_map(|end| Some((Score::parse(&text[..end])?, end)))
}
