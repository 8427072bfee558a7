//! Blocks of numbered rows. The numbers say which rows belong to a game, so the text around and
//! between them is never played.

use super::block::{Block, Gap};
use super::line::TextLine;
use super::row::{NumberStyle, Row};
use crate::formats::transcript::{Token, count_turns};

pub struct NumberedBlock {
    pub block: Block,
    style: Option<NumberStyle>,
    first_number: u32,
    last_number: u32,
    turns_since_number: usize,
    /// Whether the last row stops after a number or within a move.
    is_cut_off: bool,
    /// Whether rows are seen to run on from line to line.
    is_wrapped: bool,
    /// Whether every row reads like a note on a move.
    is_like_notes: bool,
    /// A line whose moves are certain only if another number follows.
    unconfirmed_line: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Yes,
    No,
    /// The row belongs to the block if the next number bears that out.
    IfConfirmed,
}

pub fn find_blocks(lines: &[TextLine<'_>]) -> Vec<NumberedBlock> {
    let mut blocks: Vec<NumberedBlock> = Vec::new();
    // A game may go on after a note that looks like the beginning of another block.
    let mut last_game = None;
    for (place, line) in lines.iter().enumerate() {
        let Some(row) = line.row() else { continue };
        let candidates = [blocks.len().checked_sub(1), last_game];
        let taker =
            candidates.into_iter().flatten().find(|&index| blocks[index].take(place, row, lines));
        if let Some(index) = taker {
            blocks.truncate(index + 1);
        } else if row.is_numbered() {
            blocks.push(NumberedBlock::new(place, row));
        }
        if blocks.last().is_some_and(NumberedBlock::is_whole_game) {
            last_game = Some(blocks.len() - 1);
        }
    }
    // Beside a game numbered `1.`, lines that begin with bare figures are a table of something else.
    let is_marked = |numbered: &NumberedBlock| numbered.style == Some(NumberStyle::Marked);
    let has_marked_game =
        blocks.iter().any(|numbered| is_marked(numbered) && numbered.is_whole_game());
    blocks.retain(|numbered| {
        numbered.block.spelling.is_some()
            && !(has_marked_game && numbered.style == Some(NumberStyle::Bare))
    });
    for numbered in &mut blocks {
        numbered.block.ambiguous_line = numbered.unconfirmed_line;
    }
    blocks
}

impl NumberedBlock {
    fn new(place: usize, row: &Row<'_>) -> NumberedBlock {
        let first_number = row.numbers().next().unwrap_or_default();
        let mut numbered = NumberedBlock {
            block: Block::default(),
            style: row.number_style,
            first_number,
            last_number: first_number,
            turns_since_number: 0,
            is_cut_off: false,
            is_wrapped: false,
            is_like_notes: true,
            unconfirmed_line: None,
        };
        numbered.add(place, row, Gap::Nothing);
        numbered
    }

    /// Whether it begins as a game does, and is more than notes on single moves.
    pub fn is_whole_game(&self) -> bool {
        self.first_number <= 1 && !self.is_like_notes
    }

    pub fn is_like_notes(&self) -> bool {
        self.is_like_notes
    }

    /// Adds a row if it belongs here.
    fn take(&mut self, place: usize, row: &Row<'_>, lines: &[TextLine<'_>]) -> bool {
        let gap = self.block.gap_before(place, lines);
        let fit = match row.numbers().next() {
            _ if self.block.has_result => Fit::No,
            Some(number) => self.fit_of_numbered(number, row, gap),
            None if self.block.ends_with(row, gap) => Fit::Yes,
            None => self.fit_of_unnumbered(row, gap),
        };
        if fit != Fit::No {
            self.add(place, row, gap);
        }
        if fit == Fit::IfConfirmed {
            self.unconfirmed_line = Some(place);
        }
        fit != Fit::No
    }

    fn fit_of_numbered(&self, number: u32, row: &Row<'_>, gap: Gap) -> Fit {
        let boards = self.block.spelling.zip(row.spelling);
        if row.number_style != self.style || boards.is_some_and(|(a, b)| a.board() != b.board()) {
            return Fit::No;
        }
        let is_reply = row.turns == 1 || row.tokens.contains(&Token::Dots);
        let is_next = number.checked_sub(self.last_number) == Some(1)
            || (number == self.last_number && self.turns_since_number < 2 && is_reply);
        let is_apart = match gap {
            Gap::Nothing => false,
            Gap::EmptyLine => !self.block.is_spaced && self.block.rows.len() > 1,
            Gap::Text => !self.block.is_chat,
        };
        if is_next {
            return if is_apart && row.is_like_note() { Fit::IfConfirmed } else { Fit::Yes };
        }
        // A row with a wrong number joins the block, so that the number is reported and no move
        // is dropped. Further off, it is a note.
        let skips_rows = number > self.last_number
            && !row.is_like_note()
            && (gap != Gap::Text || number - self.last_number <= 3);
        if skips_rows || (number > 1 && gap == Gap::Nothing) { Fit::Yes } else { Fit::No }
    }

    /// A row without a number can only finish what the row above it began.
    fn fit_of_unnumbered(&self, row: &Row<'_>, gap: Gap) -> Fit {
        let is_message = !row.prefix.is_empty();
        let is_adjoining = gap == Gap::Nothing || (is_message && self.block.is_chat);
        if !is_adjoining
            || !self.block.is_spelt_like(row)
            || matches!(self.style, Some(NumberStyle::Cell(_)))
            || (is_message && !self.block.is_chat)
        {
            return Fit::No;
        }
        let finishes_move = row.tokens.first() == Some(&Token::Take) || self.is_cut_off;
        let finishes_pair = row.spelling.is_some() && self.turns_since_number + row.turns <= 2;
        if !finishes_move && !finishes_pair {
            Fit::No
        } else if row.has_words_after_moves() && !self.is_wrapped {
            if is_message { Fit::IfConfirmed } else { Fit::No }
        } else if finishes_move || self.is_wrapped || is_message || row.score().is_some() {
            Fit::Yes
        } else {
            Fit::IfConfirmed
        }
    }

    fn add(&mut self, place: usize, row: &Row<'_>, gap: Gap) {
        self.block.add(place, row, gap);
        if row.turns > 0 {
            self.is_like_notes &= row.is_like_note();
        }
        self.is_wrapped |= row.numbers().count() > 1 || (self.is_cut_off && !row.is_numbered());
        self.is_cut_off = matches!(
            row.tokens.last(),
            Some(Token::Number(_) | Token::Dots | Token::Dash | Token::Take)
        );
        match row.numbers().next_back() {
            Some(number) => {
                self.is_wrapped |= self.unconfirmed_line.take().is_some();
                if number != self.last_number {
                    self.turns_since_number = 0;
                }
                self.last_number = number;
                let last_row = row.tokens.rsplit(|token| matches!(token, Token::Number(_))).next();
                self.turns_since_number += count_turns(last_row.unwrap_or_default());
            }
            None => self.turns_since_number += row.turns,
        }
        if row.may_end_in_article() {
            self.unconfirmed_line = Some(place);
        }
    }
}
