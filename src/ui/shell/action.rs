//! The app's own messages: what a screen or a dialog asks for that has no name in a menu.

use std::path::PathBuf;

use super::command::Command;
use crate::engine::Value;
use crate::game::Match;
use crate::jobs::Crash;
use crate::live::opening::{Content, Source};
use crate::live::{Document, FileRequest, Live, Request};
use crate::net::{Invitation, Name, Terms};
use crate::rules::{Game, Position, Variant};
use crate::rules::{Move, Side};
use crate::store::has_extension;
use crate::ui::games::diagram::Diagram;
use crate::ui::system::picker::Purpose;

/// Plain data. All are applied in one place, after drawing.
pub enum Action {
    Command(Command),
    /// To the match under way, and to its document.
    Play(Request),
    File(FileRequest),
    Go(Destination),
    /// Another view of the match under way.
    View(MatchView),
    Open(Source, Intent),
    /// The user has named a file.
    Picked(Purpose, PathBuf),
    /// Adds every game of a file or a text to the saved games.
    Import(Content),
    /// Asks for a file's name, and writes this there.
    Export(Export),
    /// Asks who is to play on from these moves.
    PlayFrom(Box<Match>),
    /// Offers to solve Mølle under these rules.
    OfferSolve(Variant),
    /// Plays a line on the board, in place of the screen until `Back`.
    ShowMe(Box<Idea>),
    Back,
    /// Something that has to be read.
    Tell(Message),
    /// A question, the word for yes, and what that asks of the match.
    Confirm(Message, String, Request),
    /// Work on another thread has failed.
    Crashed(Crash),
    /// Gives up a game that could not be saved, and goes where the player was going.
    Abandon,
    Online(Online),
}

/// What concerns the line to a distant friend.
pub enum Online {
    /// Begins a game under this name.
    Invite(Name, Terms),
    Join(Name, Box<Invitation>),
    /// Opens the line of the game on the screen.
    Connect,
    /// Gives up the game on the screen, to which the friend has not come.
    Withdraw,
    /// Stop waiting for the friend to confirm the end.
    Release,
    /// Closes the game behind the screen that is saved here.
    HangUp(PathBuf),
}

/// What is written to a file, and is not the game on the board.
pub enum Export {
    /// Saved games, as PGN.
    Games(Vec<PathBuf>),
    /// A diagram, this many pixels wide.
    Picture(Diagram, u16),
}

/// Where the player can go. The match under way is closed first, once it is safe, unless a
/// distant friend still needs it.
pub enum Destination {
    Home,
    Library,
    Lesson(Game),
    Puzzles(Game),
    SetUp(Position),
    Match(Box<Document>, MatchView),
    Friend(Box<Live>),
    /// The game with a friend that is saved here, and has gone on behind the screen.
    Return(PathBuf),
    /// The file of the match under way, which can be read again only once that has let go of it.
    Reopen(Source, Intent),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MatchView {
    Play,
    /// The replay, from the start or from the end.
    Replay,
    LookBack,
    /// The replay with its review or its analysis.
    Review,
    Analysis,
}

/// Why a game is opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Play on if the game is unfinished, else replay it.
    Resume,
    Replay,
    /// Add it to the saved games, and replay it.
    Import,
}

/// A move whose point is to be shown.
#[derive(Clone)]
pub struct Idea {
    pub position: Position,
    /// The move, and the play after it if that is known.
    pub moves: Vec<Move>,
    /// Its value, if that is known.
    pub value: Option<Value>,
    /// Who gains: the mover, or the opponent if the move is an error.
    pub side: Side,
}

impl Idea {
    /// Why a move is good.
    pub fn of(position: Position, mv: Move, value: Option<Value>) -> Idea {
        Idea { position, moves: vec![mv], value, side: position.turn() }
    }

    /// Why a move is bad.
    pub fn against(position: Position, mv: Move, value: Option<Value>) -> Idea {
        Idea { side: !position.turn(), ..Idea::of(position, mv, value) }
    }
}

pub struct Message {
    pub title: String,
    pub text: String,
}

impl Action {
    /// For a file named with no more said: our own are resumed, and others' records replayed.
    pub fn open_file(path: PathBuf) -> Action {
        let intent = if has_extension(&path, "ron") { Intent::Resume } else { Intent::Replay };
        Action::Open(Source::file(path), intent)
    }
}
