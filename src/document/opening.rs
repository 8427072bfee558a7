//! From a file or a text to a document. A file that has a copy in the library opens as that copy.
//!
//! Opening locks the saved game, and writes nothing else.

use std::path::{Path, PathBuf};

use super::library_copy::Chore;
use super::link::Link;
use super::mail::{self, Counterpart, Relation};
use super::plan::{LinkedPair, OpenPlan, Version, plan_opening};
use super::record::Document;
use crate::formats::{self, Cause, Imported, Notice, ReadError};
use crate::game::Match;
use crate::net::{Contact, Invitation, InvitationError};
use crate::rules::{Position, PositionError, Variant};
use crate::store::{self, FileError, Folders, InFile, Slot};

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
    /// The text is a version of a saved game, and has this many turns. To open that game with what
    /// the text adds, load again with [`Version::Library`].
    VersionOf {
        counterpart: Box<Counterpart>,
        pasted_turns: usize,
    },
    Position(Position),
    Invitation(Box<Invitation>),
    /// An invitation that this saved game came of.
    KnownInvitation(PathBuf),
}

/// A game that is ready to be shown.
pub struct Opened {
    pub document: Document,
    /// If it is a Mølle record that names no rules: all the presets that allow its moves.
    pub possible_rules: Option<Vec<Variant>>,
    /// What its record held beside the game.
    pub notices: Vec<Notice>,
    /// Whether another window has the game, so that changes go to a copy.
    pub is_open_elsewhere: bool,
    /// The keys, if it is played with a distant friend.
    pub contact: Result<Option<Contact>, FileError>,
}

/// Why a source cannot be opened.
#[derive(Debug)]
pub enum Refusal {
    File(FileError),
    Text(ReadError),
    Invitation(InvitationError),
    /// Another window has this game with a distant friend. A copy could send no move.
    OnlineElsewhere,
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Refusal {
        Refusal::File(error)
    }
}

/// Reads a source; a bare position gets the `offered` rules for its board. It blocks, so call it on
/// a thread.
pub fn load(source: &Source, folders: &Folders, offered: &[Variant]) -> Result<Loaded, Refusal> {
    let mut loaded = match &source.content {
        Content::File(path) => load_file(path, source, folders)?,
        Content::Text(text) => match Invitation::find(text) {
            Ok(invitation) => match Contact::find_saved(&invitation, folders) {
                Some(saved) => Loaded::KnownInvitation(saved),
                None => Loaded::Invitation(Box::new(invitation)),
            },
            Err(InvitationError::Absent) => load_text(text, source, folders, offered)?,
            Err(error) => return Err(Refusal::Invitation(error)),
        },
    };
    if let Loaded::Game(opened) = &mut loaded
        && let Some(saved) = opened.document.path()
    {
        opened.contact = Contact::of(saved, folders);
    }
    Ok(loaded)
}

fn load_text(
    text: &str,
    source: &Source,
    folders: &Folders,
    offered: &[Variant],
) -> Result<Loaded, Refusal> {
    let mut games = match (formats::read_position_under(text, offered), mail::read(text)) {
        (Ok(position), _) if text.trim().lines().count() == 1 => {
            return Ok(Loaded::Position(position));
        }
        (_, Ok(games)) if games.iter().any(Result::is_ok) => games,
        (Err(why), _) if is_impossible(why) => {
            return Err(Refusal::Text(Cause::Position(why).into()));
        }
        (_, read) => read.map_err(Refusal::Text)?,
    };
    let Some(number) = chosen(&games, source) else { return Ok(Loaded::Games(games)) };
    let pasted = games.swap_remove(number).map_err(Refusal::Text)?;
    if source.version != Some(Version::File)
        && let Some(counterpart) = mail::find_counterpart(&pasted, folders)
    {
        return match source.version {
            Some(_) => merge(&pasted.game, counterpart, folders),
            None => Ok(Loaded::VersionOf {
                counterpart: Box::new(counterpart),
                pasted_turns: pasted.game.turns(),
            }),
        };
    }
    Ok(outside(pasted, None).into())
}

/// Whether a text is a position that cannot be, rather than no position at all.
fn is_impossible(error: PositionError) -> bool {
    use PositionError::{MillSyntax, ObridjieSyntax, UnknownGame};
    !matches!(error, ObridjieSyntax | MillSyntax | UnknownGame)
}

/// Opens a saved game, with all that a pasted version adds to it.
fn merge(pasted: &Match, counterpart: Counterpart, folders: &Folders) -> Result<Loaded, Refusal> {
    let Counterpart { path, saved, relation } = counterpart;
    let mut opened = match Slot::claim(&path) {
        Ok(slot) => Opened::new(Document::saved(saved, slot, Link::of(&path, folders))),
        Err(_) => open_elsewhere(saved, &path, folders)?,
    };
    if relation == Relation::Later {
        opened.document.edit_as_last_played().catch_up(pasted);
    }
    Ok(opened.into())
}

