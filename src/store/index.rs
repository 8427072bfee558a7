//! The summaries of the saved games, cached so that a scan opens only the files that changed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::summary::{Entry, Summary};
use super::{FileError, Folders, InFile, Stamp, write_atomically};
use crate::game::{Kind, Level, Player};
use crate::rules::{BySide, Outcome, Variant};

/// A file this young could change again without its time doing so, where the clock is coarse.
const SETTLING: Duration = Duration::from_secs(2);

/// Raise it when a row, or what a file gives for one, changes: the index is then built again.
const EDITION: u32 = 5;

/// The rows, by file name.
#[derive(Default)]
pub(super) struct SummaryCache(HashMap<String, IndexRow>);

/// A [`Summary`] in plain types.
#[derive(Serialize, Deserialize)]
struct IndexRow {
    stamp: (u64, Duration),
    variant: String,
    position: String,
    players: [(String, Option<u8>); 2],
    title: String,
    date: Option<Date>,
    outcome: Option<String>,
    turns: usize,
    is_study: bool,
    set_up: bool,
    tagged: bool,
    text: Option<String>,
}

impl SummaryCache {
    /// Empty if the file is missing, damaged or from another version of the program.
    pub fn load(folders: &Folders) -> SummaryCache {
        let text = fs::read_to_string(path(folders)).unwrap_or_default();
        let sound = text.split_once('\n').filter(|&(first, body)| first == heading(body));
        sound.and_then(|(_, body)| ron::from_str(body).ok()).map(SummaryCache).unwrap_or_default()
    }

    pub fn get(&self, file: &Path, stamp: Stamp) -> Option<Summary> {
        self.row(file.file_name()?.to_str()?, stamp)?.summary()
    }

    fn row(&self, name: &str, stamp: Stamp) -> Option<&IndexRow> {
        self.0.get(name).filter(|row| Some(row.stamp) == plain_stamp(stamp))
    }

    /// Rewrites the file if it differs from what a scan found. A failure only costs time.
    pub fn update(&self, folders: &Folders, found: &[(Entry, Stamp)]) {
        let now = SystemTime::now();
        let settled: Vec<(&str, Stamp, &Summary)> = found
            .iter()
            .filter(|(_, stamp)| {
                !now.duration_since(stamp.modified).is_ok_and(|age| age < SETTLING)
            })
            .filter_map(|(entry, stamp)| {
                Some((entry.path.file_name()?.to_str()?, *stamp, entry.summary.as_ref().ok()?))
            })
            .collect();
        if settled.len() != self.0.len()
            || settled.iter().any(|&(name, stamp, _)| self.row(name, stamp).is_none())
        {
            let rows: HashMap<&str, IndexRow> = settled
                .into_iter()
                .filter_map(|(name, stamp, summary)| Some((name, IndexRow::new(stamp, summary)?)))
                .collect();
            let _ = ron::to_string(&rows).map(|body| write(folders, &body));
        }
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.cache.join("library.ron")
}

fn heading(body: &str) -> String {
    format!("// {} {EDITION} {:08x}", env!("CARGO_PKG_VERSION"), crc32fast::hash(body.as_bytes()))
}

fn write(folders: &Folders, body: &str) -> Result<(), FileError> {
    fs::create_dir_all(&folders.cache).in_file(&folders.cache)?;
    let path = path(folders);
    let _lock = Lock::take(&path)?;
    write_atomically(&path, format!("{}\n{body}", heading(body)).as_bytes()).in_file(&path)
}

fn plain_stamp(Stamp { size, modified }: Stamp) -> Option<(u64, Duration)> {
    Some((size, modified.duration_since(SystemTime::UNIX_EPOCH).ok()?))
}

impl IndexRow {
    fn new(stamp: Stamp, summary: &Summary) -> Option<IndexRow> {
        let Summary { position, kind, players, title, date, outcome, turns, set_up, tagged, text } =
            summary.clone();
        Some(IndexRow {
            stamp: plain_stamp(stamp)?,
            variant: position.variant().to_string(),
            position: position.to_string(),
            players: players.0.map(|player| (player.name, player.level.map(Level::number))),
            title,
            date,
            outcome: outcome.as_ref().map(Outcome::to_string),
            turns,
            is_study: kind == Kind::Study,
            set_up,
            tagged,
            text,
        })
    }

    fn summary(&self) -> Option<Summary> {
        let outcome = self.outcome.as_deref().map(str::parse).transpose().ok()?;
        let player = |(name, level): (String, Option<u8>)| Player {
            name,
            level: level.and_then(Level::new),
        };
        Some(Summary {
            position: self.variant.parse::<Variant>().ok()?.parse_position(&self.position).ok()?,
            players: BySide(self.players.clone().map(player)),
            title: self.title.clone(),
            date: self.date,
            outcome,
            turns: self.turns,
            kind: if self.is_study { Kind::Study } else { Kind::Game },
            set_up: self.set_up,
            tagged: self.tagged,
            text: self.text.clone(),
        })
    }
}
