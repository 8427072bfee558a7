//! Whether a line is moves or prose, by a count of its words.

use super::words::{Atom, Score, atoms, is_bracket, is_closing, is_gap, is_time, phrase};

/// How much of a line is looked at to tell moves from prose.
const GLANCE: usize = 160;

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
    /// The points among those.
    pub points: usize,
    /// Move numbers and PlayOK's points.
    pub numeric: usize,
    /// Words that are no notation.
    pub others: usize,
    begins_with_other: bool,
    /// The move number with which it begins.
    pub number: Option<u32>,
    /// The integer with which it begins: a move number without its dot, or a point of PlayOK.
    pub integer: Option<u32>,
    /// Whether a move comes before any other word.
    pub leads_with_move: bool,
}

impl Census {
    pub fn of(text: &str) -> Census {
        let (mut census, mut slashes) = (Census::default(), 0);
        let line = glance(text).split(['{', '[']).next().unwrap_or_default();
        // After a space a semicolon begins a comment, and a bracket perhaps a remark. A wide
        // bracket brings its own space.
        let aside = line.as_bytes().windows(2).position(|pair| matches!(pair, b" ;" | b" ("));
        let line = &line[..aside.unwrap_or(line.len())];
        let wide = (!line.is_ascii())
            .then(|| line.find(['（', '｛', '【']))
            .flatten()
            .filter(|&at| at > 0);
        for (place, word) in words(&line[..wide.unwrap_or(line.len())]).enumerate() {
            match atoms(word) {
                _ if word == "/" && census.numeric + census.points == 0 => slashes += 1,
                Some(atoms) => atoms.into_iter().for_each(|atom| census.count(atom)),
                None if is_almost_move(word) => census.count(Atom::Pass),
                None if Score::parse(word).is_some() || (census.points > 0 && is_time(word)) => {}
                None => {
                    census.others += 1;
                    census.begins_with_other |= place == 0;
                }
            }
        }
        // `A / B` is a title, but `D e / C f` and `D e /` are rows.
        if census.others > 0 || census.lettered <= 2 && !line.trim_end().ends_with('/') {
            census.others += slashes;
        }
        census
    }

    fn count(&mut self, atom: Atom) {
        let is_first = self.lettered + self.numeric + self.others == 0;
        match atom {
            Atom::Number(number) => {
                self.number = self.number.or(is_first.then_some(number));
                self.numeric += 1;
                return;
            }
            Atom::Integer(number) => {
                self.integer = self.integer.or(is_first.then_some(number));
                self.numeric += 1;
            }
            Atom::Point(_) => (self.lettered, self.points) = (self.lettered + 1, self.points + 1),
            Atom::Pit(_) | Atom::Pass => self.lettered += 1,
            Atom::Dots | Atom::Dash | Atom::Take | Atom::Glyph(_) => return,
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

/// How many words of prose a line has before any comment, result or closing word.
pub fn talk(line: &str) -> usize {
    let line = line.split(|c| c == ';' || is_bracket(c)).next().unwrap_or_default();
    let is_prose = |word: &&str| {
        word.contains(char::is_alphabetic)
            && !word.contains(|c: char| c.is_ascii_digit())
            && !is_almost_move(word)
            && atoms(word).is_none()
    };
    words(line)
        .take_while(|word| !is_closing(word) && Score::parse(word).is_none())
        .filter(is_prose)
        .count()
}

/// A line up to its result, which may have spaces, as in `1 - 0`.
pub fn without_result(line: &str) -> &str {
    let mut gaps = line.match_indices(is_gap).map(|(at, _)| at);
    let is_result = |rest: &str| {
        let ends = rest.match_indices(is_gap).map(|(end, _)| end).chain([rest.len()]);
        ends.take(4).any(|end| Score::parse(&rest[..end]).is_some())
    };
    &line[..gaps.find(|&at| is_result(&line[at..])).unwrap_or(line.len())]
}

/// Whether prose names a point of the board, and so may be moves that were not understood.
pub fn names_point(text: &str) -> bool {
    let is_point = |atom: &Atom| matches!(atom, Atom::Point(_));
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| atoms(word).is_some_and(|atoms| atoms.iter().any(is_point)))
}

/// The words of a line, without those that spell a move out.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let is_between = |c: char| is_gap(c) || c == ';' || is_bracket(c);
        rest = rest.trim_start_matches(is_between);
        // A capture cannot begin a line of moves.
        let spelt = phrase(rest).filter(|(atom, _)| atom.is_none() || rest.len() < line.len());
        rest = &rest[spelt.map_or(0, |(_, length)| length)..];
        let word;
        (word, rest) = rest.split_at(rest.find(is_between).unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}
