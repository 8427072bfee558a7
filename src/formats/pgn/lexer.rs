//! From the text of a record to tokens, in one pass.

use super::words::{Atom, Census, Score, atoms, first_word, glance, is_gap};

/// Words with which people close a list of moves. The rest of such a line is a remark.
const CLOSING_WORDS: [&str; 10] =
    ["white", "black", "south", "north", "resign", "resigns", "resigned", "draw", "wins", "txt"];

#[derive(Debug)]
pub enum Token<'a> {
    /// A name, and its value as it stands between the quotes.
    Tag(&'a str, &'a str),
    /// A line that is a position.
    Position(&'a str),
    /// A line of words, such as a title.
    Prose(&'a str),
    Comment(&'a str),
    Open,
    Close,
    Atom(Atom),
    Score(Score),
    /// A word among the moves that is no notation.
    Unknown(&'a str),
    Unclosed(char),
}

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

    /// Whether a tag has come, so that the text is PGN.
    tagged: bool,
    /// The last move number of this game.
    number: Option<u32>,
    depth: usize,
    atoms: std::vec::IntoIter<Atom>,
}

impl<'a> Iterator for Lexer<'a> {
    /// A token and its line.
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(atom) = self.atoms.next() {
                if let Atom::Number(number) = atom {
                    self.number = Some(number);
                }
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
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer {
            rest: text,
            line: 1,
            here: LineState::default(),
            glued: false,

            tagged: false,
            number: None,
            depth: 0,
            atoms: Vec::new().into_iter(),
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

    fn is_remark(&mut self) -> bool {
        self.here.no_remark = self.here.no_remark || {
            let census = Census::of(self.rest);
            census.is_moves() || census.lettered > census.others
        };
        !self.here.no_remark
    }

    /// Moves on by at least one character, or to the end of the line.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        if let Some((name, value)) = tag_opening(self.rest) {
            return Some(self.tag(name, value));
        }
        if !std::mem::replace(&mut self.here.begun, true) && !"{};".contains(first) {
            if let Some(token) = self.whole_line(first) {
                return token;
            }
        } else if self.here.after_score && !"{;)".contains(first) && self.is_remark() {
            return Some(Token::Comment(self.rest_of_line()));
        }
        match first {
            '{' => Some(self.comment()),
            ';' => self.semicolon(),
            '(' => Some(self.bracket()),
            ')' => {
                self.advance(1);
                self.depth = self.depth.saturating_sub(1);
                Some(Token::Close)
            }
            '}' | '[' | ']' => Some(Token::Unknown(self.advance(1))),
            _ => self.word(),
        }
    }

    /// Takes the beginning of a line, or all of it, if that is not moves.
    fn whole_line(&mut self, first: char) -> Option<Option<Token<'a>>> {
        if first == '%' {
            self.rest_of_line();
            return Some(None);
        }
        if first == '#' || self.rest.starts_with("//") {
            return Some(Some(Token::Prose(self.rest_of_line().trim_start_matches(['#', '/']))));
        }
        let line = glance(self.rest);
        if let Some(start) = position_in(line) {
            return Some(Some(Token::Position(&self.rest_of_line()[start..])));
        }
        if self.depth > 0 || first == '(' && self.tagged {
            return None;
        }
        let census = Census::of(line);
        if census.number.is_some() && census.number == self.number.and_then(|n| n.checked_add(1)) {
            return None;
        }
        if first == '*' && census.lettered > 0 && line.starts_with("* ") && !self.tagged {
            // A bullet, not a result.
            self.advance(1);
            return Some(None);
        }
        if let Some(start) = moves_after_title(line) {
            return Some(Some(Token::Prose(self.advance(start))));
        }
        (first == '[' || !census.is_moves()).then(|| Some(Token::Prose(self.rest_of_line())))
    }

    /// `value` is the text from the opening quote on.
    fn tag(&mut self, name: &'a str, value: &'a str) -> Token<'a> {
        (self.tagged, self.number, self.depth, self.here.after_score) = (true, None, 0, false);
        let quote = value.chars().next().map_or(0, char::len_utf8);
        let closes = |c: char| c == '"' || (!value.starts_with('"') && "“”'’".contains(c));
        let mut escaped = false;
        for (at, c) in value.char_indices().skip(1).take_while(|&(_, c)| c != '\n') {
            // Only a quote before the bracket ends the value, as not every program escapes them.
            if !escaped
                && closes(c)
                && let Some(rest) =
                    value[at + c.len_utf8()..].trim_start_matches(is_blank).strip_prefix(']')
            {
                self.rest = rest;
                return Token::Tag(name, &value[quote..at]);
            }
            escaped = c == '\\' && !escaped;
        }
        self.rest_of_line();
        Token::Unclosed('[')
    }

    /// A comment that is never closed ends at the next game, which it must not hide.
    fn comment(&mut self) -> Token<'a> {
        self.advance(1);
        for (at, mark) in self.rest.match_indices(['}', '\n']) {
            let next = &self.rest[at + 1..];
            if mark == "}" {
                let text = self.advance(at);
                self.advance(1);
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
        self.here.semicolons_separate = (self.glued || !self.tagged)
            && (self.here.semicolons_separate || Census::of(self.rest).is_moves());
        (!self.here.semicolons_separate).then(|| Token::Comment(self.rest_of_line()))
    }

    /// A variation, or a remark in brackets.
    fn bracket(&mut self) -> Token<'a> {
        self.advance(1);
        if let Some((inside, _)) = glance(self.rest).split_once(')')
            && !inside.contains(['(', '{', ';'])
            && !Census::of(inside).is_moves()
        {
            self.advance(inside.len() + 1);
            return Token::Comment(inside);
        }
        self.depth += 1;
        Token::Open
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let word = first_word(self.rest);
        if let Some((score, length)) = score_at(self.rest, word) {
            self.advance(length);
            (self.here.after_score, self.number) = (self.depth == 0, None);
            return Some(Token::Score(score));
        }
        let bare = word.trim_end_matches(['.', '!']);
        if self.depth == 0
            && CLOSING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(bare))
            && self.is_remark()
        {
            return Some(Token::Comment(self.rest_of_line()));
        }
        self.advance(word.len());
        self.glued = true;
        if self.depth == 0
            && self.rest.starts_with(')')
            && let Ok(number) = word.trim_end_matches('.').parse()
        {
            self.advance(1);
            return Some(Token::Atom(Atom::Number(number)));
        }
        let Some(atoms) = atoms(word) else { return Some(Token::Unknown(word)) };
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
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let end = inside.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?;
    let value = inside[end..].trim_start_matches(is_blank);
    (end > 0 && value.starts_with(['"', '“', '”', '„', '\'', '‘'])).then(|| (&inside[..end], value))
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

/// Where a position begins, if the line is one, with or without a label. It may be impossible.
fn position_in(line: &str) -> Option<usize> {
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

/// Where the moves begin in a line such as `Our game: d6 f4` or `Sunday 1. d6 f4`.
fn moves_after_title(line: &str) -> Option<usize> {
    let line = line.split('{').next().unwrap_or_default();
    let after_colon = line.rfind(": ").map(|at| at + 2);
    let at_number = line.find(" 1.").map(|at| at + 1);
    [at_number, after_colon].into_iter().flatten().find(|&start| {
        let census = Census::of(&line[start..]);
        let numbered = census.number == Some(1) && census.leads_with_move;
        census.others == 0
            && (numbered || census.lettered >= 2)
            && (line.starts_with('[') || !Census::of(&line[..start]).is_moves())
    })
}
