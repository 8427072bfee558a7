//! From a file or a text to a document. A file that has a copy in the library opens as that copy.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Document, Friend, mail};
use crate::formats::{self, Cause, Imported, Notice, ReadError};
use crate::game::Match;
use crate::net::{Contact, Invitation, InvitationError};
use crate::rules::{Position, PositionError, Variant};
use crate::store::link::Link;
use crate::store::{self, Fault, Folders, OpenError, Slot};

/// What to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub content: Content,
    /// Which of several games, from 0, once the user has said so.
    pub number: Option<usize>,
    /// Which version, once the user has said so.
    pub version: Option<Version>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    File(PathBuf),
    Text(String),
}

/// One of two versions of a game: that in the library, or that in the file or the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Library,
    File,
}

impl Source {
    pub fn file(path: impl Into<PathBuf>) -> Source {
        Source { content: Content::File(path.into()), number: None, version: None }
    }

    pub fn text(text: impl Into<String>) -> Source {
        Source { content: Content::Text(text.into()), number: None, version: None }
    }
}

/// What a source turned out to be.
pub enum Loaded {
    Game(Box<Opened>),
    /// Several games. Ask for one, and load again with its number.
    Games(Vec<Result<Imported, ReadError>>),
    /// The file and its copy in the library have both changed; each has this many turns. Ask for a
    /// version, and load again. Both are kept.
    Conflict {
        library: usize,
        file: usize,
    },
    /// The text goes on from a saved game, and has this many turns. Ask whether to
    /// continue that, which is [`Version::Library`], and load again.
    Longer {
        saved: Box<Match>,
        pasted: usize,
    },
    Position(Position),
    Invitation(Box<Invitation>),
    /// An invitation that this saved game came of.
    Known(PathBuf),
}

/// A game that is ready to be shown.
pub struct Opened {
    pub document: Document,
    /// Whether it is a Mølle record that named no rules, so that its moves chose them.
    pub guessed_rules: bool,
    /// What its record held beside the game.
    pub notices: Vec<Notice>,
    /// Whether another window has the game, so that changes go to a copy.
    pub busy: bool,
    /// The distant friend with whom it is played.
    pub friend: Result<Option<Friend>, Fault>,
}

/// Why a source cannot be opened.
#[derive(Debug)]
pub enum Refusal {
    File(OpenError),
    Text(ReadError),
    Invitation(InvitationError),
}

/// Reads a source; a bare position gets the `offered` rules for its board. It blocks, so call it on
/// a thread.
pub fn load(source: &Source, folders: &Folders, offered: &[Variant]) -> Result<Loaded, Refusal> {
    let mut loaded = match &source.content {
        Content::File(path) => load_file(path, source, folders)
            .map_err(|cause| Refusal::File(OpenError::new(path, cause))),
        Content::Text(text) => match Invitation::find(text) {
            Ok(invitation) => Ok(Contact::find_saved(&invitation, folders)
                .map_or_else(|| Loaded::Invitation(Box::new(invitation)), Loaded::Known)),
            Err(InvitationError::Absent) => {
                load_text(text, source, folders, offered).map_err(Refusal::Text)
            }
            Err(error) => Err(Refusal::Invitation(error)),
        },
    };
    if let Ok(Loaded::Game(opened)) = &mut loaded
        && let Some(saved) = opened.document.path()
    {
        opened.friend = Friend::of(saved, folders);
    }
    loaded
}

/// Adds every sound game of a source to the saved games, but none that is there already from the
/// same file. Gives their number, and that of those with notices. It blocks, so call it on a thread.
pub fn import_all(content: &Content, folders: &Folders) -> Result<(usize, usize), Fault> {
    let (bytes, path) = match content {
        Content::File(path) => (store::read_bytes(path)?, Some(path)),
        Content::Text(text) => (text.clone().into_bytes(), None),
    };
    let games = formats::read(&bytes)?.into_iter().enumerate();
    let mut games = games.filter_map(|(number, read)| Some((number, read.ok()?))).peekable();
    let file =
        path.zip(games.peek()).map(|(path, (_, first))| Link::new(path, &bytes, 0, &first.game));
    let known: HashMap<usize, Link> = (file.iter().flat_map(|file| file.saved_from_file(folders)))
        .map(|(_, link)| (link.number(), link))
        .collect();
    let (mut added, mut noticed) = (0, 0);
    for (number, Imported { game, notices, .. }) in games {
        if !known.get(&number).is_some_and(|link| link.knows_game(&game)) {
            let slot = Slot::fresh(folders);
            slot.write(&game)?;
            file.iter()
                .try_for_each(|file| file.of_other(number, &game).keep(&slot.path(), folders))?;
            added += 1;
            noticed += usize::from(!notices.is_empty());
        }
    }
    Ok((added, noticed))
}

fn load_text(
    text: &str,
    source: &Source,
    folders: &Folders,
    offered: &[Variant],
) -> Result<Loaded, ReadError> {
    let games = match (formats::read_position_under(text, offered), formats::read(text.as_bytes()))
    {
        (Ok(position), _) if text.trim().lines().count() == 1 => {
            return Ok(Loaded::Position(position));
        }
        (_, Ok(games)) if games.iter().any(Result::is_ok) => games,
        (Err(impossible), _) if !is_syntax(impossible) => {
            return Err(Cause::Position(impossible).into());
        }
        (_, read) => read?,
    };
    choose(games, source.number, |imported| Ok(join_earlier(imported, source.version, folders)))
}

