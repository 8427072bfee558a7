//! The file that the user opened a document from or saved it to, which is written only on request.

use std::collections::VecDeque;
use std::path::Path;

use super::events::{FileEvent, FileRequest, Revision};
use super::link::Link;
use super::plan::{FileState, SavePlan, plan_saving};
use crate::formats;
use crate::game::Match;
use crate::store::{self, FileError, FileErrorKind, Folders, Saver, Slot, Writing};

/// What came of a request, and the link if the document has a new one.
type Answer = (Vec<FileEvent>, Option<Link>);

#[derive(Default)]
pub struct NamedFile {
    pub link: Option<Link>,
    /// The revision in the linked file.
    pub written: Option<Revision>,
    /// The last revision that went to any file, an export too.
    pub last_saved: Option<Revision>,
    requests: VecDeque<FileRequest>,
    writing: Option<(Revision, Writing<Answer>)>,
}

impl NamedFile {
    /// `game` is revision 0.
    pub fn new(link: Option<Link>, game: &Match) -> NamedFile {
        let written = link.as_ref().is_some_and(|link| link.knows_game(game)).then_some(0);
        NamedFile { link, written, ..NamedFile::default() }
    }

    pub fn request(&mut self, request: FileRequest) {
        self.requests.push_back(request);
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some() || !self.requests.is_empty()
    }

    /// Starts on the next request, unless one is under way.
    pub fn start_write(&mut self, game: &Match, revision: Revision, saver: &Saver) {
        if self.writing.is_none()
            && let Some(request) = self.requests.pop_front()
        {
            let (game, link) = (game.clone(), self.link.clone());
            let job = saver.run_named(move |folders| carry_out(request, &game, link, folders));
            self.writing = Some((revision, job));
        }
    }

    /// What the user should be told of a write that has just ended.
    pub fn poll(&mut self) -> Vec<FileEvent> {
        let Some((revision, job)) = &mut self.writing else { return Vec::new() };
        let Some(result) = job.poll_result() else { return Vec::new() };
        let revision = Some(*revision);
        self.writing = None;
        let (events, link) =
            result.unwrap_or_else(|error| (vec![FileEvent::SaveFailed(error)], None));
        if link.is_some() {
            (self.link, self.written) = (link, revision);
        }
        if !events.iter().any(FileEvent::is_setback) {
            self.last_saved = revision;
        }
        events
    }
}

fn carry_out(
    request: FileRequest,
    game: &Match,
    link: Option<Link>,
    folders: &Folders,
) -> Result<Answer, FileError> {
    match (request, link) {
        (FileRequest::Export(path), _) => Ok((write(game, &path)?.0, None)),
        // A file among the saved games is a game of its own.
        (FileRequest::SaveAs(path), _) if folders.holds(&path) => Ok((write(game, &path)?.0, None)),
        (FileRequest::SaveAs(path), _) => write(game, &path),
        (request, Some(link)) if link.is_writable() => {
            save(game, &link, request == FileRequest::Replace, folders)
        }
        (FileRequest::Save | FileRequest::Replace, _) => Ok((vec![FileEvent::NeedsName], None)),
    }
}

fn save(
    game: &Match,
    link: &Link,
    may_replace: bool,
    folders: &Folders,
) -> Result<Answer, FileError> {
    let path = link.path();
    let (state, theirs) = inspect(link, folders)?;
    match plan_saving(state, may_replace) {
        SavePlan::AskToReplace => return Ok((vec![FileEvent::Changed(path.to_owned())], None)),
        SavePlan::AskForName => return Ok((vec![FileEvent::NeedsName], None)),
        SavePlan::RescueThenWrite => {
            if let Some(theirs) = theirs {
                Slot::fresh(folders).write(&theirs)?;
            }
        }
        SavePlan::Write => {}
    }
    write(game, path)
}

/// The state of the linked file, and the game that another program has put there.
fn inspect(link: &Link, folders: &Folders) -> Result<(FileState, Option<Match>), FileError> {
    let bytes = match store::read_bytes(link.path()) {
        Ok(bytes) if !link.knows_file(&bytes) => bytes,
        Err(error) if error.kind() != FileErrorKind::NotFound => return Err(error),
        _ => return Ok((FileState::Unchanged, None)),
    };
    let theirs = match formats::read(&bytes).as_deref() {
        Ok([Ok(only)]) if Link::new(link.path(), &bytes, 0, &only.game).is_writable() => {
            only.game.clone()
        }
        _ => return Ok((FileState::Foreign, None)),
    };
    // Another of the saved games may have been saved to this file.
    let is_in_library = link.saved_from_file(folders).any(|(saved, _)| {
        store::load(saved).is_ok_and(|own| own.includes(&theirs) && own.title() == theirs.title())
    });
    Ok((FileState::OtherGame { is_in_library }, Some(theirs)))
}

fn write(game: &Match, path: &Path) -> Result<Answer, FileError> {
    // Reading a pipe would wait for it, and writing refuses it anyway.
    let old = if path.is_file() { store::read_bytes(path).unwrap_or_default() } else { Vec::new() };
    let backup = store::keep_comments(path, &old)?;
    let text = store::write_game(game, path)?;
    let mut events = vec![FileEvent::Saved(path.to_owned())];
    events.extend(backup.map(FileEvent::BackedUp));
    Ok((events, Some(Link::new(path, text.as_bytes(), 0, game))))
}
