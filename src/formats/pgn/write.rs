//! Writing a match as PGN, in the shape that Sanmill reads.

use super::tags;
use crate::formats::comment;
use crate::formats::escape::SOFT_BREAK;
use crate::game::{Match, NodeId, Tree};
use crate::rules::{Outcome, Side};

const LINE_LENGTH: usize = 79;

/// The match as it stands, and an empty line. Moves that were undone become a variation.
pub fn to_pgn(game: &Match) -> String {
    let result = game.outcome().map_or("*", Outcome::score);
    let mut writer = Writer {
        tree: game.tree(),
        timed: game.time_control().is_some(),
        text: String::new(),
        column: 0,
        numbered: false,
    };
    writer.note(NodeId::ROOT);
    let mut steps = vec![WriteStep::After(NodeId::ROOT, true)];
    while let Some(step) = steps.pop() {
        match step {
            WriteStep::Open => writer.word("("),
            WriteStep::Close => writer.close(),
            WriteStep::Move(id) => {
                writer.turn(id);
                writer.note(id);
            }
            WriteStep::Repeat(id) => writer.turn(id),
            WriteStep::After(id, main) => steps.extend(after(game, id, main).into_iter().rev()),
        }
    }
    writer.word(result);
    format!("{}\n{}\n\n", tags::write(game, result), writer.text)
}

/// What is yet to be written. A stack of these stands in for recursion.
enum WriteStep {
    Open,
    Close,
    Move(NodeId),
    /// A move again, without its note.
    Repeat(NodeId),
    /// All that follows a node, and whether that is on the main line.
    After(NodeId, bool),
}

fn after(game: &Match, id: NodeId, main: bool) -> Vec<WriteStep> {
    let children = &game.tree()[id].children;
    let is_end_of_game = main && id == game.head();
    let next = if is_end_of_game { None } else { children.first().copied() };
    let mut steps = Vec::from_iter(next.map(WriteStep::Move));
    for &other in &children[usize::from(next.is_some())..] {
        steps.push(WriteStep::Open);
        // A variation replaces the move before it, so one that goes on from the end repeats it.
        steps.extend((next.is_none() && id != NodeId::ROOT).then_some(WriteStep::Repeat(id)));
        steps.extend([WriteStep::Move(other), WriteStep::After(other, false), WriteStep::Close]);
    }
    steps.extend(next.map(|next| WriteStep::After(next, main)));
    steps
}

struct Writer<'a> {
    tree: &'a Tree,
    timed: bool,
    text: String,
    column: usize,
    /// Whether the first side's move has just been written, so that the reply needs no number.
    numbered: bool,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        if self.column > 0 && !self.text.ends_with('(') {
            let wraps = self.column + 1 + word.len() > LINE_LENGTH;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
        }
        self.append(word);
        self.numbered = false;
    }

    fn close(&mut self) {
        self.text.push(')');
        self.column += 1;
        self.numbered = false;
    }

    fn turn(&mut self, id: NodeId) {
        let node = &self.tree[id];
        let Some(mv) = node.mv else { return };
        let late_start = self.tree[NodeId::ROOT].position.turn() == Side::Second;
        let number = (node.ply + usize::from(late_start)).div_ceil(2);
        let by_first = node.position.turn() == Side::Second;
        self.word(&match (by_first, self.numbered) {
            (true, _) => format!("{number}. {mv}"),
            (false, true) => mv.to_string(),
            (false, false) => format!("{number}... {mv}"),
        });
        self.numbered = by_first;
    }

    fn note(&mut self, id: NodeId) {
        let (note, time) = (&self.tree[id].note, self.tree[id].clock);
        if let Some(glyph) = note.glyph {
            self.word(&format!("${glyph}"));
        }
        let text = comment::write(note, time, self.timed);
        if !text.is_empty() {
            self.comment(&format!("{{{text}}}"));
        }
    }

    /// Wraps only before a letter or a digit, so that no line of it can pass for a tag.
    fn comment(&mut self, text: &str) {
        let (opening, mut rest) = first_unbreakable(text);
        self.word(opening);
        while !rest.is_empty() {
            let word;
            (word, rest) = first_unbreakable(rest);
            let first_line = word.lines().next().unwrap_or_default();
            if self.column + 1 + first_line.len() < LINE_LENGTH {
                self.append(" ");
            } else {
                self.append(SOFT_BREAK);
            }
            self.append(word);
        }
    }

    fn append(&mut self, text: &str) {
        self.text += text;
        self.column = text.rsplit_once('\n').map_or(self.column + text.len(), |(_, end)| end.len());
    }
}

/// A comment up to the first space at which it may be wrapped, and what follows that space.
fn first_unbreakable(text: &str) -> (&str, &str) {
    // A command such as `[%clk 0:02:58]` stays on one line.
    let commands = if text.starts_with("{[%") { text.find(']').unwrap_or(0) } else { 0 };
    for (at, _) in text.match_indices(' ').filter(|&(at, _)| at > commands) {
        if text[at + 1..].starts_with(char::is_alphanumeric) {
            return (&text[..at], &text[at + 1..]);
        }
    }
    (text, "")
}