/// Opens a pasted game as the saved game that it goes on from, if there is one and the user agrees.
fn join_earlier(pasted: Imported, version: Option<Version>, folders: &Folders) -> Loaded {
    let wanted = version != Some(Version::File);
    let Some((path, saved)) = wanted.then(|| mail::earlier_version(&pasted, folders)).flatten()
    else {
        return opened(pasted, None, None);
    };
    if version.is_none() {
        return Loaded::Longer { saved: Box::new(saved), pasted: pasted.game.turns() };
    }
    let slot = Slot::claim(&path).ok();
    let busy = slot.is_none();
    let link = Link::of(&path, folders).filter(|_| !busy);
    let mut document = Document::opened(saved, slot, link);
    document.play().catch_up(&pasted.game);
    ready(document, false, pasted.notices, busy)
}

/// Whether a text is no position at all, rather than an impossible one.
fn is_syntax(error: PositionError) -> bool {
    use PositionError::{MillSyntax, ObridjieSyntax, UnknownGame};
    matches!(error, ObridjieSyntax | MillSyntax | UnknownGame)
}

fn load_file(path: &Path, source: &Source, folders: &Folders) -> Result<Loaded, Fault> {
    let slot = folders.holds(path).then(|| Slot::claim(path));
    let bytes = store::read_bytes(path)?;
    let games = formats::read(&bytes)?;
    let alone = games.len() == 1;
    choose(games, source.number, |imported| match slot {
        Some(Ok(slot)) if alone => Ok(opened(imported, Some(slot), Link::of(path, folders))),
        Some(Err(_)) => Ok(borrowed(imported.game)),
        _ => {
            let link = Link::new(path, &bytes, source.number.unwrap_or(0), &imported.game);
            join_library(imported, link, &bytes, source.version, folders)
        }
    })
}

/// Goes on with the only game or the chosen one, or else lists them all.
fn choose<E: From<ReadError>>(
    mut games: Vec<Result<Imported, ReadError>>,
    number: Option<usize>,
    open: impl FnOnce(Imported) -> Result<Loaded, E>,
) -> Result<Loaded, E> {
    match number.or((games.len() == 1).then_some(0)).filter(|&number| number < games.len()) {
        Some(number) => open(games.swap_remove(number)?),
        None => Ok(Loaded::Games(games)),
    }
}

/// Opens an outside file as the saved game that is linked to it, if there is one.
fn join_library(
    file: Imported,
    link: Link,
    bytes: &[u8],
    version: Option<Version>,
    folders: &Folders,
) -> Result<Loaded, Fault> {
    let Some((path, known)) = link.find_saved(folders) else {
        return Ok(opened(file, None, Some(link)));
    };
    let slot = Slot::claim(&path).ok();
    let Ok(saved) = store::load(&path) else { return Ok(opened(file, None, Some(link))) };
    // Another game of the file may have changed, or only its layout.
    let untouched = known.knows_file(bytes) || known.knows_game(&file.game);
    let Some(slot) = slot else { return Ok(borrowed(if untouched { saved } else { file.game })) };
    Ok(match version {
        _ if known.knows_file(bytes) => opened(saved.into(), Some(slot), Some(known)),
        _ if untouched || link.knows_game(&saved) => {
            // If this fails, Save asks once more than it need.
            let _ = link.keep(&path, folders);
            opened(saved.into(), Some(slot), Some(link))
        }
        _ if known.knows_game(&saved) && file.game.continues(&saved) => {
            if !file.game.includes(&saved)
                || file.game.title().is_empty() && !saved.title().is_empty()
            {
                store::library::keep_as_deleted(&path)?;
            }
            let mut document = Document::opened(file.game, Some(slot), Some(link));
            document.adopt();
            ready(document, false, file.notices, false)
        }
        // The file holds another game now, and the library keeps the one that it held.
        _ if known.knows_game(&saved) => {
            Link::forget(&path, folders);
            opened(file, None, Some(link))
        }
        None => Loaded::Conflict { library: saved.turns(), file: file.game.turns() },
        Some(Version::Library) => {
            Slot::fresh(folders).write(&file.game)?;
            link.keep(&path, folders)?;
            opened(saved.into(), Some(slot), Some(link))
        }
        Some(Version::File) => {
            Link::forget(&path, folders);
            let mut document = Document::opened(file.game, None, Some(link));
            document.keep();
            ready(document, false, file.notices, false)
        }
    })
}

fn opened(imported: Imported, slot: Option<Slot>, link: Option<Link>) -> Loaded {
    ready(
        Document::opened(imported.game, slot, link),
        imported.guessed_preset,
        imported.notices,
        false,
    )
}

/// A game that another window has.
fn borrowed(game: Match) -> Loaded {
    ready(Document::opened(game, None, None), false, Vec::new(), true)
}

fn ready(document: Document, guessed_rules: bool, notices: Vec<Notice>, busy: bool) -> Loaded {
    Loaded::Game(Box::new(Opened { document, guessed_rules, notices, busy, friend: Ok(None) }))
}
