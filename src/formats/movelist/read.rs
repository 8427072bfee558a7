//! From the lines of a list to a transcript of each game.

use super::block::Block;
use super::line::{self, LineContent, TextLine};
use super::row::{NumberStyle, Row, Spelling};
use super::{numbered, unnumbered};
use crate::formats::tags::Tags;
use crate::formats::transcript::{Prose, Token, Transcript};
use crate::formats::{Limit, ReadError, read_position};
use crate::rules::Game;

/// Every game in a text whose lines end in line feeds.
pub fn read(text: &str) -> Result<Vec<Transcript<'_>>, ReadError> {
    let mut lines = line::split(text)?;
    let mut games = Games::default();
    // Each position or setting begins a section, as it holds for the moves below it.
    for section in lines.chunk_by_mut(|above, line| !begins_section(above, line)) {
        games.read_section(section)?;
    }
    games.give_text_to_last_game(games.text.len());
    Ok(games.transcripts)
}

fn begins_section(above: &TextLine<'_>, line: &TextLine<'_>) -> bool {
    match (&above.content, &line.content) {
        (LineContent::Setting(above), LineContent::Setting(_)) => {
            matches!(above.name, "FEN" | "SetUp")
        }
        (_, content) => matches!(content, LineContent::Setting(_)),
    }
}

#[derive(Default)]
struct Games<'a> {
    transcripts: Vec<Transcript<'a>>,
    /// The lines of text since the last game, and whether an empty line stands before each.
    text: Vec<(Prose<'a>, bool)>,
}

