//! What the library knows of a saved game without keeping it open.

use std::path::PathBuf;
use std::time::SystemTime;

use jiff::civil::Date;

use super::FileError;
use crate::game::{Kind, Level, Match, NodeId, Player};
use crate::rules::{BySide, Outcome, Position, Side};

/// The characters that are kept of a title or a name. A file may hold millions.
const LONGEST_TEXT: usize = 200;
/// The bytes that are kept for searching. A game with more is searched in its file.
const LONGEST_SEARCH_TEXT: usize = 500;

/// One file among the saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// What the file holds, or why it cannot be opened.
    pub summary: Result<Summary, FileError>,
    /// Whether it has the keys of a game with a distant friend.
    pub is_online: bool,
}

/// What the list shows of a game. A very long title or name is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The position as the match stands.
    pub position: Position,
    pub kind: Kind,
    pub players: BySide<Player>,
    pub title: String,
    pub date: Option<Date>,
    pub outcome: Option<Outcome>,
    /// The turns played.
    pub turns: usize,
    /// Whether it began from another position than the usual start.
    pub set_up: bool,
    /// Whether it has the tags of another program's record.
    pub tagged: bool,
    /// Its title, names, tags and comments in lower case, unless they are long.
    pub text: Option<String>,
}

impl Summary {
    pub fn is_under_way(&self) -> bool {
        self.kind == Kind::Game && self.outcome.is_none()
    }

    /// The person's side and the computer's level, if a person plays the computer.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        match self.players.0.each_ref().map(|player| player.level) {
            [None, Some(level)] => Some((Side::First, level)),
            [Some(level), None] => Some((Side::Second, level)),
            _ => None,
        }
    }

    pub fn of(game: &Match) -> Summary {
        let texts = texts(game);
        let length: usize = texts.iter().map(|text| text.len() + 1).sum();
        Summary {
            position: game.position(),
            kind: game.kind(),
            players: BySide::from_fn(|side| {
                let Player { name, level } = game.player(side);
                Player { name: shortened(name), level: *level }
            }),
            title: shortened(game.title()),
            date: game.details().date,
            // A study has no result, however its main line ends.
            outcome: if game.kind() == Kind::Game { game.outcome() } else { None },
            turns: game.played().len() - 1,
            set_up: game.start() != game.variant().start(),
            tagged: !game.details().tags.is_empty(),
            text: (length <= LONGEST_SEARCH_TEXT).then(|| folded(&texts.join(" "))),
        }
    }
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// All that people wrote in a game, its variations included.
pub(super) fn texts(game: &Match) -> Vec<&str> {
    let tree = game.tree();
    let names = game.players().0.iter().map(|player| player.name.as_str());
    let tags = game.details().tags.iter().map(|(_, value)| value.as_str());
    let comments = tree.descendants(NodeId::ROOT).map(|id| tree[id].note.comment.as_str());
    let all = [game.title()].into_iter().chain(names).chain(tags).chain(comments);
    all.filter(|text| !text.is_empty()).collect()
}

/// A text as it is compared. Greek has two small sigmas for its one capital.
pub fn folded(text: &str) -> String {
    text.to_lowercase().replace('ς', "σ")
}
