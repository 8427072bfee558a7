//! One game while it is being read: which atoms make a turn. No rules yet.

use super::record::{Item, Kind, Record, Spot, Tag, Taken, Written};
use super::rows::Rows;
use super::token::Token;
use super::words::Atom;
use crate::formats::{Cause, Limit, ReadError, read_position};
use crate::rules::Side;

/// What the last atom leaves open.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Expect {
    #[default]
    Anything,
    /// A point came on this line, which a dash may follow.
    Dash(usize),
    Target,
    Victim(usize),
}

/// A line that a variation has interrupted.
struct Outer {
    last: Option<usize>,
    rows: Rows,
    /// The place of that variation's bracket.
    bracket: usize,
}

#[derive(Default)]
pub struct Draft<'a> {
    pub record: Record<'a>,
    /// The turns of the main line.
    pub turns: usize,
    /// Its last move number.
    pub number: Option<u32>,
    /// Whether its moves have letters, so that a bare integer is a move number.
    pub lettered: bool,
    pub closed: bool,
    /// The line of its last token.
    pub line: usize,
    expect: Expect,
    /// The place of the last turn of the present line.
    last: Option<usize>,
    rows: Rows,
    outer: Vec<Outer>,
}

impl<'a> Draft<'a> {
    /// Takes a token, and tells whether it began a turn.
    pub fn hear(&mut self, token: Token<'a>, line: usize) -> bool {
        if !matches!(token, Token::Atom(Atom::Point(_) | Atom::Integer(_))) {
            self.miss_victim();
        }
        let (items, last) = (self.record.items.len(), self.last);
        let expect = std::mem::take(&mut self.expect);
        self.line = line;
        match token {
            Token::Tag(name, raw) => self.tag(Tag { name, raw, line }),
            Token::Position(raw) => self.tag(Tag { name: "FEN", raw, line }),
            Token::Comment(text) if !text.trim().is_empty() => self.push(Kind::Comment(text), line),
            Token::Remark(text) | Token::Diagram(text) => self.push(Kind::Remark(text), line),
            Token::Open => self.open(line),
            Token::Close => self.close(line),
            Token::Atom(atom) => self.atom(atom, expect, line),
            Token::Score(score) if self.outer.is_empty() => {
                self.record.score = Some(score);
                self.closed = self.turns > 0 || !self.record.tags.is_empty();
            }
            Token::Comment(_) | Token::Prose(_) | Token::Start | Token::Score(_) => {}
            Token::Unknown(word) => {
                self.turns += usize::from(self.outer.is_empty());
                self.push(Kind::Unknown(word), line);
            }
            Token::Unclosed(bracket) => {
                self.flaw(Cause::Unclosed(bracket).at(line));
                self.closed |= bracket == '{';
            }
        }
        self.record.items.len() > items && self.last > last
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn finish(mut self) -> Record<'a> {
        self.miss_victim();
        if let Some(outer) = self.outer.last() {
            self.flaw(Cause::Unclosed('(').at(self.record.items[outer.bracket].line));
        }
        self.record
    }

    fn miss_victim(&mut self) {
        if let Expect::Victim(line) = self.expect {
            self.push(Kind::Unknown("x"), line);
        }
    }

    pub fn push(&mut self, kind: Kind<'a>, line: usize) {
        self.record.items.push(Item { kind, line });
    }

    pub fn flaw(&mut self, error: ReadError) {
        self.record.flaw.get_or_insert(error);
    }

    fn tag(&mut self, tag: Tag<'a>) {
        match Limit::Tags.check(self.record.tags.len() + 1) {
            Ok(()) => self.record.tags.push(tag),
            Err(error) => self.flaw(error),
        }
    }

    fn open(&mut self, line: usize) {
        let (rows, bracket) = (std::mem::take(&mut self.rows), self.record.items.len());
        self.outer.push(Outer { last: self.last.take(), rows, bracket });
        self.push(Kind::Open, line);
        if let Err(error) = Limit::Depth.check(self.outer.len()) {
            self.flaw(error.cause.at(line));
        }
    }

