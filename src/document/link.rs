//! The file outside the library that a game was saved to or opened from.
//!
//! Each link is a small file of its own in [`Folders::links`], named after its saved game. So no
//! game file names a place on the user's disk, and two windows never write the same link.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats;
use crate::game::Match;
use crate::store::{
    FileError, Fingerprint, Folders, InFile, has_extension, resolved, write_atomically,
};

const VERSION: u32 = 1;

/// An outside file, and what it and the game held when they last agreed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    version: u32,
    path: StoredPath,
    /// Which of the file's games it is, from 0.
    number: usize,
    /// False for another program's record and for a file of several games.
    writable: bool,
    file: Fingerprint,
    /// Of the game as RON.
    game: Fingerprint,
}

/// A path as text where it is text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum StoredPath {
    Text(String),
    Raw(OsString),
}

impl Link {
    /// The link of `game`, which is the one numbered `number` in a file that holds `bytes`.
    pub fn new(path: &Path, bytes: &[u8], number: usize, game: &Match) -> Link {
        // Rewriting PGN loses its layout, unless the layout is ours.
        let writable = if has_extension(path, "pgn") {
            bytes.trim_ascii_end() == formats::to_pgn(game).as_bytes().trim_ascii_end()
        } else {
            formats::is_own_format(bytes)
        };
        let path = resolved(path).into_os_string().into_string();
        Link {
            version: VERSION,
            path: path.map_or_else(StoredPath::Raw, StoredPath::Text),
            number,
            writable,
            file: Fingerprint::of(bytes),
            game: Fingerprint::of(formats::to_ron(game)),
        }
    }

    pub fn path(&self) -> &Path {
        match &self.path {
            StoredPath::Text(path) => Path::new(path),
            StoredPath::Raw(path) => Path::new(path),
        }
    }

    /// Whether the file has not changed since it was read or written.
    pub fn knows_file(&self, bytes: &[u8]) -> bool {
        self.file == Fingerprint::of(bytes)
    }

    /// Whether the file had this very version of the game.
    pub fn knows_game(&self, game: &Match) -> bool {
        let text = formats::to_ron(game);
        // A link from an earlier release has the fingerprint of the game in an earlier format.
        let as_version = |number: u64| {
            text.replacen(
                &format!("version: {},", formats::RON_VERSION),
                &format!("version: {number},"),
                1,
            )
        };
        (1..=formats::RON_VERSION)
            .rev()
            .any(|number| self.game == Fingerprint::of(as_version(number)))
    }

    /// The link of a saved game, if it has one.
    pub fn of(saved: &Path, folders: &Folders) -> Option<Link> {
        let text = fs::read_to_string(folders.link_of(saved)).ok()?;
        ron::from_str(&text).ok().filter(|link: &Link| link.version == VERSION)
    }

    /// The link of another game of the same file.
    pub fn of_other(&self, number: usize, game: &Match) -> Link {
        Link { number, game: Fingerprint::of(formats::to_ron(game)), ..self.clone() }
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether Save may rewrite the file.
    pub fn is_writable(&self) -> bool {
        self.writable
    }

    /// The saved games that are linked to the same file, with their links.
    pub fn saved_from_file(&self, folders: &Folders) -> impl Iterator<Item = (PathBuf, Link)> {
        fs::read_dir(&folders.links).into_iter().flatten().flatten().filter_map(|entry| {
            let saved = folders.games.join(entry.path().file_stem()?);
            let link = Link::of(&saved, folders)?;
            (link.path == self.path && saved.is_file()).then_some((saved, link))
        })
    }

    /// The saved game that is linked to the same game of the same file, with its link. Of several
    /// it is the one that last agreed with the file.
    pub fn find_saved(&self, folders: &Folders) -> Option<(PathBuf, Link)> {
        let same = self.saved_from_file(folders).filter(|(_, link)| link.number == self.number);
        same.max_by_key(|(saved, link)| {
            let kept = fs::metadata(folders.link_of(saved)).and_then(|file| file.modified());
            (link.file == self.file, kept.ok())
        })
    }

    /// Remembers this as the link of a saved game.
    pub fn keep(&self, saved: &Path, folders: &Folders) -> Result<(), FileError> {
        if Link::of(saved, folders).as_ref() == Some(self) {
            return Ok(());
        }
        let path = folders.link_of(saved);
        let text = ron::to_string(self).map_err(|error| FileError::other(&path, error))?;
        fs::create_dir_all(&folders.links).in_file(&folders.links)?;
        write_atomically(&path, format!("{text}\n").as_bytes()).in_file(&path)
    }

    /// Parts a saved game from its file.
    pub fn forget(saved: &Path, folders: &Folders) {
        // A link that stays does no harm, as Save asks before it replaces a file that has changed.
        let _ = fs::remove_file(folders.link_of(saved));
    }
}