impl<'a> Games<'a> {
    fn read_section(&mut self, section: &mut [TextLine<'a>]) -> Result<(), ReadError> {
        let mut tags = Tags::default();
        for line in &*section {
            let LineContent::Setting(tag) = line.content else { break };
            tags.0.push(tag);
        }
        Limit::Tags.check(tags.0.len())?;
        let has_settings = !tags.0.is_empty();
        let lines = &mut section[tags.0.len()..];
        if let Some(start) = tags.get("FEN").and_then(|tag| read_position(tag.raw).ok()) {
            read_diagram_as_text(lines, start.game());
        }
        if has_settings {
            self.begin_game()?.tags = tags;
        }
        let mut next_place = 0;
        for (index, block) in games_among(lines, has_settings).iter().enumerate() {
            self.add_text(&lines[next_place..block.first_place()]);
            if has_settings && index == 0 {
                self.give_text_to_last_game(self.text.len());
            } else {
                self.take_heading(block, lines)?;
            }
            self.add_rows(block, lines);
            next_place = block.last_place() + 1;
        }
        self.add_text(&lines[next_place..]);
        Ok(())
    }

    fn add_text(&mut self, lines: &[TextLine<'a>]) {
        self.text.extend(lines.iter().map(|line| (line.prose, line.follows_empty_line)));
    }

    fn give_text_to_last_game(&mut self, count: usize) {
        if let Some(game) = self.transcripts.last_mut() {
            let lines: Vec<Prose<'a>> = self.text.drain(..count).map(|(line, _)| line).collect();
            game.push_prose(&lines);
        }
    }

    /// Text directly below a game stays with it, up to an empty line. The rest heads the new game.
    fn begin_game(&mut self) -> Result<&mut Transcript<'a>, ReadError> {
        Limit::Games.check(self.transcripts.len() + 1)?;
        let first_paragraph = self.text.iter().position(|&(_, after_empty)| after_empty);
        self.give_text_to_last_game(first_paragraph.unwrap_or(0));
        let heading: Vec<Prose<'a>> = self.text.drain(..).map(|(line, _)| line).collect();
        let game = self.transcripts.push_mut(Transcript::default());
        game.add_heading(&heading);
        Ok(game)
    }

    /// Begins the game of a block. The head of a table is no title, but a label before a list is.
    fn take_heading(&mut self, block: &Block, lines: &[TextLine<'a>]) -> Result<(), ReadError> {
        let first = &lines[block.first_place()];
        let mut table_head = None;
        if let Some(row) = first.row() {
            if let Some(NumberStyle::Cell(separator)) = row.number_style {
                table_head = self.text.pop_if(|(above, _)| above.text.contains(separator));
            } else if block.rows.len() == 1 && !row.prefix.is_empty() {
                self.text
                    .push((Prose { text: row.prefix, ..first.prose }, first.follows_empty_line));
            }
        }
        let game = self.begin_game()?;
        if let Some((head, _)) = table_head {
            game.push(Token::Remark(head.text), head.number);
        }
        Ok(())
    }

    fn add_rows(&mut self, block: &Block, lines: &[TextLine<'a>]) {
        let Some(game) = self.transcripts.last_mut() else { return };
        if let Some(error) = block.refusal(lines) {
            game.refuse(error);
        }
        let mut next_place = block.first_place();
        for &place in &block.rows {
            for between in &lines[next_place..place] {
                game.push_prose(&[between.prose]);
            }
            next_place = place + 1;
            let Some(row) = lines[place].row() else { continue };
            let number = lines[place].prose.number;
            for &token in &row.tokens {
                game.push(token, number);
            }
            if let Some(word) = row.stray_word() {
                game.push(Token::Slip(word), number);
            }
            if block.rows.len() > 1 && row.turns > 0 && !row.prefix.is_empty() {
                game.push(Token::Remark(row.prefix.trim_end_matches(':')), number);
            }
            if !row.tail.is_empty() {
                game.push(Token::remark(row.tail), number);
            }
        }
    }
}

/// The blocks that are games. Numbered games come before lists without numbers, and those before
/// blocks that may be only a title, a signature or a note.
fn games_among(lines: &[TextLine<'_>], follows_position: bool) -> Vec<Block> {
    let (mut numbered_games, mut late_blocks, mut slight_blocks) = (vec![], vec![], vec![]);
    for numbered in numbered::find_blocks(lines) {
        let is_first = numbered_games.is_empty();
        if numbered.is_whole_game() || (follows_position && is_first && !numbered.is_like_notes()) {
            numbered_games.push(numbered.block);
        } else if numbered.is_like_notes() || numbered.block.turns == 1 {
            slight_blocks.push(numbered.block);
        } else {
            late_blocks.push(numbered.block);
        }
    }
    if !numbered_games.is_empty() {
        return numbered_games;
    }
    // Rows that begin at a later number have lost their beginning, which playing them reports.
    if !late_blocks.is_empty() {
        late_blocks.truncate(1);
        return late_blocks;
    }
    let (slight_lists, lists): (Vec<Block>, Vec<Block>) = unnumbered::find_blocks(lines)
        .into_iter()
        .partition(|block| unnumbered::may_be_words(block, lines));
    if !lists.is_empty() {
        return lists;
    }
    slight_blocks.extend(
        slight_lists
            .into_iter()
            .filter(|block| block.spelling != Some(Spelling::Integers) || block.turns > 2),
    );
    slight_blocks.sort_by_key(Block::first_place);
    let second_place = slight_blocks.get(1).map(Block::first_place);
    slight_blocks.truncate(1);
    if let Some(first) = slight_blocks.first_mut() {
        first.ambiguous_line = first.ambiguous_line.or(second_place);
    }
    slight_blocks
}

/// Under a position people draw the board, and list moves to choose from. Neither is played.
fn read_diagram_as_text(lines: &mut [TextLine<'_>], board: Game) {
    for line in lines {
        if line.row().is_some_and(|row| is_part_of_diagram(row, line.prose.text, board)) {
            line.content = LineContent::Text;
        }
    }
}

fn is_part_of_diagram(row: &Row<'_>, text: &str, board: Game) -> bool {
    let letters = text.to_lowercase().replace([' ', '\t', '|'], "");
    let label = row.prefix.to_lowercase();
    let is_choice = !label.is_empty() && row.turns > 1 && !row.is_numbered();
    match row.spelling {
        _ if letters == "abcdef" || letters == "fedcba" => true,
        _ if is_choice => !label.contains("moves") && !label.contains("solution"),
        Some(Spelling::Integers) => !row.is_numbered() || board != Game::Mill,
        Some(spelling) => spelling.board() != board,
        None => false,
    }
}
