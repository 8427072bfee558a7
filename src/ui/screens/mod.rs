//! The screens. One fills the window at a time.

mod home;
mod lesson;
mod library;
mod play;
mod puzzles;
mod quiz;
mod replay;
mod setup;

use std::borrow::Cow;
use std::path::Path;

use egui::Ui;

pub use self::home::Home;
pub use self::lesson::Lesson;
pub use self::library::Library;
pub use self::play::Play;
pub use self::puzzles::Puzzles;
pub use self::replay::Replay;
pub use self::setup::SetUp;
use super::board::Board;
use super::command::Command;
use super::document::Document;
use super::env::Env;
use super::phrases;
use super::words::t;
use crate::game::{Match, Player};
use crate::rules::BySide;

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, env: &mut Env);

    /// The title of the window.
    fn title(&self) -> String {
        match self.board().map(Board::game) {
            Some(game) => t!("title", subject = phrases::game(game)),
            None => t!("app-name"),
        }
    }

    fn is_home(&self) -> bool {
        false
    }

    fn board(&self) -> Option<&Board> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        None
    }

    fn document(&self) -> Option<&Document> {
        None
    }

    /// The game that saving, exporting and copying take.
    fn game(&self) -> Option<Cow<'_, Match>> {
        self.document().map(|document| Cow::Borrowed(&document.game))
    }

    /// The saved game that this screen writes.
    fn file(&self) -> Option<&Path> {
        Some(self.document()?.slot.as_ref()?.path())
    }

    /// Whether one of the commands that are a screen's own can be obeyed now.
    fn can(&self, _command: Command) -> bool {
        false
    }

    fn obey(&mut self, _command: Command, _env: &mut Env) {}

    /// Changes who plays.
    fn seat(&mut self, _players: BySide<Player>, _env: &mut Env) {}

    /// The language has changed.
    fn translate(&mut self) {
        self.board_mut().into_iter().for_each(Board::translate);
    }
}
