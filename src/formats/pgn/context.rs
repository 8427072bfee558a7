//! What the text so far tells of the next line: a note below the moves may look much like them.

use super::census::{Census, talk, without_result};
use super::token::Token;
use super::words::{Atom, first_word};
use crate::rules::Game;

#[derive(Default)]
pub struct Context {
    /// Whether a tag has come, so that the text is PGN.
    pub tagged: bool,
    /// The variations that are open.
    pub depth: usize,
    /// Whether this game's moves have letters, so that an integer is no move.
    pub lettered: bool,
    /// Whether they are written so, and not as ring pairs.
    pub spelt: bool,
    /// The board of the position that has just come, until a move does.
    pub under: Option<Game>,
    /// The last move number of the main line.
    number: Option<u32>,
    /// The moves of the main line since then.
    since: u32,
    /// Whether a dash or a cross waits for its point.
    in_move: bool,
    /// Whether a position or `startpos` has come.
    has_start: bool,
    moved: bool,
    has_result: bool,
    /// Whether prose has come since the last move.
    in_note: bool,
    /// The number with which the last line of that prose began.
    listed: Option<u32>,
}

impl Context {
    pub fn hear(&mut self, token: &Token<'_>) {
        match *token {
            Token::Tag(..) | Token::Start | Token::Position(_) => {
                let under = match token {
                    Token::Position(text) if text.contains('/') => Some(Game::Mill),
                    Token::Position(_) => Some(Game::Obridjie),
                    _ => None,
                };
                let has_start = !matches!(token, Token::Tag(..));
                *self = Context { tagged: self.tagged, under, has_start, ..Context::default() };
            }
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ if self.depth > 0 => {}
            Token::Prose(text) => {
                let number = first_word(text.trim_start()).trim_end_matches(['.', ')', ':']);
                (self.in_note, self.listed) = (true, number.parse().ok());
            }
            Token::Diagram(_) => self.in_note = true,
            Token::Score(_) => (self.number, self.has_result) = (None, true),
            Token::Atom(atom) => self.hear_atom(atom),
            _ => {}
        }
    }

    fn hear_atom(&mut self, atom: Atom) {
        let in_move = std::mem::replace(&mut self.in_move, matches!(atom, Atom::Dash | Atom::Take));
        match atom {
            Atom::Number(number) => self.hear_number(number),
            Atom::Integer(_) | Atom::Point(_) | Atom::Pit(_) | Atom::Pass => {
                self.lettered |= !matches!(atom, Atom::Integer(_));
                self.since += u32::from(!in_move || matches!(atom, Atom::Pit(_)));
                (self.moved, self.has_result, self.in_note, self.under) =
                    (true, false, false, None);
            }
            _ => {}
        }
    }

    pub fn hear_number(&mut self, number: u32) {
        (self.number, self.since) = (Some(number), 0);
        self.lettered &= number > 1;
    }

    pub fn follows_position(&self) -> bool {
        self.has_start && !self.moved
    }

    pub fn is_next(&self, number: Option<u32>) -> bool {
        number.is_some() && number == self.number.and_then(|last| last.checked_add(1))
    }

    /// Whether a line that would pass for moves belongs to a note below the moves or a position.
    /// Prose begins a note, and only a row that can come next, or the first of a game, ends it.
    pub fn is_note(&self, line: &str, census: &Census, after_blank: bool) -> bool {
        let is_apart = self.moved && (self.in_note || after_blank);
        if !is_apart && self.under.is_none() {
            return false;
        }
        // A single word among moves is a slip, which must be reported, unless a note has begun.
        let slips = usize::from(if self.moved { !self.in_note } else { census.number.is_some() });
        let begins_game = census.number == Some(1) && census.lettered > 1;
        let talks = || {
            let words = talk(line);
            words > slips.max(begins_game.into()) && census.lettered <= 3 * words
        };
        let figures = || {
            census.integer.is_some()
                && Census::of(without_result(line)).numeric > census.lettered.max(1)
        };
        let goes_on_listing = self.listed.is_some_and(|last| census.number == last.checked_add(1));
        let stays = goes_on_listing && census.others > 0 || !self.expects(census);
        (self.moved && self.in_note && stays) || talks() || (self.lettered && figures())
    }

    /// Whether the number with which a line begins can come next, or begins a game.
    fn expects(&self, census: &Census) -> bool {
        match (census.number, census.integer, self.number) {
            (Some(0 | 1), ..) | (_, Some(0 | 1), _) | (None, None, _) => true,
            (Some(number), _, Some(last)) if number == last => self.since < 2,
            // Not every row need have its number.
            (Some(number), _, Some(last)) => number > last && number - last <= 1 + self.since / 2,
            (Some(_), _, None) => !self.has_result,
            (None, _, None) => !self.lettered,
            (None, integer, Some(_)) => self.is_next(integer) && census.lettered > 0,
        }
    }
}
