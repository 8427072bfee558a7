//! From tokens to records: where each game begins, and to which the prose between them belongs.

use super::draft::Draft;
use super::lexer::Lexer;
use super::record::{Kind, Prose, Record};
use super::token::Token;
use super::words::Atom;
use crate::formats::{Cause, Limit, ReadError};

/// The most that a turn brings: five atoms, a number, a glyph, a comment and two brackets.
const TOKENS_PER_MOVE: usize = 10;
/// The tokens, such as lines of prose, that may stand above the first move.
const MOST_HEAD: usize = 100_000;
/// The headings of a table of moves, which are no title.
const HEADINGS: [&str; 9] =
    ["white", "black", "south", "north", "move", "moves", "turn", "no", "nr"];

pub fn split(text: &str) -> Result<Vec<Record<'_>>, ReadError> {
    let mut splitter = Splitter::default();
    for (count, (token, line)) in Lexer::new(text).enumerate() {
        // Without a move so far, it is some other kind of text, such as a log.
        let is_other = count > MOST_HEAD && splitter.moves == 0 && splitter.done.is_empty();
        if is_other || count > TOKENS_PER_MOVE * Limit::Moves.most() {
            let cause =
                if splitter.moves == 0 { Cause::NotAGame } else { Cause::Limit(Limit::Moves) };
            return Err(splitter.game.record.flaw.unwrap_or(cause.into()));
        }
        splitter.hear(token, line);
        Limit::Moves.check(splitter.moves)?;
        Limit::Games.check(splitter.done.len())?;
    }
    splitter.finish();
    if let Some(last) = splitter.done.last_mut() {
        last.footing = splitter.prose;
    }
    Ok(splitter.done)
}

#[derive(Default)]
struct Splitter<'a> {
    done: Vec<Record<'a>>,
    game: Draft<'a>,
    /// Prose that may head the next game.
    prose: Vec<Prose<'a>>,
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
        self.moves += usize::from(self.game.hear(token, line));
    }

    fn begins_game(&self, token: &Token<'_>, line: usize) -> bool {
        let game = &self.game;
        let begun = game.closed || game.turns > 0;
        match token {
            Token::Tag(name, _) => {
                begun || game.record.tags.first().is_some_and(|first| first.name == *name)
            }
            Token::Position(_) | Token::Start => {
                begun || game.record.tags.iter().any(|tag| tag.name == "FEN")
            }
            Token::Unclosed('[') => begun,
            Token::Score(_) => false,
            _ if token.is_aside() => false,
            _ if game.closed => true,
            _ if game.is_in_variation() || game.turns == 0 => false,
            // Some count their rows from 0.
            Token::Atom(Atom::Number(1) | Atom::Integer(1)) if game.number == Some(0) => false,
            Token::Atom(Atom::Number(0 | 1)) => game.turns > 1 || line > game.line + 1,
            Token::Atom(Atom::Integer(0 | 1)) if game.lettered => game.turns > 1,
            Token::Atom(Atom::Number(_)) => false,
            // Games without numbers are told apart by their titles.
            _ => {
                !game.record.heading.is_empty()
                    && self.prose.first().is_some_and(|prose| prose.line > game.line + 1)
            }
        }
    }

    fn keep_prose(&mut self, text: &'a str, line: usize) {
        let text = text.trim().trim_end_matches(':');
        let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        if !words.all(|word| HEADINGS.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            self.prose.push(Prose { text, line });
        }
    }

    /// Prose may stand above and below the moves. Among them it could be a move gone wrong, unless
    /// a move number follows, which would show that.
    fn place_prose(&mut self, token: &Token<'_>) {
        let game = &mut self.game;
        let Some(&first) = self.prose.first().filter(|_| !game.closed) else { return };
        if game.turns == 0 {
            append(&mut game.record.heading, &mut self.prose);
        } else if !token.is_aside() {
            let is_numbered = matches!(token, Token::Atom(Atom::Number(_)))
                || (game.lettered && matches!(token, Token::Atom(Atom::Integer(_))));
            if !is_numbered {
                game.flaw(Cause::unexpected(first.text).at(first.line));
            }
            self.prose
                .drain(..)
                .for_each(|Prose { text, line }| game.push(Kind::Remark(text), line));
        }
    }

    fn finish(&mut self) {
        let closed = self.game.closed;
        let mut record = std::mem::take(&mut self.game).finish();
        let has_moves = record.items.iter().any(|item| matches!(item.kind, Kind::Turn(_)));
        let has_tags = !record.tags.is_empty()
            || record.flaw.as_ref().is_some_and(|flaw| flaw.cause == Cause::Unclosed('['));
        if has_moves || has_tags || closed {
            return self.done.push(record);
        }
        // It was no game after all, so its words are prose again.
        record.heading.extend(record.items.iter().filter_map(|item| match item.kind {
            Kind::Unknown(text) | Kind::Comment(text) | Kind::Remark(text) => {
                Some(Prose { text, line: item.line })
            }
            _ => None,
        }));
        append(&mut record.heading, &mut self.prose);
        self.prose = record.heading;
    }
}

/// As [`Vec::append`], but prose that is handed on again and again is not copied each time.
fn append<'a>(prose: &mut Vec<Prose<'a>>, more: &mut Vec<Prose<'a>>) {
    if prose.is_empty() { std::mem::swap(prose, more) } else { prose.append(more) }
}
