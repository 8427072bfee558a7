//! The app's own messages: what a screen or a dialog asks for that has no name in a menu.

use std::path::PathBuf;

use super::command::Command;
use super::edit::RecordEdit;
use crate::document::FileRequest;
use crate::document::opening::{Content, Source};
use crate::game::{Level, Match};
use crate::jobs::Crash;
use crate::live::Request;
use crate::net::{Invitation, Name, Terms};
use crate::rules::{Game, Move, Position, Variant};
use crate::store::Change;
use crate::training::choice::PuzzleFilter;
use crate::training::progress::ProgressChange;
use crate::training::worksheet::Worksheet;
use crate::ui::games::diagram::Diagram;
use crate::ui::system::picker::Purpose;

/// Plain data. All are applied in one place, after drawing.
pub enum Action {
    Command(Command),
    /// For the game on the screen: to play it, to annotate it, or to save it.
    Play(Request),
    Edit(RecordEdit),
    File(FileRequest),
    /// Against the same opponent, or against this level.
    Rematch(Option<Level>),
    /// Reads the record on the screen, which names no rules, by these.
    ChangeRules(Variant),
    Go(Destination),
    /// Another view of the game on the screen.
    View(MatchView),
    Open(Source),
    /// Opens a saved game with all that a pasted version adds to it.
    ContinueSaved {
        saved: PathBuf,
        source: Source,
    },
    /// The user has named a file.
    Picked(Purpose, PathBuf),
    /// Adds every game of a file or a text to the saved games.
    ImportAll(Content),
    /// Asks for a file's name, and writes this there.
    Export(Export),
    ChangeLibrary(Change),
    ShowGamesFolder,
    /// Asks who is to play on from these moves.
    PlayFrom(Box<Match>),
    /// Offers to solve Mølle under these rules.
    OfferSolve(Variant),
    DeleteSolution(Variant),
    /// Something that has to be read.
    Tell(Message),
    /// A question, the word for yes, and what that asks of the match.
    Confirm(Message, String, Request),
    /// Work on another thread has failed.
    Crashed(Crash),
    /// The answers to the question before a game with unsaved changes is closed.
    SaveAndLeave,
    LeaveUnsaved,
    Online(OnlineAction),
    Practice(PracticeAction),
}

/// What concerns the player's exercises and puzzles.
pub enum PracticeAction {
    Change(ProgressChange),
    /// Begins to look for exercises in the saved games.
    AddLibrary,
    StopLibrary,
    /// Brings the explorer's index of the saved games up to date.
    IndexGames,
    /// Asks which tasks are to go onto a worksheet.
    ChooseWorksheet(WorksheetSource),
}

#[derive(Clone, Copy)]
pub enum WorksheetSource {
    Exercises(Game),
    Puzzles(PuzzleFilter),
}

/// What concerns the line to a distant friend.
pub enum OnlineAction {
    /// Begins a game under this name.
    Invite(Name, Terms),
    Join(Name, Box<Invitation>),
    /// Opens the line of the game on the screen.
    Connect,
    /// Gives up the game on the screen, to which the friend has not come.
    Withdraw,
    /// Stops waiting for the friend to confirm the end.
    Release,
    /// Closes the game behind the screen that is saved here.
    HangUp(PathBuf),
}

/// What is written to a file, and is not an open game.
pub enum Export {
    /// A set-up, or a game that has been closed.
    Game(Box<Match>),
    /// As PGN. `players` are the two names, if all of these games have the same.
    SavedGames {
        paths: Vec<PathBuf>,
        players: Option<[String; 2]>,
    },
    /// A diagram, this many pixels wide.
    Picture(Diagram, u16),
    Worksheet(Worksheet),
}

/// Where the player can go. The game on the screen is closed first, once it is safe, unless a
/// distant friend still needs it.
pub enum Destination {
    Home,
    Library,
    Lesson(Variant),
    Practice,
    SetUp(Position),
    /// A game or a study that has no file yet.
    NewRecord(Box<Match>, MatchView),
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
    /// The analysis of the first position, with the moves still to come.
    AnalysisOfStart,
    /// The replay with a temporary variation that shows the point of this move.
    Line(Move),
}

impl MatchView {
    /// How a record opens, however it arrives.
    pub fn for_record(game: &Match) -> MatchView {
        if game.is_under_way() { MatchView::Play } else { MatchView::Replay }
    }
}

pub struct Message {
    pub title: String,
    pub text: String,
}

impl Action {
    pub fn open_file(path: impl Into<PathBuf>) -> Action {
        Action::Open(Source::file(path))
    }
}
