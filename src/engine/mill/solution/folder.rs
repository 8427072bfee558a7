//! The files of one setting of the rules: where they are, how far they are, and deleting them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::error::SolutionError;
use super::file::{TableFile, TableSource};
use super::material::{Scope, TableId};
use crate::engine::mill::keys::{RuleKey, RuleKeys};
use crate::rules::MillRules;

/// The folder of one solution, which need not exist.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) cache: PathBuf,
    rules: MillRules,
}

/// What is on disk of one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FolderStatus {
    /// Whether every file is there. Damage shows only when a file is read.
    pub solved: bool,
    /// The size of all its files, those of an unfinished solve too.
    pub bytes: u64,
}

impl Folder {
    /// The solution of `rules` in the folder `cache`. Rules that differ only in `quiet` share one.
    pub fn new(cache: &Path, rules: MillRules) -> Folder {
        Folder { cache: cache.into(), rules }
    }

    /// The solutions in `cache`, finished or not.
    pub fn all(cache: &Path) -> Vec<Folder> {
        let key_of = |entry: fs::DirEntry| {
            RuleKey::parse(entry.file_name().to_str()?.strip_prefix("solution-")?)
        };
        let Ok(entries) = fs::read_dir(cache) else { return Vec::new() };
        let keys = entries.flatten().filter_map(key_of);
        let mut folders: Vec<Folder> = keys.map(|key| Folder::new(cache, key.rules())).collect();
        folders.retain(|folder| folder.status().bytes > 0);
        folders.sort_by_key(Folder::path);
        folders
    }

    pub fn rules(&self) -> MillRules {
        self.rules
    }

    pub(super) fn key(&self) -> RuleKey {
        RuleKeys::of(self.rules).solution
    }

    pub fn path(&self) -> PathBuf {
        self.cache.join(format!("solution-{}", self.key()))
    }

    pub(super) fn file(&self, table: TableId) -> PathBuf {
        self.path().join(table.to_string())
    }

    pub(super) fn open(&self, table: TableId) -> Result<TableFile, SolutionError> {
        TableFile::open(TableSource::file(self.file(table)), self.key(), table)
    }

    /// A file that is there from the start of a solve to its end, pauses included. It tells a
    /// table that is not yet written from one that has gone missing.
    pub(super) fn under_way_marker(&self) -> PathBuf {
        self.path().join("under-way")
    }

    /// Looks at names and sizes only, so it is quick.
    pub fn status(&self) -> FolderStatus {
        let files = fs::read_dir(self.path()).into_iter().flatten().flatten();
        FolderStatus {
            solved: Scope::WHOLE.kept(self.rules).all(|table| self.file(table).is_file()),
            bytes: files.filter_map(|file| file.metadata().ok()).map(|found| found.len()).sum(),
        }
    }

    /// Removes the solution, unless a solve is under way.
    pub fn delete(&self) -> Result<(), SolutionError> {
        let (_lock, path) = (self.lock()?, self.path());
        match fs::remove_dir_all(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(SolutionError::io(&path)(error))
            }
            _ => Ok(()),
        }
    }

    /// Takes the lock for writing solutions, until the file is closed or the process dies. There is
    /// one lock for all rules, as one solve takes all cores and much of the memory.
    pub(super) fn lock(&self) -> Result<File, SolutionError> {
        fs::create_dir_all(&self.cache).map_err(SolutionError::io(&self.cache))?;
        let path = self.cache.join("solution.lock");
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(SolutionError::io(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(SolutionError::Busy),
            // On a file system without locks, the checksums still keep verdicts right.
            _ => Ok(file),
        }
    }
}