    fn close(&mut self, line: usize) {
        let Some(Outer { last, rows, .. }) = self.outer.pop() else {
            return self.push(Kind::Unknown(")"), line);
        };
        (self.last, self.rows) = (last, rows);
        // `d6 (xa1)` is one turn, if `d6` has taken nothing yet.
        if let [
            ..,
            Item { kind: Kind::Open, .. },
            Item { kind: Kind::Turn(Written::Take(taken)), .. },
        ] = self.record.items[..]
            && let Some(take) = self.last_taken().filter(|take| **take == Taken::default())
        {
            *take = taken;
            self.record.items.truncate(self.record.items.len() - 2);
        } else {
            self.push(Kind::Close, line);
        }
    }

    fn atom(&mut self, atom: Atom, expect: Expect, line: usize) {
        let in_move = matches!(expect, Expect::Target | Expect::Victim(_));
        match atom {
            Atom::Number(number) => self.number(number, line),
            Atom::Integer(number) if self.lettered && !in_move => self.number(number, line),
            Atom::Integer(number) => self.spot(Spot::Numbered(number), expect, line),
            Atom::Point(point) => {
                self.see_letters();
                self.spot(Spot::Named(point), expect, line);
            }
            Atom::Pit(letter) => {
                self.see_letters();
                self.turn(Written::Pit(letter), line);
            }
            Atom::Pass => self.turn(Written::Pass, line),
            Atom::Dash if expect == Expect::Dash(line) => self.expect = Expect::Target,
            Atom::Dash => {}
            Atom::Dots => self.rows.dots(),
            Atom::Take => self.expect = Expect::Victim(line),
            Atom::Glyph(glyph) => self.push(Kind::Glyph(glyph), line),
        }
    }

    fn number(&mut self, number: u32, line: usize) {
        self.rows.number(number);
        if self.outer.is_empty() {
            self.number = Some(number);
            self.push(Kind::Number(number), line);
        }
    }

    /// A lone integer before the first lettered move was its number.
    fn see_letters(&mut self) {
        if !std::mem::replace(&mut self.lettered, true)
            && self.turns == 1
            && let Some(item) = self.last.map(|place| &mut self.record.items[place])
            && let Kind::Turn(Written::Piece { from: None, to: Spot::Numbered(number), .. }) =
                item.kind
        {
            item.kind = Kind::Number(number);
            (self.last, self.turns, self.number) = (None, 0, Some(number));
            self.rows.number(number);
        }
    }

    fn spot(&mut self, spot: Spot, expect: Expect, line: usize) {
        match (expect, self.last.map(|place| &mut self.record.items[place].kind)) {
            (Expect::Target, Some(Kind::Turn(Written::Piece { from, to, .. }))) => {
                *from = Some(std::mem::replace(to, spot));
            }
            (Expect::Victim(_), _) => {
                let next_item = self.record.items.len();
                self.record.removals_apart |= self.last.is_some_and(|last| last + 1 < next_item);
                let more = Taken::one(spot);
                match self.last_taken().and_then(|take| Some((take.then(more)?, take))) {
                    Some((both, take)) => *take = both,
                    None => self.turn(Written::Take(more), line),
                }
            }
            _ => {
                self.turn(Written::Piece { from: None, to: spot, take: Taken::default() }, line);
                self.expect = Expect::Dash(line);
            }
        }
    }

    /// What the last turn has taken so far, if it is one that can take.
    fn last_taken(&mut self) -> Option<&mut Taken> {
        match &mut self.record.items[self.last?].kind {
            Kind::Turn(Written::Piece { take, .. } | Written::Take(take)) => Some(take),
            _ => None,
        }
    }

    /// Whether the second player moves first, however that move is numbered.
    fn starts_late(&self) -> bool {
        let start = self.record.tag("FEN").and_then(|tag| read_position(tag.raw).ok());
        start.is_some_and(|start| start.turn() == Side::Second)
    }

    fn turn(&mut self, written: Written, line: usize) {
        match self.outer.last().filter(|_| self.last.is_none()) {
            Some(outer) => {
                let is_onward =
                    !matches!(written, Written::Take(_)) && self.rows.is_onward(outer.rows);
                if is_onward {
                    self.record.items[outer.bracket].kind = Kind::Onward;
                }
                self.rows.first_turn(outer.rows, is_onward);
            }
            None => {
                if self.turns == 0 && self.outer.is_empty() && self.starts_late() {
                    self.rows.dots();
                }
                self.rows.turn()
            }
        }
        self.last = Some(self.record.items.len());
        self.turns += usize::from(self.outer.is_empty());
        self.push(Kind::Turn(written), line);
    }
}
