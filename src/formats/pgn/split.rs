//! From tokens to records: where each game begins, and which atoms make a turn. No rules yet.

use super::lexer::{Lexer, Token};
use super::record::{Item, Kind, Record, Spot, Tag, Taken, Written};
use super::words::Atom;
use crate::formats::{Cause, Limit, ReadError};

/// The most that a turn brings: five atoms, a number, a glyph, a comment and two brackets.
const TOKENS_PER_MOVE: usize = 10;
/// The headings of a table of moves, which are no title.
const HEADINGS: [&str; 9] =
    ["white", "black", "south", "north", "move", "moves", "turn", "no", "nr"];

pub fn split(text: &str) -> Result<Vec<Record<'_>>, ReadError> {
    let mut splitter = Splitter::default();
    for (count, (token, line)) in Lexer::new(text).enumerate() {
        if count > TOKENS_PER_MOVE * Limit::Moves.most() {
            let cause =
                if splitter.moves == 0 { Cause::NotAGame } else { Cause::Limit(Limit::Moves) };
            return Err(splitter.game.record.flaw.unwrap_or(cause.into()));
        }
        splitter.hear(token, line);
        Limit::Moves.check(splitter.moves)?;
        Limit::Games.check(splitter.done.len())?;
    }
    splitter.game.record.footing = std::mem::take(&mut splitter.prose);
    splitter.finish();
    Ok(splitter.done)
}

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

/// The game being read.
#[derive(Default)]
struct Draft<'a> {
    record: Record<'a>,
    expect: Expect,
    /// The place of the last turn of the present line.
    last: Option<usize>,
    /// The same for the lines around it, each with the line of its open bracket.
    outer: Vec<(Option<usize>, usize)>,
    /// The turns of the main line.
    turns: usize,
    /// Whether its moves have letters, so that a bare integer is a move number.
    lettered: bool,
    closed: bool,
    /// The line of its last token.
    line: usize,
}

#[derive(Default)]
struct Splitter<'a> {
    done: Vec<Record<'a>>,
    game: Draft<'a>,
    /// Prose that may head the next game.
    prose: String,
    /// Its first line, and that line's number.
    prose_start: &'a str,
    prose_line: usize,
    moves: usize,
}

impl<'a> Splitter<'a> {
    fn hear(&mut self, token: Token<'a>, line: usize) {
        if let Token::Prose(text) = token {
            return self.keep_prose(text, line);
        }
        if self.begins_game(&token, line) {
            self.finish();
        }
        self.place_prose(&token);
        let game = &mut self.game;
        if let Expect::Victim(line) = game.expect
            && !matches!(token, Token::Atom(Atom::Point(_) | Atom::Integer(_)))
        {
            game.push(Kind::Unknown("x"), line);
        }
        let (items, turns) = (game.record.items.len(), game.last);
        let expect = std::mem::take(&mut game.expect);
        game.line = line;
        match token {
            Token::Tag(name, raw) => game.tag(Tag { name, raw, line }),
            Token::Position(raw) => game.tag(Tag { name: "FEN", raw, line }),
            Token::Comment(text) if !text.trim().is_empty() => game.push(Kind::Comment(text), line),
            Token::Comment(_) | Token::Prose(_) => {}
            Token::Open => {
                game.outer.push((game.last.take(), line));
                game.push(Kind::Open, line);
                if let Err(error) = Limit::Depth.check(game.outer.len()) {
                    game.flaw(error.cause.at(line));
                }
            }
            Token::Close => game.close(line),
            Token::Atom(atom) => game.atom(atom, expect, line),
            Token::Score(score) if game.outer.is_empty() => {
                game.record.score = Some(score);
                game.closed = game.turns > 0 || !game.record.tags.is_empty();
            }
            Token::Score(_) => {}
            Token::Unknown(word) => {
                game.turns += usize::from(game.outer.is_empty());
                game.push(Kind::Unknown(word), line);
            }
            Token::Unclosed(bracket) => {
                game.flaw(Cause::Unclosed(bracket).at(line));
                game.closed |= bracket == '{';
            }
        }
        let added = game.record.items.len() > items;

        self.moves += usize::from(added && game.last > turns);
    }