fn load_file(path: &Path, source: &Source, folders: &Folders) -> Result<Loaded, Refusal> {
    let claim = folders.holds(path).then(|| Slot::claim(path));
    let bytes = store::read_bytes(path)?;
    let mut games = formats::read(&bytes).in_file(path)?;
    let is_only_game = games.len() == 1;
    let Some(number) = chosen(&games, source) else { return Ok(Loaded::Games(games)) };
    let imported = games.swap_remove(number).in_file(path)?;
    match claim {
        Some(Ok(slot)) if is_only_game => Ok(open_saved(imported.game, slot, folders).into()),
        Some(Err(_)) => Ok(open_elsewhere(imported.game, path, folders)?.into()),
        _ => {
            let link = Link::new(path, &bytes, number, &imported.game);
            open_outside_file(imported, link, &bytes, source.version, folders)
        }
    }
}

/// The place of the only game, or of the one that the user has chosen.
fn chosen<T>(games: &[T], source: &Source) -> Option<usize> {
    match source.number {
        Some(number) if number < games.len() => Some(number),
        _ => (games.len() == 1).then_some(0),
    }
}

/// Opens a saved game. If its link shows that the user's own file has later moves, it opens those.
fn open_saved(saved: Match, slot: Slot, folders: &Folders) -> Opened {
    let path = slot.path();
    let link = Link::of(&path, folders);
    if let Some(link) = &link
        && link.is_writable()
        && !link.knows_game(&saved)
        && let Ok(in_file) = store::load(link.path())
    {
        let file_changed = !link.knows_game(&in_file);
        let pair = LinkedPair {
            in_file: &in_file,
            in_library: &saved,
            file_changed,
            library_changed: true,
        };
        if let OpenPlan::UpdateLibrary { loses_notes } = plan_opening(pair, None) {
            return Opened::new(updating_library(in_file, slot, link.clone(), loses_notes));
        }
    }
    Opened::new(Document::saved(saved, slot, link))
}

/// Opens an outside file as the saved game that is linked to it, if there is one.
fn open_outside_file(
    file: Imported,
    link: Link,
    bytes: &[u8],
    version: Option<Version>,
    folders: &Folders,
) -> Result<Loaded, Refusal> {
    let Some((path, last_link)) = link.find_saved(folders) else {
        return Ok(outside(file, Some(link)).into());
    };
    let claim = Slot::claim(&path);
    let Ok(saved) = store::load(&path) else { return Ok(outside(file, Some(link)).into()) };
    // Another game of the file may have changed, or only its layout.
    let file_changed = !last_link.knows_file(bytes) && !last_link.knows_game(&file.game);
    let Ok(slot) = claim else {
        return Ok(
            open_elsewhere(if file_changed { file.game } else { saved }, &path, folders)?.into()
        );
    };
    let library_changed = !last_link.knows_game(&saved);
    let pair =
        LinkedPair { in_file: &file.game, in_library: &saved, file_changed, library_changed };
    let opened = match plan_opening(pair, version) {
        OpenPlan::Ask => {
            return Ok(Loaded::Conflict { library: saved.turns(), file: file.game.turns() });
        }
        OpenPlan::UseLibrary if last_link.knows_file(bytes) => {
            Opened::new(Document::saved(saved, slot, Some(last_link)))
        }
        OpenPlan::UseLibrary => Opened::new(Document::saved(saved, slot, Some(link))),
        OpenPlan::UpdateLibrary { loses_notes } => Opened {
            notices: file.notices,
            ..Opened::new(updating_library(file.game, slot, link, loses_notes))
        },
        OpenPlan::KeepBoth(Version::Library) => {
            let mut document = Document::saved(saved, slot, Some(link));
            document.add_chore(Chore::Add(Box::new(file.game)));
            Opened::new(document)
        }
        plan @ (OpenPlan::Unlink | OpenPlan::KeepBoth(Version::File)) => {
            let mut opened = outside(file, Some(link));
            if plan != OpenPlan::Unlink {
                opened.document.add_to_library();
            }
            opened.document.add_chore(Chore::Unlink(path));
            opened
        }
    };
    Ok(opened.into())
}

fn updating_library(in_file: Match, slot: Slot, link: Link, loses_notes: bool) -> Document {
    let path = slot.path();
    let mut document = Document::saved(in_file, slot, Some(link));
    document.replace_library_copy();
    if loses_notes {
        document.add_chore(Chore::KeepAsDeleted(path));
    }
    document
}

fn outside(imported: Imported, link: Option<Link>) -> Opened {
    let Imported { game, guessed_preset, notices } = imported;
    let possible_rules = guessed_preset.then(|| {
        let mut presets = game.variant().game().named_variants();
        presets.retain(|&rules| game.under_rules(rules).is_some());
        presets
    });
    Opened { possible_rules, notices, ..Opened::new(Document::from_outside(game, link)) }
}

/// A copy of a saved game that another window has.
fn open_elsewhere(game: Match, saved: &Path, folders: &Folders) -> Result<Opened, Refusal> {
    if Contact::exists(saved, folders) {
        return Err(Refusal::OnlineElsewhere);
    }
    Ok(Opened { is_open_elsewhere: true, ..Opened::new(Document::from_outside(game, None)) })
}

impl Opened {
    fn new(document: Document) -> Opened {
        Opened {
            document,
            possible_rules: None,
            notices: Vec::new(),
            is_open_elsewhere: false,
            contact: Ok(None),
        }
    }
}

impl From<Opened> for Loaded {
    fn from(opened: Opened) -> Loaded {
        Loaded::Game(Box::new(opened))
    }
}
