//! Writing a file. It is laid out by hand, since the library would give each move a line and
//! turn the vowel signs of many scripts into escapes.

use super::locate::string_length;
use super::schema::{ENDINGS, HEADING, NEWEST};
use crate::formats::{Limit, time};
use crate::game::{Details, Ending, Kind, Match, NodeId, Note, Player, Tree};
use crate::rules::Side;

const MOVES_PER_ROW: usize = 6;

/// The whole match as the text of a `.ron` file.
pub fn to_ron(game: &Match) -> String {
    let result = game.outcome().map_or(String::new(), |outcome| format!(": {outcome}"));
    let fields = fields(game);
    let text = format!("{HEADING}{result}\n(\n{fields})\n");
    // A file that was within the limit only because it had no layout must stay within it.
    if text.len() > Limit::Bytes.most() { format!("({})", without_layout(&fields)) } else { text }
}

/// The same RON without the white space between its values.
fn without_layout(mut text: &str) -> String {
    let mut compact = String::new();
    while let Some((code, _)) = text.split_once('"') {
        compact.extend(code.split_whitespace());
        text = &text[code.len()..];
        let (string, rest) = text.split_at(string_length(text).unwrap_or(text.len()));
        compact += string;
        text = rest;
    }
    compact.extend(text.split_whitespace());
    compact
}

/// A line or more for each field that has a value.
fn fields(game: &Match) -> String {
    let tree = game.tree();
    let Details { title, date, tags } = game.details();
    let mut fields = String::new();
    let mut field = |name: &str, value: Option<String>| {
        if let Some(value) = value {
            fields += &format!("    {name}: {value},\n");
        }
    };
    field("version", Some(NEWEST.to_string()));
    field("game", Some(quote(&game.variant().to_string())));
    field("study", (game.kind() == Kind::Study).then(|| true.to_string()));
    field("title", (!title.is_empty()).then(|| quote(title)));
    field("date", date.map(|date| quote(&date.to_string())));
    field("first", Some(player(game.player(Side::First))));
    field("second", Some(player(game.player(Side::Second))));
    field("start", Some(quote(&game.start().to_string())));
    field("draw_rules", (!tree.draw_rules()).then(|| false.to_string()));
    field("time_control", game.time_control().map(|control| quote(&control.to_string())));
    field("help_allowed", game.help_allowed().then(|| true.to_string()));
    let rows = game.line()[1..].chunks(MOVES_PER_ROW).map(|row| moves(tree, row));
    field("moves", Some(list(rows.collect()).unwrap_or("[]".to_owned())));
    let times = clocks(tree, &game.line()[1..]);
    field("clocks", list(times.chunks(MOVES_PER_ROW).map(|row| row.join(", ")).collect()));
    field("thinking", (!game.thinking().is_zero()).then(|| quote(&time::write(game.thinking()))));
    field("ending", ending(game.ending()));
    field("undone", (game.undone() > 0).then(|| game.undone().to_string()));
    field("notes", list(notes(tree, game.line())));
    field("variations", list(variations(game)));
    let pairs = tags.iter().map(|(name, value)| format!("({}, {})", quote(name), quote(value)));
    field("tags", list(pairs.collect()));
    fields
}

fn ending(ending: Option<Ending>) -> Option<String> {
    let (_, name) = ENDINGS.into_iter().find(|&(known, _)| Some(known) == ending)?;
    Some(quote(name))
}

fn player(Player { name, level }: &Player) -> String {
    let level = level.map_or(String::new(), |level| format!(", level: {level}"));
    format!("(name: {}{level})", quote(name))
}

/// A list with a row for each item, unless there is none.
fn list(items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| format!("[\n        {},\n    ]", items.join(",\n        ")))
}

fn moves(tree: &Tree, nodes: &[NodeId]) -> String {
    let quoted: Vec<String> =
        nodes.iter().filter_map(|&id| tree[id].mv).map(|mv| format!("\"{mv}\"")).collect();
    quoted.join(", ")
}

/// A time for each move up to the last that has one, and an empty text where it is not known.
fn clocks(tree: &Tree, nodes: &[NodeId]) -> Vec<String> {
    let count = nodes.iter().rposition(|&id| tree[id].clock.is_some()).map_or(0, |last| last + 1);
    let text = |&id: &NodeId| quote(&tree[id].clock.map(time::write).unwrap_or_default());
    nodes[..count].iter().map(text).collect()
}

fn notes(tree: &Tree, nodes: &[NodeId]) -> Vec<String> {
    let noted = nodes.iter().map(|&id| &tree[id]).filter(|node| node.note != Note::default());
    noted
        .map(|node| {
            let mut text = format!("(turn: {}", node.ply);
            if let Some(glyph) = node.note.glyph {
                text += &format!(", glyph: {glyph}");
            }
            if !node.note.comment.is_empty() {
                text += &format!(", comment: {}", quote(&node.note.comment));
            }
            if !node.note.drawings.is_empty() {
                let drawings: Vec<String> =
                    node.note.drawings.iter().map(|drawing| quote(&drawing.to_string())).collect();
                text += &format!(", drawings: [{}]", drawings.join(", "));
            }
            if let Some(name) = ending(node.note.former_ending) {
                text += &format!(", former_ending: {name}");
            }
            text + ")"
        })
        .collect()
}

/// Those off the game's own moves first, then those off each variation in turn, so that each
/// follows its parent and siblings keep their order.
fn variations(game: &Match) -> Vec<String> {
    let tree = game.tree();
    let mut lines = vec![game.line().to_vec()];
    let mut written = Vec::new();
    let mut from = 0;
    while let Some(line) = lines.get_mut(from).map(std::mem::take) {
        for (place, &id) in line.iter().enumerate() {
            let continues = place + 1 < line.len();
            for &first in &tree[id].children[usize::from(continues)..] {
                let nodes: Vec<NodeId> = tree.main_line(first).collect();
                let mut text = format!(
                    "(id: {}, from: {from}, turn: {}, moves: [{}]",
                    lines.len(),
                    tree[first].ply,
                    moves(tree, &nodes)
                );
                for (name, items) in
                    [("clocks", clocks(tree, &nodes)), ("notes", notes(tree, &nodes))]
                {
                    if !items.is_empty() {
                        text += &format!(", {name}: [{}]", items.join(", "));
                    }
                }
                written.push(text + ")");
                lines.push(nodes);
            }
        }
        from += 1;
    }
    written
}

fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        if c.is_control() || matches!(c, '"' | '\\' | '\u{2028}' | '\u{2029}' | '\u{FEFF}') {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}
