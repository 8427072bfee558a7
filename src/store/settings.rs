//! What the program remembers between runs. A new field needs only its line and its default.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::files::read_bytes;
use super::lock::Lock;
use super::merge::Fields;
use super::shared_file::set_aside;
use super::{FileError, FileErrorKind, Folders, InFile, Relay, write_atomically};
use crate::formats::{self, Cause, ReadError};
use crate::game::{Level, TimeControl};
use crate::rules::obridjie::SowingRules;
use crate::rules::{Game, MillRules, Variant};

/// How long to wait for another window that is storing its settings.
const PATIENCE: Duration = Duration::from_secs(3);
/// Real settings are a few kilobytes.
const MOST_BYTES: usize = 256 << 10;

/// The user's choices and progress. A missing field has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    /// Whether pointing at a pit shows where the move ends.
    pub preview: bool,
    /// Whether a person's only move in a sowing game is made for them.
    pub only_move: bool,
    /// Whether the coach offers to take a blunder against the computer back.
    pub coach: bool,
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<String>,
    pub muted: bool,
    pub reduced_motion: bool,
    pub zoom: f32,
    /// Whether files are named in the system's dialog, where there is one.
    pub system_dialogs: bool,
    pub window: Option<Geometry>,
    /// The names last given to the two sides.
    pub names: [String; 2],
    /// The level last chosen, or `None` for a friend.
    pub opponent: Option<u8>,
    /// Whether the person takes the second side.
    pub second: bool,
    /// The board last played on.
    #[serde(with = "As::<DisplayFromStr>")]
    pub board: Game,
    /// The rules last chosen for Mølle.
    #[serde(with = "As::<DisplayFromStr>")]
    pub mill_rules: MillRules,
    /// The game last chosen for the sowing board.
    #[serde(with = "As::<DisplayFromStr>")]
    pub sowing_game: SowingRules,
    /// The clock last chosen. It is stored as PGN has it: `180+2`.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub clock: Option<TimeControl>,
    /// For games with a distant friend.
    pub relay: Relay,
    /// The file name of the game under way, so that "Continue" needs no scan.
    pub last_game: Option<String>,
    /// The rules that are being solved, so that the next start goes on with them.
    pub solving: Option<String>,
    pub lessons_done: BTreeSet<String>,
    /// Practice takes these over into its own file.
    pub puzzles_solved: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: Speed::default(),
            preview: true,
            only_move: true,
            coach: false,
            theme: Theme::default(),
            language: None,
            muted: false,
            reduced_motion: false,
            zoom: 1.0,
            system_dialogs: true,
            window: None,
            names: Default::default(),
            opponent: Some(2),
            second: false,
            board: Game::Obridjie,
            mill_rules: MillRules::default(),
            sowing_game: SowingRules::default(),
            clock: None,
            relay: Relay::default(),
            last_game: None,
            solving: None,
            lessons_done: BTreeSet::new(),
            puzzles_solved: BTreeSet::new(),
        }
    }
}

/// How fast moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// The colours of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The window's place and size, in points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Geometry {
    pub position: Option<[f32; 2]>,
    pub size: [f32; 2],
    pub maximized: bool,
}

/// What the user should be told of the stored settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsWarning {
    /// This field has its default. Its value stays in the file until that setting is changed.
    BadField(String),
    /// The file has this later version. What is understood of it is used, and the rest kept.
    Newer(u64),
    /// The file was damaged, and is now here. Its whole lines are still used.
    SetAside(PathBuf),
    /// The file can be neither used nor set aside.
    Unreadable(FileError),
}

impl Settings {
    /// The stored settings, with the default for each field that is missing or cannot be read.
    pub fn load(folders: &Folders) -> (Settings, Vec<SettingsWarning>) {
        let path = path(folders);
        let (fields, complaint) = match read(&path) {
            Ok(Stored::Missing) => (Fields::default(), None),
            Ok(Stored::Sound(fields)) => (fields, None),
            Ok(Stored::Damaged(fields)) if fields.newer().is_some() => (fields, None),
            Ok(Stored::Damaged(fields)) => {
                let aside = repair(&path).map(|aside| aside.map(SettingsWarning::SetAside));
                (fields, aside.unwrap_or_else(|fault| Some(SettingsWarning::Unreadable(fault))))
            }
            Err(fault) => (Fields::default(), Some(SettingsWarning::Unreadable(fault))),
        };
        let (settings, bad) = fields.read::<Settings>();
        let complaints = match fields.newer() {
            Some(version) => vec![SettingsWarning::Newer(version)],
            None => complaint
                .into_iter()
                .chain(bad.into_iter().map(SettingsWarning::BadField))
                .collect(),
        };
        (settings.sanitised(), complaints)
    }

