//! A match, and which version of it is in which file.
//!
//! Every change raises the revision, and every write reports the revision that it wrote. Whether
//! the game is safe, and whether its outside file is behind, follow from those.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::game::Match;
use crate::store::link::{self, Link, Saved};
use crate::store::{self, Fault, Folders, OpenError, Saver, Slot, Writing, has_extension};

/// How long after a failure the library's copy is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Counts the changes since the game was opened.
type Revision = u64;

/// A write outside the library, which only the user asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    /// To the game's file.
    Save,
    /// To the game's file, although that has changed. Its game joins the saved games.
    Replace,
    /// To this file, which becomes the game's.
    SaveAs(PathBuf),
    /// To this file, which the game does not remember: as PGN unless the name ends in `.ron`.
    Export(PathBuf),
}

/// What the user should hear about the files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileEvent {
    /// A game from elsewhere is now among the saved games.
    Copied,
    /// Something else changed the library's copy. That version and this one are both kept.
    KeptBoth,
    Saved(PathBuf),
    SaveFailed(OpenError),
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

/// Where a write to the library left the game.
struct Stored {
    slot: Slot,
    path: PathBuf,
}

pub struct Document {
    game: Match,
    revision: Revision,
    /// Whether the game was made here, and so is no copy of anything.
    original: bool,
    /// The last revision that came of playing, which makes this the game to continue.
    played: Option<Revision>,
    /// The library's copy, once there is one.
    stored: Option<Stored>,
    /// The revision that the library has, and the one that it should have.
    in_library: Option<Revision>,
    wanted: Option<Revision>,
    /// Whether the library's copy and the link should be looked at, although nothing has changed.
    doubted: bool,
    /// Why the library's copy cannot be written, and when it is tried again.
    fault: Option<(Fault, Duration)>,
    link: Option<Link>,
    /// The revision in the linked file, and the last one that any outside file has had.
    in_file: Option<Revision>,
    outside: Option<Revision>,
    requests: VecDeque<FileRequest>,
    /// One write at a time, so that the game is cloned only as often as the disk can take it.
    storing: Option<(Revision, Writing<Stored>)>,
    saving: Option<(Revision, PathBuf, Writing<Option<Saved>>)>,
    events: Vec<FileEvent>,
}

impl Document {
    /// A game that begins here. It joins the saved games with its first change.
    pub fn new(game: Match) -> Document {
        Document { original: true, ..Document::opened(game, None, None) }
    }

    /// A game as it is in `slot`. With none, its first change makes a copy among the saved games.
    pub fn opened(game: Match, slot: Option<Slot>, link: Option<Link>) -> Document {
        let in_library = slot.is_some().then_some(0);
        let in_file = link.as_ref().filter(|link| link.knows_game(&game)).map(|_| 0);
        Document {
            game,
            revision: 0,
            original: false,
            played: None,
            stored: slot.map(|slot| Stored { path: slot.path(), slot }),
            in_library,
            wanted: in_library,
            doubted: false,
            fault: None,
            link,
            in_file,
            outside: in_file.filter(|_| in_library.is_none()),
            requests: VecDeque::new(),
            storing: None,
            saving: None,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn into_game(self) -> Match {
        self.game
    }

    /// The game, to change it.
    pub fn edit(&mut self) -> &mut Match {
        self.revision += 1;
        self.fault.take_if(|(_, retry)| *retry == Duration::MAX);
        self.keep();
        &mut self.game
    }

    /// Like [`Self::edit`], and makes this the game that "Continue" brings back.
    pub fn play(&mut self) -> &mut Match {
        self.played = Some(self.revision + 1);
        self.edit()
    }

    /// Adds the game to the saved games as it is.
    pub fn keep(&mut self) {
        self.wanted = Some(self.revision);
    }

    /// Whether the game is among the saved games, or on its way there.
    pub fn is_kept(&self) -> bool {
        self.wanted.is_some()
    }

    /// Has the library's copy written over with a game that was read from the linked file.
    pub(super) fn adopt(&mut self) {
        (self.in_library, self.outside) = (None, self.in_file);
    }

    /// Looks again whether the library has the game, as a file can go at any time.
    pub fn verify(&mut self) {
        self.doubted = self.is_kept();
    }

    pub fn request(&mut self, request: FileRequest) {
        self.requests.push_back(request);
    }

    /// The library's copy, once it has a name.
    pub fn path(&self) -> Option<&Path> {
        self.stored.as_ref().map(|stored| stored.path.as_path())
    }

    /// The outside file that the game was saved to or opened from.
    pub fn file(&self) -> Option<&Path> {
        self.link.as_ref().map(Link::path)
    }

    /// Whether Save may rewrite that file.
    pub fn owns_file(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_writable)
    }

    /// Whether the game has changed since that file was written.
    pub fn is_behind(&self) -> bool {
        self.link.is_some() && self.in_file != Some(self.revision)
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
        self.in_library == self.wanted || self.outside == Some(self.revision)
    }

    /// Why the game is not safe, if a write has failed.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|_| !self.is_safe()).map(|(fault, _)| fault)
    }

