//! A saved game's file, owned by one window.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::{check_readable, read_bytes};
use super::fingerprint::Fingerprint;
use super::lock::Lock;
use super::{FileError, FileErrorKind, Folders, InFile, keep_comments, write_atomically};
use crate::formats;
use crate::game::Match;

/// The file of a saved game, which no other window can write until the last clone is dropped.
///
/// It never replaces what somebody else wrote. If an editor has changed the file, or another window
/// has taken it, that file stays as it is and the slot moves to a new name.
#[derive(Clone, Debug)]
pub struct Slot(Arc<Mutex<SlotState>>);

#[derive(Debug)]
struct SlotState {
    path: PathBuf,
    /// `None` until the first save of a new game, or while the folder cannot be written.
    lock: Option<Lock>,
    /// What this slot last read or wrote there.
    known: Option<Fingerprint>,
}

/// What a slot finds at its path when it is about to write.
enum SlotFile {
    Missing,
    /// What the slot last read or wrote.
    Ours(Vec<u8>),
    /// Something that somebody else has written or locked.
    Foreign,
}

impl Slot {
    /// A name that no game has. Nothing is written until the first save.
    pub fn fresh(folders: &Folders) -> Slot {
        Slot(Arc::new(Mutex::new(SlotState::fresh(&folders.games))))
    }

    /// Takes an existing saved game. The error is [`FileErrorKind::Busy`] while any other slot
    /// has it.
    pub fn claim(path: impl AsRef<Path>) -> Result<Slot, FileError> {
        let path = path.as_ref();
        let lock = match Lock::take(path) {
            Err(error) if error.kind() == FileErrorKind::Busy => return Err(error),
            // A game in a read-only folder can still be played; its saves will say what is wrong.
            other => other.ok(),
        };
        let known = Some(Fingerprint::of(read_bytes(path)?));
        Ok(Slot(Arc::new(Mutex::new(SlotState { path: path.to_owned(), lock, known }))))
    }

    /// Where the game is now. It waits for a write that is under way.
    pub fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// Saves at once, on this thread. If the file had a person's comments, it returns the copy
    /// that keeps them.
    pub fn write(&self, game: &Match) -> Result<Option<PathBuf>, FileError> {
        let text = formats::to_ron(game);
        let mut state = self.state();
        check_readable(text.as_bytes()).in_file(&state.path)?;
        let folder = state.path.with_file_name("");
        fs::create_dir_all(&folder).in_file(&folder)?;
        let backup = match state.inspect(&text)? {
            SlotFile::Missing => None,
            SlotFile::Ours(old) => keep_comments(&state.path, &old)?,
            SlotFile::Foreign => {
                *state = SlotState::fresh(&folder);
                state.lock = Some(Lock::take(&state.path)?);
                None
            }
        };
        write_atomically(&state.path, text.as_bytes()).in_file(&state.path)?;
        state.known = Some(Fingerprint::of(text));
        Ok(backup)
    }

    /// Whether the file still has all of `game`, which is what was last read or written.
    pub fn holds(&self, game: &Match) -> bool {
        let state = self.state();
        let edit_has_it = |bytes: &[u8]| {
            formats::read(bytes)
                .is_ok_and(|games| matches!(&games[..], [Ok(edited)] if edited.game.includes(game)))
        };
        read_bytes(&state.path)
            .is_ok_and(|bytes| state.known == Some(Fingerprint::of(&bytes)) || edit_has_it(&bytes))
    }

    fn state(&self) -> MutexGuard<'_, SlotState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SlotState {
    fn fresh(folder: &Path) -> SlotState {
        let now = jiff::Timestamp::now();
        let random = RandomState::new().hash_one(now) >> 24;
        let name = format!("{}-{random:010x}.ron", now.strftime("%Y-%m-%d-%H%M%S"));
        SlotState { path: folder.join(name), lock: None, known: None }
    }

    /// Locks the file, anew if its lock has been deleted, and looks whether `text` may replace it.
    fn inspect(&mut self, text: &str) -> Result<SlotFile, FileError> {
        if !self.lock.as_ref().is_some_and(Lock::is_held) {
            self.lock = match Lock::take(&self.path) {
                Err(error) if error.kind() == FileErrorKind::Busy => return Ok(SlotFile::Foreign),
                other => Some(other?),
            };
        }
        match read_bytes(&self.path) {
            Ok(found) if self.known == Some(Fingerprint::of(&found)) => Ok(SlotFile::Ours(found)),
            Ok(found) if found == text.as_bytes() => Ok(SlotFile::Ours(found)),
            Ok(_) => Ok(SlotFile::Foreign),
            Err(error) => match error.kind() {
                FileErrorKind::NotFound => Ok(SlotFile::Missing),
                FileErrorKind::NotAFile => Ok(SlotFile::Foreign),
                _ => Err(error),
            },
        }
    }
}
