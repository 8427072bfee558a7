//! From the text of PGN to a transcript of each game.

use super::grammar;
use crate::formats::tags::Tag;
use crate::formats::transcript::{Allowance, Prose, Token, Transcript, scan};
use crate::formats::{Cause, Limit, ReadError, movelist};

/// Where the reader stands in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GamePart {
    BeforeMoves,
    Moves,
    AfterMoves,
}

struct Reader<'a> {
    rest: &'a str,
    /// The line on which `rest` begins.
    line: usize,
    section: GamePart,
    /// How many variations are open.
    depth: usize,
    /// Whether this game's moves have numbers, or those of any game in a text without tags.
    is_numbered: bool,
    game: Transcript<'a>,
    /// The lines that have been met outside any game, and are not yet given to one.
    outside: Vec<Prose<'a>>,
    finished: Vec<Transcript<'a>>,
    allowance: Allowance,
}

/// Every game in a text whose lines end in line feeds.
pub fn read(text: &str) -> Result<Vec<Transcript<'_>>, ReadError> {
    let mut reader = Reader {
        rest: text,
        line: 1,
        section: GamePart::BeforeMoves,
        depth: 0,
        is_numbered: text.lines().any(begins_first_row),
        game: Transcript::default(),
        outside: Vec::new(),
        finished: Vec::new(),
        allowance: Allowance::default(),
    };
    loop {
        let line_before = reader.line;
        reader.advance_to(reader.rest.trim_start_matches(scan::is_gap));
        if reader.rest.is_empty() {
            break;
        }
        reader.allowance.spend(1)?;
        reader.read_next(reader.line - line_before)?;
    }
    reader.give_outside_text_to_game();
    reader.finish_game()?;
    Ok(reader.finished)
}

impl<'a> Reader<'a> {
    /// Reads one tag, comment, word or line of text, which has so many `line_breaks` before it.
    fn read_next(&mut self, line_breaks: usize) -> Result<(), ReadError> {
        if let Some((name, quoted)) = grammar::tag_opening(self.rest) {
            return self.read_tag(name, quoted);
        }
        if self.rest.starts_with(['{', '｛']) {
            self.read_comment();
        } else if self.rest.starts_with(';') {
            let line = self.take_line();
            self.game.push(Token::Comment(&line.text[1..]), line.number);
        } else if self.rest.starts_with('%') && (line_breaks > 0 || self.line == 1) {
            self.take_line();
        } else if self.section == GamePart::Moves && !(line_breaks > 1 && self.ends_at_paragraph())
        {
            return self.read_move_text();
        } else if self.begins_moves() {
            self.begin_moves()?;
            return self.read_move_text();
        } else {
            self.read_text_line(line_breaks == 0);
        }
        Ok(())
    }

    fn read_tag(&mut self, name: &'a str, quoted: &'a str) -> Result<(), ReadError> {
        let repeats_first = self.game.tags.0.first().is_some_and(|first| first.name == name);
        if self.section != GamePart::BeforeMoves || repeats_first {
            self.finish_game()?;
        }
        let line = self.line;
        match grammar::tag_value(quoted) {
            Some((raw, rest)) => {
                self.game.tags.0.push(Tag { name, raw, line });
                self.advance_to(rest);
            }
            None => {
                self.game.tags.0.push(Tag { name, raw: "", line });
                self.game.refuse(Cause::Unclosed('[').at(line));
                self.take_line();
            }
        }
        Limit::Tags.check(self.game.tags.0.len())
    }

    fn read_comment(&mut self) {
        match grammar::comment(self.rest) {
            Ok((comment, rest)) => {
                self.game.push(Token::Comment(comment), self.line);
                self.advance_to(rest);
            }
            Err(next_game) => {
                self.game.refuse(Cause::Unclosed('{').at(self.line));
                self.advance_to(next_game);
            }
        }
    }

    fn read_text_line(&mut self, follows_on_line: bool) {
        // A title may stand on the line of the moves: `Sunday: 1. d6`.
        let line = scan::line_start(self.rest);
        let end = line.match_indices(" 1.").find(|&(at, _)| begins_first_row(&line[at..]));
        let text = match end {
            Some((at, _)) if self.section == GamePart::BeforeMoves => self.take(at),
            _ => self.take_line(),
        };
        if follows_on_line && self.section == GamePart::AfterMoves {
            self.game.push(Token::remark(text.text), text.number);
            return;
        }
        if self.section == GamePart::Moves {
            self.section = GamePart::AfterMoves;
        }
        let is_above_moves = self.section == GamePart::BeforeMoves;
        match movelist::start_position(text) {
            Some(tag) if is_above_moves => self.game.tags.0.push(tag),
            _ if is_above_moves && !self.game.tags.0.is_empty() => self.game.push_prose(&[text]),
            _ => self.outside.push(text),
        }
    }

