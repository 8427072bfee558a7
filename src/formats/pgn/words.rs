//! What a single word of a record means, and whether a line is moves or prose.

use crate::formats::text::plain;
use crate::rules::Side;
use crate::rules::mill::Point;

/// How much of a line is looked at to tell moves from prose.
pub const GLANCE: usize = 160;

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
        || (!c.is_ascii() && ("“”„‘’«»•·│，、".contains(c) || plain(c).is_none()))
}

/// The word with which a text begins.
pub fn first_word(text: &str) -> &str {
    let ends = |c: char| (is_gap(c) && plain(c).is_some()) || "{}()[];".contains(c);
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
        [b'/', ..] if after_move => return Some(1),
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

/// A slip such as `h3`, `d6-d9` or `G`, which must be reported and not passed over as prose.
fn is_almost_move(word: &str) -> bool {
    word.split(['-', 'x']).all(|part| match part.as_bytes() {
        [letter] | [letter, b'0'..=b'9'] | [letter, b'0'..=b'9', b'0'..=b'9'] => {
            letter.is_ascii_alphabetic()
        }
        _ => false,
    })
}

/// The beginning of the line with which a text begins.
pub fn glance(text: &str) -> &str {
    let line = text.bytes().take(GLANCE).take_while(|&b| b != b'\n').count();
    &text[..text.floor_char_boundary(line)]
}

/// What the words at the beginning of a line are, up to any comment.
#[derive(Default)]
pub struct Census {
    /// Points and pits, and slips for them.
    pub lettered: usize,
    /// Move numbers and PlayOK's points.
    numeric: usize,
    /// Words that are no notation.
    pub others: usize,
    begins_with_other: bool,
    /// The move number with which it begins.
    pub number: Option<u32>,
    /// Whether a move comes before any other word.
    pub leads_with_move: bool,
}

impl Census {
    pub fn of(text: &str) -> Census {
        let mut census = Census::default();
        let line = glance(text).split(['{', '[']).next().unwrap_or_default();
        // After a space a semicolon begins a comment, and a bracket perhaps a remark.
        let line = [" ;", " ("]
            .iter()
            .fold(line, |line, mark| line.split_once(mark).map_or(line, |(before, _)| before));
        let words = line.split(|c: char| is_gap(c) || "();".contains(c));
        for (place, word) in words.filter(|word| !word.is_empty()).enumerate() {
            match atoms(word) {
                Some(atoms) => atoms.into_iter().for_each(|atom| census.count(atom)),
                None if is_almost_move(word) => census.count(Atom::Pass),
                None if Score::parse(word).is_some() => {}
                None => {
                    census.others += 1;
                    census.begins_with_other |= place == 0;
                }
            }
        }
        census
    }

    fn count(&mut self, atom: Atom) {
        match atom {
            Atom::Number(number) => {
                if self.lettered + self.numeric + self.others == 0 {
                    self.number = Some(number);
                }
                self.numeric += 1;
                return;
            }
            Atom::Integer(_) => self.numeric += 1,
            Atom::Point(_) | Atom::Pit(_) | Atom::Pass => self.lettered += 1,
            Atom::Dash | Atom::Take | Atom::Glyph(_) => return,
        }
        self.leads_with_move |= self.others == 0;
    }

    /// Whether the line is meant as moves, even if a word in it is wrong.
    pub fn is_moves(&self) -> bool {
        let notation = self.lettered + if self.begins_with_other { 0 } else { self.numeric };
        self.others == 0
            || notation > 2 * self.others
            || (self.number.is_some() && self.leads_with_move && self.lettered > 0)
    }
}