    /// Like [`Self::load`], but it leaves a damaged file alone.
    pub(super) fn peek(folders: &Folders) -> Settings {
        match read(&path(folders)) {
            Ok(Stored::Sound(fields) | Stored::Damaged(fields)) => {
                fields.read::<Settings>().0.sanitised()
            }
            Ok(Stored::Missing) | Err(_) => Settings::default(),
        }
    }

    /// The rules last chosen for a board.
    pub fn variant(&self, game: Game) -> Variant {
        match game {
            Game::Obridjie => Variant::sowing(self.sowing_game),
            Game::Mill => Variant::mill(self.mill_rules).unwrap_or(game.default_variant()),
        }
    }

    /// Remembers the rules for their board.
    pub fn set_variant(&mut self, variant: Variant) {
        self.sowing_game = variant.sowing_rules().unwrap_or(self.sowing_game);
        self.mill_rules = variant.mill_rules().unwrap_or(self.mill_rules);
    }

    /// Sets the zoom, within the range in which the window is usable.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom = if zoom.is_finite() { zoom.clamp(0.5, 3.0) } else { 1.0 };
    }

    /// Without the values that would make the window unusable, or lead out of the games folder.
    fn sanitised(mut self) -> Settings {
        self.set_zoom(self.zoom);
        self.window =
            self.window.filter(|window| window.size.iter().all(|n| (100.0..=16_384.0).contains(n)));
        if let Some(window) = &mut self.window {
            window.position = window.position.filter(|at| at.iter().all(|n| n.abs() < 30_000.0));
        }
        self.opponent = self.opponent.map(|n| n.clamp(Level::MIN.number(), Level::MAX.number()));
        self.last_game =
            self.last_game.filter(|name| Path::new(name).file_name() == Some(name.as_ref()));
        self
    }
}

pub(super) fn path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.ron")
}

/// Applies changes, each a before and an after, to whatever the file now holds.
pub(super) fn store(folders: &Folders, changes: &[(Settings, Settings)]) -> Result<(), FileError> {
    let Some((first, _)) = changes.first() else {
        return Ok(());
    };
    let path = path(folders);
    fs::create_dir_all(&folders.config).in_file(&folders.config)?;
    let fields_of = |settings: &Settings| Fields::of(settings).in_file(&path);
    let _lock = Lock::wait(&path, PATIENCE)?;
    let mut fields = match read(&path)? {
        Stored::Sound(fields) => fields,
        Stored::Missing => fields_of(first)?,
        Stored::Damaged(fields) => match fields.newer() {
            Some(version) => {
                return Err(FileError::new(&path, ReadError::from(Cause::Newer(version))));
            }
            None => set_aside(&path).and_then(|_| fields_of(first))?,
        },
    };
    for (before, after) in changes {
        fields.apply(&fields_of(before)?, fields_of(after)?);
    }
    write_atomically(&path, fields.to_text().as_bytes()).in_file(&path)
}

enum Stored {
    Missing,
    Sound(Fields),
    /// The file is not RON, and this much of it could be read.
    Damaged(Fields),
}

fn read(path: &Path) -> Result<Stored, FileError> {
    let bytes = match read_bytes(path) {
        Err(error) if error.kind() == FileErrorKind::NotFound => return Ok(Stored::Missing),
        Err(error) if error.kind() == FileErrorKind::NotAFile => Vec::new(),
        other => other?,
    };
    let text = formats::decode(if bytes.len() <= MOST_BYTES { &bytes } else { &[] });
    let text = text.unwrap_or_default();
    Ok(match Fields::parse(&text) {
        Some(fields) => Stored::Sound(fields.upgraded()),
        None => Stored::Damaged(Fields::salvage(&text).upgraded()),
    })
}

/// Sets a damaged file aside, and puts in its place what could be read of it.
fn repair(path: &Path) -> Result<Option<PathBuf>, FileError> {
    let _lock = Lock::wait(path, PATIENCE)?;
    // Another window may have done so while this one waited for the lock.
    let Stored::Damaged(fields) = read(path)? else {
        return Ok(None);
    };
    let aside = set_aside(path)?;
    // If this fails, the next change stores all the settings that are in use.
    let _ = write_atomically(path, fields.to_text().as_bytes());
    Ok(Some(aside))
}