    /// Whether a write is under way, or about to be.
    pub fn is_busy(&self) -> bool {
        self.storing.is_some()
            || self.saving.is_some()
            || !self.requests.is_empty()
            || self.doubted
            || self.in_library != self.wanted && self.fault.is_none()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<FileEvent> {
        std::mem::take(&mut self.events)
    }

    /// Hears how the last write went and starts the next. Returns when to try a failed one again.
    pub fn tick(&mut self, now: Duration, saver: &Saver) -> Option<Duration> {
        self.hear_library(now);
        self.hear_file();
        while self.storing.is_none() && self.saving.is_none() {
            let retry = self.fault.as_ref().map(|&(_, time)| time).filter(|&time| time > now);
            if let Some(request) = self.requests.pop_front() {
                self.save(request, saver);
            } else if self.doubted || self.in_library != self.wanted && retry.is_none() {
                self.store(saver);
            } else {
                return retry.filter(|&time| time < Duration::MAX);
            }
        }
        None
    }

    /// Writes all that can be written, and waits for it.
    pub fn flush(&mut self, now: Duration, saver: &Saver) {
        self.verify();
        while self.is_busy() {
            saver.flush();
            self.tick(now, saver);
        }
    }

    fn store(&mut self, saver: &Saver) {
        self.doubted = false;
        let (game, link, played) =
            (self.game.clone(), self.link.clone(), self.played > self.in_library);
        let slot = self.stored.as_ref().map(|stored| stored.slot.clone());
        let unchanged = self.in_library == self.wanted;
        let write = move |folders: &Folders| {
            let slot = slot.unwrap_or_else(|| Slot::fresh(folders));
            let before = slot.path();
            if !(unchanged && slot.holds(&game)) {
                slot.write(&game)?;
            }
            let path = slot.path();
            if path != before {
                Link::forget(&before, folders);
            }
            // The game is safe without these two, and they are tried again with its next write.
            let _ = link.map(|link| link.keep(&path, folders));
            if played || path != before {
                let _ = store::set_last_played(&path, folders);
            }
            Ok(Stored { slot, path })
        };
        self.storing = Some((self.revision, saver.run(write)));
    }

    fn hear_library(&mut self, now: Duration) {
        let Some((revision, job)) = &mut self.storing else { return };
        let Some(result) = job.poll(drop) else { return };
        match result.unwrap_or_else(|crash| Err(crash.into())) {
            Ok(stored) => {
                self.events.extend(match &self.stored {
                    Some(before) => (before.path != stored.path).then_some(FileEvent::KeptBoth),
                    None => (!self.original).then_some(FileEvent::Copied),
                });
                (self.stored, self.in_library, self.fault) = (Some(stored), Some(*revision), None);
            }
            Err(fault) => {
                // A game that has outgrown a limit fails until it changes.
                let hopeless = matches!(fault, Fault::Content(_)) && *revision == self.revision;
                let retry = if hopeless { Duration::MAX } else { now + RETRY };
                (self.in_library, self.fault) = (None, Some((fault, retry)));
            }
        }
        self.storing = None;
    }

    fn save(&mut self, request: FileRequest, saver: &Saver) {
        let game = self.game.clone();
        let (path, job) = match (request, self.link.clone()) {
            (FileRequest::Save | FileRequest::Replace, None) => {
                return self.events.push(FileEvent::NeedsName);
            }
            (request @ (FileRequest::Save | FileRequest::Replace), Some(link)) => {
                let (path, replace) = (link.path().to_owned(), request == FileRequest::Replace);
                (path, saver.run(move |folders| link.save(&game, replace, folders).map(Some)))
            }
            (FileRequest::SaveAs(path), _) => {
                let target = path.clone();
                let write = move |folders: &Folders| {
                    let link = Link::save_as(&game, &target)?;
                    // A file among the saved games is a game of its own.
                    Ok((!folders.holds(&target)).then_some(Saved::Written(link)))
                };
                (path, saver.run(write))
            }
            (FileRequest::Export(path), _) => {
                let (target, as_pgn) = (path.clone(), !has_extension(&path, "ron"));
                (path, saver.run(move |_| link::export(&game, &target, as_pgn).map(|_| None)))
            }
        };
        self.saving = Some((self.revision, path, job));
    }

    fn hear_file(&mut self) {
        let Some(result) = self.saving.as_mut().and_then(|(.., job)| job.poll(drop)) else {
            return;
        };
        let Some((revision, path, _)) = self.saving.take() else { return };
        let event = match result.unwrap_or_else(|crash| Err(crash.into())) {
            Ok(Some(Saved::Changed)) => FileEvent::Changed(path),
            Ok(Some(Saved::NeedsName)) => FileEvent::NeedsName,
            Ok(written) => {
                if let Some(Saved::Written(link)) = written {
                    (self.link, self.in_file) = (Some(link), Some(revision));
                    self.verify();
                }
                self.outside = Some(revision);
                FileEvent::Saved(path)
            }
            Err(fault) => FileEvent::SaveFailed(OpenError::new(&path, fault)),
        };
        self.events.push(event);
    }
}
