//! A match, and which version of it is in which file.
//!
//! Every change raises the revision, and every write reports the revision that it wrote. Whether
//! the game is safe, and whether the user's own file is behind, follow from those.

use std::path::Path;
use std::time::Duration;

use super::events::{FileEvent, FileRequest, Revision};
use super::library_copy::{Chore, LibraryCopy, Snapshot};
use super::link::Link;
use super::named_file::NamedFile;
use crate::game::Match;
use crate::store::{FileError, Saver, Slot};

pub struct Document {
    game: Match,
    revision: Revision,
    /// The last revision that came of playing, which makes this the game to continue.
    last_played: Option<Revision>,
    /// Whether it was read from a file or a text that is not among the saved games.
    is_from_outside: bool,
    library: LibraryCopy,
    file: NamedFile,
    events: Vec<FileEvent>,
}

impl Document {
    /// A record that begins here. It joins the saved games with its first change.
    pub fn new(game: Match) -> Document {
        Document { is_from_outside: false, ..Document::from_outside(game, None) }
    }

    /// A record from a file or a text. Its first change makes a copy among the saved games.
    pub fn from_outside(game: Match, link: Option<Link>) -> Document {
        Document {
            file: NamedFile::new(link, &game),
            game,
            revision: 0,
            last_played: None,
            is_from_outside: true,
            library: LibraryCopy::default(),
            events: Vec::new(),
        }
    }

    /// A saved game, as it is in `slot`.
    pub fn saved(game: Match, slot: Slot, link: Option<Link>) -> Document {
        let library = LibraryCopy::in_slot(slot);
        Document { library, is_from_outside: false, ..Document::from_outside(game, link) }
    }

    /// Has the library's copy written over with this game, which came from the linked file.
    pub(super) fn replace_library_copy(&mut self) {
        self.library.written = None;
        self.file.last_saved = self.file.written;
    }

    pub(super) fn add_chore(&mut self, chore: Chore) {
        self.library.add_chore(chore);
        self.library.recheck();
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The game, to change it.
    pub fn edit(&mut self) -> &mut Match {
        self.revision += 1;
        self.add_to_library();
        &mut self.game
    }

    /// Like [`Self::edit`], and makes this the game that "Continue" brings back.
    pub fn edit_as_last_played(&mut self) -> &mut Match {
        self.last_played = Some(self.revision + 1);
        self.edit()
    }

    /// Takes another reading of the same record. That alone does not add it to the saved games.
    pub fn reinterpret(&mut self, game: Match) {
        if self.is_in_library() {
            *self.edit() = game;
        } else {
            self.game = game;
        }
    }

    pub fn add_to_library(&mut self) {
        self.library.want(self.revision);
    }

    /// Whether the game is among the saved games, or on its way there.
    pub fn is_in_library(&self) -> bool {
        self.library.is_wanted()
    }

    /// Whether it came from elsewhere, and has not been added to the saved games.
    pub fn is_only_outside(&self) -> bool {
        self.is_from_outside && !self.is_in_library()
    }

    /// Looks again whether the library has the game, as a file can go at any time.
    pub fn verify(&mut self) {
        self.library.recheck();
    }

    pub fn request(&mut self, request: FileRequest) {
        self.file.request(request);
    }

    /// The library's copy, once it has a name.
    pub fn path(&self) -> Option<&Path> {
        self.library.path()
    }

    /// The outside file that the game was saved to or opened from.
    pub fn file(&self) -> Option<&Path> {
        self.file.link.as_ref().map(Link::path)
    }

    /// Whether Save may rewrite that file.
    pub fn owns_file(&self) -> bool {
        self.file.link.as_ref().is_some_and(Link::is_writable)
    }

    /// Whether the game has changed since that file was written.
    pub fn is_behind(&self) -> bool {
        self.file.link.is_some() && self.file.written != Some(self.revision)
    }

    /// Whether the user should be asked to save, since changes were made that their own file lacks.
    pub fn has_unsaved_changes(&self) -> bool {
        self.revision > 0 && self.owns_file() && self.is_behind()
    }

    /// Whether `path` is the game's file, or its copy in the library.
    pub fn is_at(&self, path: &Path) -> bool {
        [self.path(), self.file()]
            .into_iter()
            .flatten()
            .any(|own| own == path || same_file::is_same_file(own, path).unwrap_or(false))
    }

    /// Whether some file has the game as it stands, so that closing it loses nothing.
    pub fn is_safe(&self) -> bool {
        self.library.is_up_to_date() || self.file.last_saved == Some(self.revision)
    }

    /// Why the game is not safe, if a write has failed.
    pub fn error(&self) -> Option<&FileError> {
        if self.is_safe() { None } else { self.library.error() }
    }

    /// Whether a write is under way, or about to be.
    pub fn is_busy(&self) -> bool {
        self.library.is_busy() || self.file.is_busy()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<FileEvent> {
        std::mem::take(&mut self.events)
    }

    /// Takes in how the last writes went and starts the next. Returns when to try a failed one again.
    pub fn tick(&mut self, now: Duration, saver: &Saver) -> Option<Duration> {
        for event in self.library.poll(now) {
            if event != FileEvent::Copied || self.is_from_outside {
                self.events.push(event);
            }
        }
        let file_events = self.file.poll();
        if !file_events.is_empty() {
            // The library keeps the link, which may be new.
            self.library.recheck();
        }
        self.events.extend(file_events);

        self.file.start_write(&self.game, self.revision, saver);
        if self.library.is_due(now) {
            let snapshot = Snapshot {
                game: self.game.clone(),
                revision: self.revision,
                link: self.file.link.clone(),
                is_last_played: self.last_played > self.library.written,
                is_rescued: self.file.last_saved == Some(self.revision),
            };
            self.library.start_write(snapshot, saver);
        }
        self.library.retry_at()
    }

    /// Writes all that can be written, and waits for it.
    pub fn flush(&mut self, now: Duration, saver: &Saver) {
        self.verify();
        while self.is_busy() {
            saver.flush();
            self.tick(now, saver);
        }
    }
}
