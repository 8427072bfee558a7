//! The files of one setting of the rules: where they are, how far they are, and deleting them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::error::Error;
use super::file::rules_name;
use super::material::{Scope, Table};
use crate::rules::{Blocked, Double, MillRules, Take};

/// The folder of one solution, which need not exist.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) cache: PathBuf,
    pub(super) rules: MillRules,
}

/// What is on disk of one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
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
        let setting = |switches: u8| MillRules {
            take: if switches & 1 == 0 { Take::Any } else { Take::Loose },
            blocked: if switches & 2 == 0 { Blocked::Pass } else { Blocked::Lose },
            double: if switches & 4 == 0 { Double::One } else { Double::Two },
            flying: switches & 8 == 0,
            ..MillRules::default()
        };
        let folders = (0..16).map(|switches| Folder::new(cache, setting(switches)));
        folders.filter(|folder| folder.status().bytes > 0).collect()
    }

    pub fn rules(&self) -> MillRules {
        self.rules
    }

    pub fn path(&self) -> PathBuf {
        self.cache.join(format!("solution-{}", rules_name(self.rules)))
    }

    pub(super) fn file(&self, table: Table) -> PathBuf {
        self.path().join(table.to_string())
    }

    /// A file that is there from the start of a solve to its end, pauses included. It tells a
    /// table that is not yet written from one that has gone missing.
    pub(super) fn marker(&self) -> PathBuf {
        self.path().join("under-way")
    }

    /// Looks at names and sizes only, so it is quick.
    pub fn status(&self) -> Status {
        let files = fs::read_dir(self.path()).into_iter().flatten().flatten();
        Status {
            solved: Scope::WHOLE.kept().all(|table| self.file(table).is_file()),
            bytes: files.filter_map(|file| file.metadata().ok()).map(|found| found.len()).sum(),
        }
    }

    /// Removes the solution, unless a solve is under way.
    pub fn delete(&self) -> Result<(), Error> {
        let (_lock, path) = (self.lock()?, self.path());
        match fs::remove_dir_all(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::io(&path)(error)),
            _ => Ok(()),
        }
    }

    /// The right to write solutions, until the file is closed or the process dies. There is one
    /// lock for all rules, as one solve takes all cores and much of the memory.
    pub(super) fn lock(&self) -> Result<File, Error> {
        fs::create_dir_all(&self.cache).map_err(Error::io(&self.cache))?;
        let path = self.cache.join("solution.lock");
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(Error::io(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::Busy),
            // On a file system without locks, the checksums still keep verdicts right.
            _ => Ok(file),
        }
    }
}
