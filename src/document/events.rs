//! What the user can ask of a document's files, and what the user is told of them.

use std::path::PathBuf;

use crate::store::FileError;

/// Counts the changes to a document since it was opened.
pub(super) type Revision = u64;

/// A write outside the library, which only the user asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    /// To the game's file.
    Save,
    /// To the game's file, although that has changed. Its game joins the saved games.
    Replace,
    /// To this file, which becomes the game's.
    SaveAs(PathBuf),
    /// To this file, which the game does not remember.
    Export(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileEvent {
    /// A game from elsewhere is now among the saved games.
    Copied,
    /// Something else changed the library's copy. That version and this one are both kept.
    KeptBoth,
    /// A file had a person's comments, which a save cannot keep. Its old text is now in this file.
    BackedUp(PathBuf),
    Saved(PathBuf),
    SaveFailed(FileError),
    /// Save found its file changed by another program, and wrote nothing.
    Changed(PathBuf),
    /// Save has no file that it may write.
    NeedsName,
}

impl FileEvent {
    /// Whether a save that the user asked for has not happened.
    pub fn is_setback(&self) -> bool {
        matches!(self, FileEvent::SaveFailed(_) | FileEvent::Changed(_) | FileEvent::NeedsName)
    }
}
