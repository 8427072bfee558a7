//! Blocks of rows without numbers. Only their form holds them together, so where that is in
//! doubt the record is refused.

use std::collections::HashMap;

use super::block::{Block, Gap};
use super::line::TextLine;
use super::row::{Row, Spelling};
use crate::formats::transcript::Token;

/// A name or two, such as `Ed - Fe`, have no more letters than this.
const MOST_LETTERS_OF_NAMES: usize = 4;

pub fn find_blocks(lines: &[TextLine<'_>]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let Some(row) = line.row() else { continue };
        // `A game on Sunday` and `e4 opening study` are sentences.
        let is_sentence = row.turns <= 1 && row.has_words_after_moves() && row.prefix.is_empty();
        if row.is_numbered() || is_sentence {
            continue;
        }
        if let Some(block) = blocks.last_mut()
            && take(block, place, row, lines)
        {
            continue;
        }
        if row.turns > 0 {
            let mut block = Block::default();
            add(&mut block, place, row, Gap::Nothing);
            blocks.push(block);
        }
    }
    blocks.retain(|block| block.spelling.is_some());
    for block in blocks.iter_mut().filter(|block| block.is_chat) {
        block.ambiguous_line =
            block.ambiguous_line.or_else(|| first_message_out_of_turn(block, lines));
    }
    blocks
}

/// In a chat between two, each moves for one side. If that seems not to hold, a move is hidden among
/// words, or the lines list each side's moves. Returns the place of the line that shows it.
fn first_message_out_of_turn(block: &Block, lines: &[TextLine<'_>]) -> Option<usize> {
    let mut sides = HashMap::new();
    let (mut turns, mut first_clash) = (0, None);
    for &place in &block.rows {
        let row = lines[place].row()?;
        let sender: String = row.prefix.chars().filter(|c| c.is_alphabetic()).collect();
        if row.turns > 0
            && (*sides.entry(sender).or_insert(turns % 2) != turns % 2 || row.turns > 1)
        {
            first_clash.get_or_insert(place);
        }
        turns += row.turns;
    }
    if sides.len() > 1 { first_clash } else { None }
}

/// Whether a block is so slight that it may as well be a title, a signature or a note.
pub fn may_be_words(block: &Block, lines: &[TextLine<'_>]) -> bool {
    match block.rows[..] {
        [only] => lines[only].row().is_some_and(row_may_be_words),
        _ => false,
    }
}

fn row_may_be_words(row: &Row<'_>) -> bool {
    let is_short = row.turns <= MOST_LETTERS_OF_NAMES;
    let are_initials = !row.tokens.iter().any(|token| matches!(token, Token::Pit('a'..='f')));
    match row.spelling {
        Some(Spelling::Integers) => true,
        Some(Spelling::PitsRunTogether) => is_short,
        Some(Spelling::Pits) if are_initials || row.tokens.contains(&Token::Dash) => is_short,
        _ => row.turns == 1,
    }
}

/// Adds a row to a block if it belongs there.
fn take(block: &mut Block, place: usize, row: &Row<'_>, lines: &[TextLine<'_>]) -> bool {
    let gap = block.gap_before(place, lines);
    if block.ends_with(row, gap) {
        block.add(place, row, gap);
        return true;
    }
    let is_message = !row.prefix.is_empty();
    let has_moves = row.turns > 0 || row.spelling.is_some();
    if block.has_result || !has_moves || !block.is_spelt_like(row) || (is_message && !block.is_chat)
    {
        return false;
    }
    let above = block.last_place();
    let is_slight = row_may_be_words(row);
    let is_above_slight = lines[above].row().is_some_and(row_may_be_words);
    match gap {
        _ if is_message => {}
        Gap::Nothing => {}
        // One of the two may be a title or a signature, or the last move of a spaced list.
        Gap::EmptyLine if is_slight != is_above_slight && !block.is_spaced => {
            block.ambiguous_line.get_or_insert(if is_slight { place } else { above });
        }
        Gap::EmptyLine => {}
        // After an empty line, words are the title of another game or the head of a note.
        Gap::Text if lines[above + 1..=place].iter().any(|line| line.follows_empty_line) => {
            return false;
        }
        Gap::Text => {
            block.ambiguous_line.get_or_insert(above + 1);
        }
    }
    add(block, place, row, gap);
    true
}

fn add(block: &mut Block, place: usize, row: &Row<'_>, gap: Gap) {
    block.add(place, row, gap);
    if row.may_end_in_article() || (row.turns == 1 && row.has_words_after_moves()) {
        block.ambiguous_line.get_or_insert(place);
    }
}
