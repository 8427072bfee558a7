//! A saved game's file, owned by one window.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::{check_readable, read_bytes};
use super::fingerprint::Fingerprint;
use super::lock::Lock;
use super::{Fault, Folders, OpenError, write_atomically};
use crate::formats;
use crate::game::Match;

/// The file of a saved game, which no other window can write until the last clone is dropped.
///
/// It never replaces what somebody else wrote. If an editor has changed the file, or another window
/// has taken it, that file stays as it is and the slot moves to a new name.
#[derive(Clone, Debug)]
pub struct Slot(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    path: PathBuf,
    /// `None` until the first save of a new game, or while the folder cannot be written.
    lock: Option<Lock>,
    /// What this slot last read or wrote there.
    known: Option<Fingerprint>,
}

impl Slot {
    /// A name that no game has. Nothing is written until the first save.
    pub fn fresh(folders: &Folders) -> Slot {
        Slot(Arc::new(Mutex::new(State::fresh(&folders.games))))
    }

    /// Takes an existing saved game; read it afterwards. It is [`Fault::Busy`] while any other
    /// slot has it.
    pub fn claim(path: impl AsRef<Path>) -> Result<Slot, OpenError> {
        let path = path.as_ref();
        let lock = match Lock::take(path) {
            Err(Fault::Busy) => return Err(OpenError::new(path, Fault::Busy)),
            // A game in a read-only folder can still be played; its saves will say what is wrong.
            other => other.ok(),
        };
        let known = Fingerprint::of(read_bytes(path).map_err(|cause| OpenError::new(path, cause))?);
        Ok(Slot(Arc::new(Mutex::new(State { path: path.to_owned(), lock, known: Some(known) }))))
    }

    /// Where the game is now. It waits for a write that is under way.
    pub fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// Saves at once, on this thread.
    pub fn write(&self, game: &Match) -> Result<(), Fault> {
        let text = formats::to_ron(game);
        check_readable(text.as_bytes())?;
        let mut state = self.state();
        let folder = state.path.with_file_name("");
        fs::create_dir_all(&folder)?;
        if !state.is_ours(&text)? {
            *state = State::fresh(&folder);
            state.lock = Some(Lock::take(&state.path)?);
        }
        write_atomically(&state.path, text.as_bytes())?;
        state.known = Some(Fingerprint::of(text));
        Ok(())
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

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn fresh(folder: &Path) -> State {
        let now = jiff::Timestamp::now();
        let random = RandomState::new().hash_one(now) >> 24;
        let name = format!("{}-{random:010x}.ron", now.strftime("%Y-%m-%d-%H%M%S"));
        State { path: folder.join(name), lock: None, known: None }
    }

    /// Locks the file, anew if its lock has been deleted, and says whether `text` may replace it.
    fn is_ours(&mut self, text: &str) -> Result<bool, Fault> {
        if !self.lock.as_ref().is_some_and(Lock::is_held) {
            self.lock = match Lock::take(&self.path) {
                Err(Fault::Busy) => return Ok(false),
                other => Some(other?),
            };
        }
        match read_bytes(&self.path) {
            Ok(found) => {
                Ok(self.known == Some(Fingerprint::of(&found)) || found == text.as_bytes())
            }
            Err(Fault::Missing) => Ok(true),
            Err(Fault::Directory | Fault::Endless) => Ok(false),
            Err(other) => Err(other),
        }
    }
}
