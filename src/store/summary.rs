//! What the library knows of a saved game without keeping it open.

use std::path::PathBuf;
use std::time::SystemTime;

use jiff::civil::Date;

use super::Fault;
use crate::game::{Match, Player};
use crate::rules::{BySide, Outcome, Position};

/// The characters that are kept of a title or a name. A file may hold millions.
const LONGEST_TEXT: usize = 200;

/// One file among the saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// What the file holds, or why it cannot be opened.
    pub summary: Result<Summary, Fault>,
}

/// What the list shows of a game. A very long title or name is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The position as the match stands.
    pub position: Position,
    pub players: BySide<Player>,
    pub title: String,
    pub date: Option<Date>,
    pub outcome: Option<Outcome>,
    /// The turns played.
    pub turns: usize,
    /// Whether it began from another position than the usual start.
    pub set_up: bool,
}

impl Summary {
    pub fn of(game: &Match) -> Summary {
        Summary {
            position: game.position(),
            players: BySide::from_fn(|side| {
                let Player { name, level } = game.player(side);
                Player { name: shortened(name), level: *level }
            }),
            title: shortened(game.title()),
            date: game.details().date,
            outcome: game.outcome(),
            turns: game.played().len() - 1,
            set_up: game.start() != game.variant().start(),
        }
    }
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
