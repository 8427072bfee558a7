//! Joining tokens into whole turns. No rules are known yet.

use super::halves::Halves;
use super::token::Token;
use super::written::{Taken, WrittenPoint, WrittenTurn};
use crate::formats::{Cause, ReadError};

/// A turn, or something that stands between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEntry<'a> {
    /// A move number of the main line.
    Number(u32),
    Turn(WrittenTurn),
    /// The bracket of a variation that, by its number, replaces the move after it.
    OpenBeforeMove,
    /// A token that is no part of a turn or its number.
    Other(Token<'a>),
}

/// The entries of one game, each with its line.
#[derive(Default)]
pub struct Entries<'a> {
    pub list: Vec<(TurnEntry<'a>, usize)>,
    /// Whether a removal stood apart from its move. Some programs give it a number of its own.
    pub has_removals_apart: bool,
}

/// What the last token leaves open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expect {
    Anything,
    /// A point came on this line, which a dash may follow.
    Dash(usize),
    Target,
    /// An `x` came on this line.
    Victim(usize),
}

/// The main line or a variation, as far as it has been joined.
#[derive(Default)]
struct OpenLine {
    /// The place of its last turn among the entries.
    last_turn: Option<usize>,
    halves: Halves,
    /// The place of its opening bracket.
    bracket: usize,
}

struct Joiner<'a> {
    entries: Entries<'a>,
    expect: Expect,
    current: OpenLine,
    /// The lines that variations have interrupted, the main line first.
    outer: Vec<OpenLine>,
    second_player_begins: bool,
}

pub fn join<'a>(
    tokens: &[(Token<'a>, usize)],
    second_player_begins: bool,
) -> Result<Entries<'a>, ReadError> {
    let has_letters =
        tokens.iter().any(|(token, _)| matches!(token, Token::Point(_) | Token::Pit(_)));
    let mut joiner = Joiner {
        entries: Entries::default(),
        expect: Expect::Anything,
        current: OpenLine::default(),
        outer: Vec::new(),
        second_player_begins,
    };
    for &(token, line) in tokens {
        match token {
            Token::Integer(number) if has_letters => joiner.add(Token::Number(number), line),
            _ => joiner.add(token, line),
        }
    }
    joiner.report_missing_victim();
    if !joiner.outer.is_empty() {
        return Err(Cause::Unclosed('(').at(joiner.entries.list[joiner.current.bracket].1));
    }
    Ok(joiner.entries)
}

impl<'a> Joiner<'a> {
    fn add(&mut self, token: Token<'a>, line: usize) {
        if !matches!(token, Token::Point(_) | Token::Integer(_)) {
            self.report_missing_victim();
        }
        let expect = std::mem::replace(&mut self.expect, Expect::Anything);
        match token {
            Token::Number(number) => {
                self.current.halves.number(number);
                if self.outer.is_empty() {
                    self.entries.list.push((TurnEntry::Number(number), line));
                }
            }
            Token::Dots => self.current.halves.dots(),
            Token::Integer(number) => self.add_point(WrittenPoint::Numbered(number), expect, line),
            Token::Point(point) => self.add_point(WrittenPoint::Named(point), expect, line),
            Token::Pit(letter) => self.add_turn(WrittenTurn::Pit(letter), line),
            Token::Pass => self.add_turn(WrittenTurn::Pass, line),
            Token::Dash if expect == Expect::Dash(line) => self.expect = Expect::Target,
            Token::Dash => {}
            Token::Take => self.expect = Expect::Victim(line),
            Token::Open => {
                let variation =
                    OpenLine { bracket: self.entries.list.len(), ..OpenLine::default() };
                self.outer.push(std::mem::replace(&mut self.current, variation));
                self.entries.list.push((TurnEntry::Other(token), line));
            }
            Token::Close => self.close_variation(line),
            _ => self.entries.list.push((TurnEntry::Other(token), line)),
        }
    }

    fn report_missing_victim(&mut self) {
        if let Expect::Victim(line) = self.expect {
            self.entries.list.push((TurnEntry::Other(Token::Slip("x")), line));
        }
    }

    fn close_variation(&mut self, line: usize) {
        let Some(outer) = self.outer.pop() else {
            return self.entries.list.push((TurnEntry::Other(Token::Slip(")")), line));
        };
        let bracket = std::mem::replace(&mut self.current, outer).bracket;
        // `d6 (xa1)` is one turn, if `d6` has taken nothing yet.
        if let [_, (TurnEntry::Turn(WrittenTurn::Take(taken)), _)] = self.entries.list[bracket..]
            && let Some(take) = self.taken_by_last_turn()
            && *take == Taken::default()
        {
            *take = taken;
            self.entries.list.truncate(bracket);
        } else {
            self.entries.list.push((TurnEntry::Other(Token::Close), line));
        }
    }

    fn add_point(&mut self, point: WrittenPoint, expect: Expect, line: usize) {
        if let Expect::Victim(_) = expect {
            return self.add_victim(Taken::one(point), line);
        }
        if expect == Expect::Target
            && let Some(WrittenTurn::Piece { from, to, .. }) = self.last_turn()
        {
            *from = Some(std::mem::replace(to, point));
            return;
        }
        self.add_turn(WrittenTurn::Piece { from: None, to: point, take: Taken::default() }, line);
        self.expect = Expect::Dash(line);
    }

    fn add_victim(&mut self, victim: Taken, line: usize) {
        let next_place = self.entries.list.len();
        let is_apart = self.current.last_turn.is_some_and(|place| place + 1 < next_place);
        self.entries.has_removals_apart |= is_apart;
        if let Some(take) = self.taken_by_last_turn()
            && let Some(both) = take.then(victim)
        {
            *take = both;
        } else {
            self.add_turn(WrittenTurn::Take(victim), line);
        }
    }

    fn add_turn(&mut self, turn: WrittenTurn, line: usize) {
        let halves = &mut self.current.halves;
        match (self.current.last_turn, self.outer.last()) {
            (None, Some(outer)) => {
                let replaces_next =
                    !matches!(turn, WrittenTurn::Take(_)) && halves.is_onward(outer.halves);
                if replaces_next {
                    self.entries.list[self.current.bracket].0 = TurnEntry::OpenBeforeMove;
                }
                halves.first_turn(outer.halves, replaces_next);
            }
            (None, None) if self.second_player_begins => {
                halves.dots();
                halves.turn();
            }
            _ => halves.turn(),
        }
        self.current.last_turn = Some(self.entries.list.len());
        self.entries.list.push((TurnEntry::Turn(turn), line));
    }

    fn last_turn(&mut self) -> Option<&mut WrittenTurn> {
        match &mut self.entries.list[self.current.last_turn?].0 {
            TurnEntry::Turn(turn) => Some(turn),
            _ => None,
        }
    }

    fn taken_by_last_turn(&mut self) -> Option<&mut Taken> {
        match self.last_turn()? {
            WrittenTurn::Piece { take, .. } | WrittenTurn::Take(take) => Some(take),
            _ => None,
        }
    }
}
