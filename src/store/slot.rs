//! A saved game's file, owned by one window.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::check_readable;
use super::lock::Lock;
use super::{Fault, Folders, OpenError, Stamp, write_atomically};
use crate::formats;
use crate::game::Match;

/// The file of a saved game, which nobody else can write until the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Slot(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    path: PathBuf,
    /// `None` until the first save of a new game, or while the folder cannot be written.
    lock: Mutex<Option<Lock>>,
    /// The file as it was when the slot was made. A late lock must find it the same.
    found: Option<Stamp>,
}

impl Slot {
    /// A name that no game has. Nothing is written until the first save.
    pub fn fresh(folders: &Folders) -> Slot {
        let now = jiff::Timestamp::now();
        let random: u64 = RandomState::new().hash_one(now) >> 24;
        let name = format!("{}-{random:010x}.ron", now.strftime("%Y-%m-%d-%H%M%S"));
        Slot::new(folders.games.join(name), None, None)
    }

    /// Takes an existing saved game; read it afterwards. It is [`Fault::Busy`] while any other
    /// slot has it, even one that waits in this process's [`Saver`](super::Saver): flush first.
    pub fn claim(path: impl AsRef<Path>) -> Result<Slot, OpenError> {
        let path = path.as_ref();
        let lock = match Lock::take(path) {
            Err(Fault::Busy) => return Err(OpenError::new(path, Fault::Busy)),
            // A game in a read-only folder can still be played; its saves will say what is wrong.
            other => other.ok(),
        };
        let metadata = fs::metadata(path).map_err(|error| OpenError::new(path, error))?;
        Ok(Slot::new(path.to_owned(), lock, Some(Stamp::of(&metadata))))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    fn new(path: PathBuf, lock: Option<Lock>, found: Option<Stamp>) -> Slot {
        Slot(Arc::new(Shared { path, lock: Mutex::new(lock), found }))
    }

    /// Saves at once, on this thread.
    pub(super) fn write(&self, game: &Match) -> Result<(), Fault> {
        let Shared { path, lock, found } = &*self.0;
        let text = formats::to_ron(game);
        check_readable(text.as_bytes())?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut held = lock.lock().unwrap_or_else(PoisonError::into_inner);
        if held.is_none() {
            let late = Lock::take(path)?;
            if fs::metadata(path).is_ok_and(|now| Some(Stamp::of(&now)) != *found) {
                return Err(Fault::Busy);
            }
            *held = Some(late);
        }
        Ok(write_atomically(path, text.as_bytes())?)
    }
}
