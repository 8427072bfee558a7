//! What to do about a file and its copy among the saved games. Pure: the facts are arguments.

use crate::game::{Kind, Match};

/// One of two versions of a game: that in the library, or that in the file or the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Library,
    File,
}

/// A file that is being opened, and the saved game that is linked to it.
#[derive(Clone, Copy)]
pub struct LinkedPair<'a> {
    pub in_file: &'a Match,
    pub in_library: &'a Match,
    /// Whether each has changed since the two last agreed.
    pub file_changed: bool,
    pub library_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenPlan {
    /// Open the saved game, which lacks nothing.
    UseLibrary,
    /// Open the file's game, and write it over the saved one. If that `loses_notes`, the old
    /// version goes among the deleted games first.
    UpdateLibrary { loses_notes: bool },
    /// The file holds another game now. Open that, and part the saved game from the file.
    Unlink,
    /// Both have changed, so the user must choose.
    Ask,
    /// Open this version, and keep the other as a saved game of its own.
    KeepBoth(Version),
}

pub fn plan_opening(pair: LinkedPair<'_>, chosen: Option<Version>) -> OpenPlan {
    let LinkedPair { in_file, in_library, file_changed, library_changed } = pair;
    let update = OpenPlan::UpdateLibrary {
        loses_notes: !in_file.includes(in_library)
            || (in_file.title().is_empty() && !in_library.title().is_empty()),
    };
    match (file_changed, library_changed) {
        // The library could not be written when the file was, as on a full disk.
        (false, true) if has_unknown_moves(in_file, in_library) => update,
        (false, _) => OpenPlan::UseLibrary,
        (true, _) if in_file.to_ron() == in_library.to_ron() => OpenPlan::UseLibrary,
        (true, false) if in_file.continues(in_library) => update,
        (true, false) => OpenPlan::Unlink,
        (true, true) => chosen.map_or(OpenPlan::Ask, OpenPlan::KeepBoth),
    }
}

/// Whether `later` goes on with a move that `earlier` has never had, not even as an undone one.
fn has_unknown_moves(later: &Match, earlier: &Match) -> bool {
    let next_move = later.moves().nth(earlier.turns());
    earlier.kind() == Kind::Game
        && later.continues(earlier)
        && next_move.is_some_and(|mv| earlier.tree().child(earlier.head(), mv).is_none())
}

/// What Save finds in the game's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileState {
    /// It is as Sowmill left it, or gone.
    Unchanged,
    /// Another program has put a game of our format there, which a saved game may have too.
    OtherGame { is_in_library: bool },
    /// Another program's record, several games, or no game.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavePlan {
    Write,
    /// Add the file's game to the saved games, and then write.
    RescueThenWrite,
    AskToReplace,
    AskForName,
}

pub fn plan_saving(file: FileState, may_replace: bool) -> SavePlan {
    match file {
        FileState::Unchanged => SavePlan::Write,
        FileState::OtherGame { .. } if !may_replace => SavePlan::AskToReplace,
        FileState::OtherGame { is_in_library: true } => SavePlan::Write,
        FileState::OtherGame { is_in_library: false } => SavePlan::RescueThenWrite,
        FileState::Foreign => SavePlan::AskForName,
    }
}