    fn begins_game(&self, token: &Token<'_>, line: usize) -> bool {
        let game = &self.game;
        let begun = game.closed || game.turns > 0;
        match token {
            Token::Tag(name, _) => {
                begun || game.record.tags.first().is_some_and(|first| first.name == *name)
            }
            Token::Position(_) => begun || game.record.tags.iter().any(|tag| tag.name == "FEN"),
            Token::Unclosed('[') => begun,
            Token::Comment(_) | Token::Score(_) | Token::Atom(Atom::Dash) => false,
            _ if game.closed => true,
            _ if !game.outer.is_empty() || game.turns == 0 => false,
            Token::Atom(Atom::Number(1)) => game.turns > 1 || line > game.line + 1,
            Token::Atom(Atom::Integer(1)) if game.lettered => game.turns > 1,
            Token::Atom(Atom::Number(_)) => false,
            // Games without numbers are told apart by their titles.
            _ => {
                !self.prose.is_empty()
                    && !game.record.heading.is_empty()
                    && self.prose_line > game.line + 1
            }
        }
    }

    fn keep_prose(&mut self, text: &'a str, line: usize) {
        let text = text.trim().trim_end_matches(':');
        let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        if !words.all(|word| HEADINGS.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            if self.prose.is_empty() {
                (self.prose_start, self.prose_line) = (text, line);
            }
            self.prose.extend([text, "\n"]);
        }
    }

    /// Prose may stand above and below the moves. Among them it could be a move gone wrong, unless
    /// it is one line and a move number follows, which would show that.
    fn place_prose(&mut self, token: &Token<'_>) {
        if self.prose.is_empty() || self.game.closed {
        } else if self.game.turns == 0 {
            self.game.record.heading += &std::mem::take(&mut self.prose);
        } else if !matches!(token, Token::Atom(Atom::Dash) | Token::Comment(_)) {
            if matches!(token, Token::Atom(Atom::Number(_))) && self.prose.lines().count() == 1 {
                self.game.push(Kind::Comment(self.prose_start), self.prose_line);
            } else {
                self.game.flaw(Cause::unexpected(self.prose_start).at(self.prose_line));
            }
            self.prose.clear();
        }
    }

    fn finish(&mut self) {
        let mut game = std::mem::take(&mut self.game);
        if let Expect::Victim(line) = game.expect {
            game.push(Kind::Unknown("x"), line);
        }
        if let Some(&(_, line)) = game.outer.last() {
            game.flaw(Cause::Unclosed('(').at(line));
        }
        let has_moves = game.record.items.iter().any(|i| matches!(i.kind, Kind::Turn(_)));
        if has_moves || game.closed || !game.record.tags.is_empty() {
            self.done.push(game.record);
        }
    }
}

impl<'a> Draft<'a> {
    fn push(&mut self, kind: Kind<'a>, line: usize) {
        self.record.items.push(Item { kind, line });
    }

    fn flaw(&mut self, error: ReadError) {
        self.record.flaw.get_or_insert(error);
    }

    fn tag(&mut self, tag: Tag<'a>) {
        match Limit::Tags.check(self.record.tags.len() + 1) {
            Ok(()) => self.record.tags.push(tag),
            Err(error) => self.flaw(error),
        }
    }

    fn close(&mut self, line: usize) {
        let Some((last, _)) = self.outer.pop() else { return self.push(Kind::Unknown(")"), line) };
        self.last = last;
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
            Atom::Take => self.expect = Expect::Victim(line),
            Atom::Glyph(glyph) => self.push(Kind::Glyph(glyph), line),
        }
    }

    fn number(&mut self, number: u32, line: usize) {
        if self.outer.is_empty() {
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
            (self.last, self.turns) = (None, 0);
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

    fn turn(&mut self, written: Written, line: usize) {
        self.last = Some(self.record.items.len());
        self.turns += usize::from(self.outer.is_empty());
        self.push(Kind::Turn(written), line);
    }
}