    /// Whether the game's moves stop at the empty line that has just come. Numbered moves go on
    /// only with a number, so that a signature or a note below them is never played.
    fn ends_at_paragraph(&self) -> bool {
        let goes_on = match scan::leading_tokens(self.rest)[..] {
            [Token::Number(1), Token::Dots, ..] => true,
            [Token::Number(1), ..] => self.game.last_number() == Some(0),
            [Token::Number(_) | Token::Score(_), ..] => true,
            _ => self.rest.starts_with(['(', ')']) || self.game.awaits_move(),
        };
        self.depth == 0 && self.is_numbered && !goes_on
    }

    fn begins_moves(&self) -> bool {
        if self.section != GamePart::BeforeMoves {
            return begins_first_row(self.rest) && scan::is_all_notation(self.rest);
        }
        if self.game.tags.0.is_empty() && self.is_numbered {
            return begins_first_row(self.rest);
        }
        match scan::leading_tokens(self.rest)[..] {
            [Token::Number(_), _, ..] | [Token::Point(_) | Token::Score(_), ..] => true,
            [Token::Pit(_), Token::Pit(_), ..] if self.is_word_of_pits() => false,
            [] => scan::opens_variation(self.rest),
            _ => scan::is_all_notation(self.rest),
        }
    }

    fn begin_moves(&mut self) -> Result<(), ReadError> {
        if self.section != GamePart::BeforeMoves {
            self.finish_game()?;
        }
        if self.game.has_event_tag() {
            self.give_outside_text_to_game();
        } else {
            self.game.add_heading(&std::mem::take(&mut self.outside));
        }
        self.section = GamePart::Moves;
        self.is_numbered = false;
        Ok(())
    }

    fn read_move_text(&mut self) -> Result<(), ReadError> {
        let mut tokens = Vec::new();
        let rest = if let Some((remark, rest)) = scan::remark_in_brackets(self.rest) {
            tokens.push(Token::Remark(remark));
            rest
        } else if let Some(rest) = self.rest.strip_prefix(['(', '（']) {
            self.depth += 1;
            Limit::Depth.check(self.depth).map_err(|error| error.cause.at(self.line))?;
            tokens.push(Token::Open);
            rest
        } else if let Some(rest) = self.rest.strip_prefix([')', '）']) {
            self.depth = self.depth.saturating_sub(1);
            tokens.push(Token::Close);
            rest
        } else if !self.is_word_of_pits()
            && let Some(rest) = scan::word(self.rest, self.depth > 0, &mut tokens)
        {
            rest
        } else {
            let length = scan::first_word(self.rest).len().max(self.rest.ceil_char_boundary(1));
            tokens.push(Token::Slip(&self.rest[..length]));
            &self.rest[length..]
        };
        self.allowance.spend_on(&tokens)?;
        for token in tokens {
            match token {
                Token::Score(_) if self.depth > 0 => continue,
                Token::Score(_) => self.section = GamePart::AfterMoves,
                Token::Number(_) => self.is_numbered = true,
                _ => {}
            }
            self.game.push(token, self.line);
        }
        self.advance_to(rest);
        Ok(())
    }

    /// Whether the next word is one such as `Ed`. In PGN each move is a word of its own.
    fn is_word_of_pits(&self) -> bool {
        let word = scan::first_word(self.rest);
        word.len() > 1 && word.bytes().all(|b| matches!(b, b'a'..=b'f' | b'A'..=b'F'))
    }

    /// A program's export begins with `Event` and ends with a result, so what stands around it is
    /// no part of it. Around a game that a person typed, it is kept as a comment.
    fn give_outside_text_to_game(&mut self) {
        let lines = std::mem::take(&mut self.outside);
        if !self.game.has_event_tag() {
            self.game.push_prose(&lines);
        } else if let Some(first) = lines.first() {
            self.game.left_out_line.get_or_insert(first.number);
        }
    }

    fn finish_game(&mut self) -> Result<(), ReadError> {
        let game = std::mem::take(&mut self.game);
        if self.section != GamePart::BeforeMoves || !game.tags.0.is_empty() || game.is_refused() {
            self.finished.push(game);
        }
        (self.section, self.depth) = (GamePart::BeforeMoves, 0);
        Limit::Games.check(self.finished.len())
    }

    fn take_line(&mut self) -> Prose<'a> {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> Prose<'a> {
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Prose { text: text.trim_end(), number: self.line }
    }

    /// Moves on to `rest`, which is an end of the text that is left.
    fn advance_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}

/// Whether a text begins with the number of a game's first row, and a move.
fn begins_first_row(text: &str) -> bool {
    let text = text.trim_start_matches(scan::is_gap);
    text.starts_with(['0', '1'])
        && matches!(scan::leading_tokens(text)[..], [Token::Number(0 | 1), _, ..])
}
