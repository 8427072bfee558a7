//! What the app needs of a screen.

use egui::Ui;

use crate::live::{Live, MatchEvent};
use crate::net;
use crate::store::library::Deleted;
use crate::ui::board::Board;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// `live` is the match under way, which belongs to the app. Only its own views get one.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&Live>);

    /// The title of the window.
    fn title(&self) -> String {
        match self.board().map(Board::variant) {
            Some(variant) => t!("title", subject = phrases::name(variant)),
            None => t!("app-name"),
        }
    }

    fn is_home(&self) -> bool {
        false
    }

    /// Whether the computer plays on while this screen is shown.
    fn follows_play(&self) -> bool {
        false
    }

    /// Whether the position on the board is the screen's work, and can be saved as a game.
    fn edits_position(&self) -> bool {
        false
    }

    fn board(&self) -> Option<&Board> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        None
    }

    /// Whether one of the commands that are a screen's own can be run now.
    fn can(&self, _command: Command, _live: Option<&Live>) -> bool {
        false
    }

    fn run_command(&mut self, _command: Command, _env: &mut Env, _live: Option<&Live>) {}

    /// Something has happened to the match.
    fn on_match_event(&mut self, _event: &MatchEvent, _live: &Live) {}

    /// The saved games have changed. If that was a deletion, these games can be restored.
    fn on_library_change(&mut self, _deleted: Vec<Deleted>, _env: &Env) {}

    /// Mølle has been solved, so that what was estimated can be known.
    fn on_solved(&mut self, _env: &Env, _live: &Live) {}

    /// The language has changed.
    fn translate(&mut self) {
        if let Some(board) = self.board_mut() {
            board.translate();
        }
    }
}

/// Whether a command makes sense on this screen just now.
pub fn is_enabled(command: Command, screen: &dyn Screen, live: Option<&Live>) -> bool {
    if let (Some(live), Some(ability)) = (live, command.ability())
        && !live.allows(ability)
    {
        return false;
    }
    let has_position = screen.board().is_some_and(|board| board.position().is_ok());
    match command {
        Command::Save | Command::SaveAs | Command::ExportPgn | Command::CopyPgn => {
            live.is_some() || (screen.edits_position() && has_position)
        }
        Command::Players | Command::Details | Command::SendMove => live.is_some(),
        Command::AddToLibrary => live.is_some_and(|live| !live.document().is_in_library()),
        Command::SavePicture | Command::Flip | Command::SayMove | Command::SayBoard => {
            screen.board().is_some()
        }
        Command::CopyPosition => has_position,
        Command::Online => net::AVAILABLE,
        Command::Undo
        | Command::Redo
        | Command::Hint
        | Command::Offer(_)
        | Command::ShowMoveAgain
        | Command::Resign
        | Command::Resume
        | Command::Replay
        | Command::Review
        | Command::Analyse
        | Command::PlayOn => screen.can(command, live),
        Command::Home
        | Command::NewGame
        | Command::Library
        | Command::Open
        | Command::SetUp
        | Command::Study(_)
        | Command::Settings
        | Command::Quit
        | Command::Paste
        | Command::FullScreen
        | Command::ZoomIn
        | Command::ZoomOut
        | Command::ZoomReset
        | Command::Mute
        | Command::Rules(_)
        | Command::Lesson(_)
        | Command::Practice
        | Command::Solve
        | Command::Shortcuts
        | Command::About => true,
    }
}
