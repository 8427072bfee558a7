//! Where the player is going, while the game on the screen is being closed.

use std::path::PathBuf;

use crate::document::opening::Source;
use crate::live::Live;
use crate::rules::Variant;
use crate::ui::shell::action::{Destination, MatchView};

/// Where the app goes once the current game is safe.
pub enum Target {
    Destination(Destination),
    Game {
        live: Box<Live>,
        view: MatchView,
        possible_rules: Option<Vec<Variant>>,
    },
    /// The online game that is saved here, and has gone on behind the screen.
    BackgroundGame(PathBuf),
    /// Another reading of the current game, whose file is locked until that has been closed.
    Reopen(Source),
}

impl Target {
    pub fn game(live: Live, view: MatchView) -> Target {
        Target::Game { live: Box::new(live), view, possible_rules: None }
    }

    /// Whether it is a board with hints or analysis.
    pub fn has_engine(&self) -> bool {
        match self {
            Target::Destination(destination) => {
                matches!(
                    destination,
                    Destination::NewRecord(..) | Destination::SetUp(_) | Destination::Practice
                )
            }
            Target::Game { live, .. } => live.friend().is_none(),
            Target::BackgroundGame(_) | Target::Reopen(_) => false,
        }
    }
}

/// The player is on the way elsewhere, and the current game is not yet known to be safe.
pub struct Leaving {
    pub target: Target,
    /// Whether a dialog is asking what to do about that.
    pub is_asking: bool,
}
