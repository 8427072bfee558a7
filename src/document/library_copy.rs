//! A document's copy among the saved games, which is written with every change.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::events::{FileEvent, Revision};
use super::link::Link;
use crate::game::Match;
use crate::store::{self, FileError, FileErrorKind, Folders, Saver, Slot, Writing, library};

/// How long after a failure the write is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// What opening has left to be done before the copy is first written.
#[derive(Clone)]
pub enum Chore {
    /// Puts this saved game among the deleted ones, as it is about to lose notes.
    KeepAsDeleted(PathBuf),
    /// Adds the version that the user did not choose to the saved games.
    Add(Box<Match>),
    /// Parts this saved game from its file.
    Unlink(PathBuf),
}

/// All that one write needs.
pub struct Snapshot {
    pub game: Match,
    pub revision: Revision,
    pub link: Option<Link>,
    /// Whether this is to become the game that "Continue" brings back.
    pub is_last_played: bool,
    /// Whether a file that the user named has this revision.
    pub is_rescued: bool,
}

struct Written {
    slot: Slot,
    backup: Option<PathBuf>,
}

struct Failure {
    error: FileError,
    /// `None` if only a change to the game can help.
    retry_at: Option<Duration>,
}

#[derive(Default)]
pub struct LibraryCopy {
    /// The slot and its path, once there is a copy.
    place: Option<(Slot, PathBuf)>,
    /// The revision that the copy has, and the one that it should have.
    pub written: Option<Revision>,
    wanted: Option<Revision>,
    /// Whether the file should be looked at although the game has not changed.
    needs_recheck: bool,
    chores: Vec<Chore>,
    failure: Option<Failure>,
    /// One write at a time, so that the game is cloned only as often as the disk can take it.
    writing: Option<(Revision, Writing<Written>)>,
}

impl LibraryCopy {
    /// The copy in `slot`, which has revision 0.
    pub fn in_slot(slot: Slot) -> LibraryCopy {
        let place = Some((slot.clone(), slot.path()));
        LibraryCopy { place, written: Some(0), wanted: Some(0), ..LibraryCopy::default() }
    }

    pub fn path(&self) -> Option<&Path> {
        self.place.as_ref().map(|(_, path)| path.as_path())
    }

    pub fn want(&mut self, revision: Revision) {
        self.wanted = Some(revision);
        self.failure.take_if(|failure| failure.retry_at.is_none());
    }

    pub fn add_chore(&mut self, chore: Chore) {
        self.chores.push(chore);
    }

    pub fn recheck(&mut self) {
        self.needs_recheck = self.is_wanted();
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted.is_some()
    }

    pub fn is_up_to_date(&self) -> bool {
        self.written == self.wanted
    }

    pub fn error(&self) -> Option<&FileError> {
        self.failure.as_ref().map(|failure| &failure.error)
    }

    /// Whether a write is under way, or about to be.
    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
            || self.needs_recheck
            || (!self.is_up_to_date() && self.failure.is_none())
    }

    pub fn is_due(&self, now: Duration) -> bool {
        let may_try = self.failure.is_none() || self.retry_at().is_some_and(|time| time <= now);
        self.writing.is_none() && (self.needs_recheck || (!self.is_up_to_date() && may_try))
    }

    /// When a write that has failed is tried again.
    pub fn retry_at(&self) -> Option<Duration> {
        if self.writing.is_some() { None } else { self.failure.as_ref()?.retry_at }
    }

    pub fn start_write(&mut self, snapshot: Snapshot, saver: &Saver) {
        self.needs_recheck = false;
        let slot = self.place.as_ref().map(|(slot, _)| slot.clone());
        let (revision, is_recheck) = (snapshot.revision, self.is_up_to_date());
        let chores = self.chores.clone();
        let job = saver.run(move |folders| {
            for chore in chores {
                chore.run(folders)?;
            }
            let slot = slot.unwrap_or_else(|| Slot::fresh(folders));
            let written = write(&snapshot, &slot, is_recheck, folders);
            if let Err(error) = &written {
                mark_as_outdated(&snapshot, &slot.path(), error, folders);
            }
            Ok(Written { backup: written?, slot })
        });
        self.writing = Some((revision, job));
    }

    /// What the user should be told of a write that has just ended.
    pub fn poll(&mut self, now: Duration) -> Vec<FileEvent> {
        let Some((revision, job)) = &mut self.writing else { return Vec::new() };
        let Some(result) = job.poll_result() else { return Vec::new() };
        let revision = Some(*revision);
        self.writing = None;
        let mut events = Vec::new();
        match result {
            Ok(Written { slot, backup }) => {
                let path = slot.path();
                match self.path() {
                    Some(before) if before == path => {}
                    Some(_) => events.push(FileEvent::KeptBoth),
                    None => events.push(FileEvent::Copied),
                }
                events.extend(backup.map(FileEvent::BackedUp));
                (self.place, self.written, self.failure) = (Some((slot, path)), revision, None);
                self.chores.clear();
            }
            Err(error) => {
                // A game that has outgrown a limit fails until it changes.
                let is_hopeless = error.kind() == FileErrorKind::Content && revision == self.wanted;
                let retry_at = (!is_hopeless).then_some(now + RETRY);
                (self.written, self.failure) = (None, Some(Failure { error, retry_at }));
            }
        }
        events
    }
}

impl Chore {
    fn run(self, folders: &Folders) -> Result<(), FileError> {
        match self {
            Chore::KeepAsDeleted(saved) => library::keep_as_deleted(&saved),
            Chore::Add(game) => Slot::fresh(folders).write(&game).map(drop),
            Chore::Unlink(saved) => {
                Link::forget(&saved, folders);
                Ok(())
            }
        }
    }
}

/// Returns the file that keeps a person's comments, if there were any.
fn write(
    snapshot: &Snapshot,
    slot: &Slot,
    is_recheck: bool,
    folders: &Folders,
) -> Result<Option<PathBuf>, FileError> {
    let before = slot.path();
    let is_intact = is_recheck && slot.holds(&snapshot.game);
    let backup = if is_intact { None } else { slot.write(&snapshot.game)? };
    let path = slot.path();
    if path != before {
        Link::forget(&before, folders);
    }
    // The game is safe without these two, and they are tried again with its next write.
    if let Some(link) = &snapshot.link {
        let _ = link.keep(&path, folders);
    }
    if snapshot.is_last_played || path != before {
        let _ = store::set_last_played(&path, folders);
    }
    Ok(backup)
}

/// The user's own file has a newer game than the copy that could not be written, so the copy must
/// not be opened as it is. A link leads from it to that file. If the disk has no room even for
/// that, the copy goes.
fn mark_as_outdated(snapshot: &Snapshot, copy: &Path, error: &FileError, folders: &Folders) {
    if snapshot.is_rescued
        && let Some(link) = &snapshot.link
        && link.knows_game(&snapshot.game)
        && link.keep(copy, folders).is_err()
        && error.kind() == FileErrorKind::StorageFull
    {
        let _ = fs::remove_file(copy);
    }
}
