//! What a single word of a record means.

use crate::formats::text::plain;
use crate::rules::Side;
use crate::rules::mill::Point;

/// Words with which people close a list of moves. The rest of such a line is a remark.
const CLOSING_WORDS: [&str; 10] =
    ["white", "black", "south", "north", "resign", "resigns", "resigned", "draw", "wins", "txt"];
/// How GoldToken spells a move out, before its point.
const PHRASES: [(&str, Option<Atom>); 2] = [("place to ", None), ("take ", Some(Atom::Take))];
const GLYPHS: [(&str, u8); 6] = [("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2)];
const JUDGEMENTS: [(&str, u8); 5] = [("=", 10), ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19)];

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Side),
    Draw,
    /// `*`.
    Open,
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
            "*" => Some(Score::Open),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Score::Win(Side::First) => "1-0",
            Score::Win(Side::Second) => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Open => "*",
        }
    }
}

/// The smallest part of a word that means something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    /// `12.`
    Number(u32),
    /// `...`, which stands for the first move of a row.
    Dots,
    /// A point as PlayOK numbers them, or a move number without its dot.
    Integer(u32),
    Point(Point),
    Pit(char),
    Dash,
    Take,
    Pass,
    Glyph(u8),
}

/// Whether a character only keeps words apart: in a list, a table, a quoted mail or a chat.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | '|' | '>' | '"' | '\'' | '`' | '_' | '\u{1A}')
        || (!c.is_ascii() && ("“”„‘’«»•·│，、；".contains(c) || plain(c).is_none()))
}

/// Whether a character is a round or curly bracket, in its plain or its wide form.
pub fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '{' | '}' | '（' | '）' | '｛' | '｝' | '【' | '】')
}

pub fn is_closing(word: &str) -> bool {
    let bare = word.trim_end_matches(['.', '!']);
    CLOSING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(bare))
}

/// Whether a word is a time, such as `00:01.500` or `1:02:03`.
pub fn is_time(word: &str) -> bool {
    let has_seconds = |rest: &str| matches!(rest.as_bytes(), [b'0'..=b'5', b'0'..=b'9', ..]);
    word.bytes().all(|b| b.is_ascii_digit() || b == b':' || b == b'.')
        && word.split_once(':').is_some_and(|(first, rest)| !first.is_empty() && has_seconds(rest))
}

/// What the words before a point mean, if a text begins with such, and their length.
pub fn phrase(text: &str) -> Option<(Option<Atom>, usize)> {
    PHRASES.into_iter().find_map(|(words, atom)| {
        let (start, rest) = text.split_at_checked(words.len())?;
        let is_point = matches!(rest.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
        (is_point && start.eq_ignore_ascii_case(words)).then_some((atom, words.len()))
    })
}

/// The word with which a text begins.
pub fn first_word(text: &str) -> &str {
    let ends = |c: char| (is_gap(c) && plain(c).is_some()) || is_bracket(c) || "[];".contains(c);
    text.split(ends).next().unwrap_or_default()
}

/// Takes a word apart. `None` if any of it is not notation.
pub fn atoms(word: &str) -> Option<Vec<Atom>> {
    let undressed: String;
    let mut rest = word;
    if !word.is_ascii() {
        undressed = word.chars().filter_map(plain).collect::<String>().replace('…', "...");
        rest = undressed.is_ascii().then_some(&undressed)?;
    }
    if let Some(&(_, glyph)) = JUDGEMENTS.iter().find(|&&(sign, _)| sign == rest) {
        return Some(vec![Atom::Glyph(glyph)]);
    }
    if is_date(rest) {
        return None;
    }
    let mut atoms = Vec::new();
    while !rest.is_empty() {
        rest = &rest[next_atom(rest, &mut atoms)?..];
    }
    Some(atoms)
}

/// Adds what an ASCII text begins with, and gives its length.
fn next_atom(text: &str, atoms: &mut Vec<Atom>) -> Option<usize> {
    let run = |from: usize, kind: fn(&u8) -> bool| text[from..].bytes().take_while(kind).count();
    let after_move = matches!(atoms.last(), Some(Atom::Point(_) | Atom::Pit(_)));
    let (atom, length) = match text.as_bytes() {
        [b'0'..=b'9', ..] => {
            let digits = run(0, u8::is_ascii_digit);
            let number: u32 = text[..digits].parse().ok()?;
            match &text.as_bytes()[digits..] {
                // Unlike `1.`, this never begins a game.
                [b'.', b'.', ..] if number == 1 => return Some(digits),
                [b'.', b'.', ..] => (Atom::Number(number), digits),
                [b'.', ..] | [b':'] => (Atom::Number(number), digits + 1),
                // A larger one is a year or a rating.
                _ => ((number < 1000).then_some(Atom::Integer(number))?, digits),
            }
        }
        [b'$', ..] => {
            let end = 1 + run(1, u8::is_ascii_digit);
            (Atom::Glyph(text[1..end].parse().ok()?), end)
        }
        [b'!' | b'?', ..] => {
            let &(sign, glyph) = GLYPHS.iter().find(|(sign, _)| text.starts_with(sign))?;
            (Atom::Glyph(glyph), sign.len())
        }
        [b'-', ..] => (Atom::Dash, run(0, |&b| b == b'-')),
        [b'x' | b'X', ..] => (Atom::Take, 1),
        [b':' | b'*', _, b'1'..=b'7', ..] if after_move => (Atom::Take, 1),
        [b'/', ..] if after_move || ends_row(text) => return Some(1),
        [b'.', b'.', ..] if !after_move => (Atom::Dots, run(0, |&b| b == b'.')),
        [b'.' | b'+' | b'#' | b'*' | b'=', ..] => return Some(run(0, |b| b".+#*=".contains(b))),
        [_, b'0'..=b'9', ..] if run(1, u8::is_ascii_digit) == 1 => {
            let point = Point::from_name(&text[..2])?;
            if after_move {
                atoms.push(Atom::Dash);
            }
            (Atom::Point(point), 2)
        }
        _ => {
            let letters = &text[..run(0, u8::is_ascii_alphabetic)];
            if text[letters.len()..].starts_with(|c: char| c.is_ascii_digit()) {
                return None;
            } else if letters.eq_ignore_ascii_case("pass") || letters.eq_ignore_ascii_case("p") {
                (Atom::Pass, letters.len())
            } else {
                atoms.extend(are_pits(letters).then(|| letters.chars().map(Atom::Pit))?);
                return Some(letters.len());
            }
        }
    };
    atoms.push(atom);
    Some(length)
}

/// Whether a slash stands between rows: at the end of its word, or before a move number.
fn ends_row(slash: &str) -> bool {
    let after_digits = slash[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    slash.len() == 1 || (after_digits.len() + 1 < slash.len() && after_digits.starts_with('.'))
}

/// One pit, or several run together in a way that no word such as "face" is.
fn are_pits(letters: &str) -> bool {
    let bytes = letters.as_bytes();
    let alternate = |pair: &[u8]| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase();
    !bytes.is_empty()
        && bytes.iter().all(|b| matches!(b, b'a'..=b'f' | b'A'..=b'F'))
        && (bytes.len() > 7 || bytes.windows(2).all(alternate))
}

fn is_date(word: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    word.len() >= 5
        && ['.', '-'].iter().any(|&mark| word.split(mark).filter(|&p| is_number(p)).count() > 2)
}
