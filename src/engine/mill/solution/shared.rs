//! The solutions on this machine and the shipped openings, as all engines share them.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::context::lock;
use super::error::SolutionError;
use super::folder::Folder;
use super::opening::Opening;
use super::reader::Solution;
use crate::engine::Wdl;
use crate::rules::mill::{MoverView, Position};
use crate::rules::{MillRules, Rules, Side};

/// A win whose next capture the `no-capture` count does not wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFar {
    pub winner: Side,
    /// The turns up to and including that capture, against the longest defence.
    pub needed: u32,
    /// The turns that the count allows.
    pub left: u32,
}

/// Changes whenever a file in a solution's folder comes or goes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct FolderStamp {
    modified: Option<SystemTime>,
    under_way: bool,
}

/// What is being read. One setting of the rules at a time keeps the memory small.
struct Readers {
    rules: MillRules,
    /// `None` if there is no folder.
    stamp: Option<FolderStamp>,
    solution: Option<Solution>,
    opening: Option<Opening>,
    /// The files whose fault has been noted, so that each is reported once.
    reported: HashSet<PathBuf>,
}

#[derive(Default)]
struct SolutionCache {
    cache: Option<PathBuf>,
    readers: Mutex<Option<Readers>>,
    faults: Mutex<Vec<SolutionError>>,
}

/// The solutions in a cache folder, and the shipped openings. Clones share what has been read.
/// It notices by itself when a solution is finished, repaired or deleted, also by another process.
#[derive(Clone, Default)]
pub struct Solutions(Arc<SolutionCache>);

impl Solutions {
    /// Touches no file until it is asked. Without a `cache` there are only the openings.
    pub fn new(cache: Option<PathBuf>) -> Solutions {
        Solutions(Arc::new(SolutionCache { cache, ..SolutionCache::default() }))
    }

    /// Where the solution of `rules` is, or would be.
    pub fn folder(&self, rules: MillRules) -> Option<Folder> {
        self.0.cache.as_ref().map(|cache| Folder::new(cache, rules))
    }

    /// The solutions on disk, finished or not.
    pub fn all(&self) -> Vec<Folder> {
        self.0.cache.as_deref().map_or_else(Vec::new, Folder::all)
    }

    /// Whether every file of the solution of `rules` is there.
    pub fn is_solved(&self, rules: MillRules) -> bool {
        self.folder(rules).is_some_and(|folder| folder.status().solved)
    }

    /// The files found damaged or missing since the last call. Each is named once, until its folder
    /// changes. This never waits for the disk.
    pub fn take_faults(&self) -> Vec<SolutionError> {
        std::mem::take(&mut lock(&self.0.faults))
    }

    /// Whether one side has won, but cannot force its next capture before the count draws.
    pub fn too_far(&self, position: &Position) -> Option<TooFar> {
        let (probe, board) = (self.probe(position.rules()), position.mover_view());
        let needed = u32::from(probe.distance(board)?);
        let left = u32::from(position.rules().quiet).saturating_sub(position.quiet_turns());
        let mover = position.turn();
        let winner = if probe.verdict(board)? == Wdl::Win { mover } else { !mover };
        (needed > left).then_some(TooFar { winner, needed, left })
    }

    /// Looks at the folder of `rules`, and gives what reads it as it is now.
    pub(in crate::engine::mill) fn probe(&self, rules: MillRules) -> Probe {
        let stamp = self.folder(rules).and_then(|folder| {
            let modified = fs::metadata(folder.path()).ok()?.modified().ok();
            Some(FolderStamp { modified, under_way: folder.under_way_marker().exists() })
        });
        let probe = Probe { solutions: self.clone(), rules, stamp };
        // The blocks of a solution that has been deleted go at once.
        lock(&self.0.readers).take_if(|readers| !probe.matches(readers));
        probe
    }
}

/// Looks up the boards of one search. Where a file fails it has no answer, and notes the fault.
pub struct Probe {
    solutions: Solutions,
    rules: MillRules,
    stamp: Option<FolderStamp>,
}

impl Probe {
    /// The mover's result, by the solution or else by the opening.
    pub fn verdict(&self, board: MoverView) -> Option<Wdl> {
        self.with_readers(|readers| {
            self.ask(readers, |solution| solution.verdict(board))
                .or_else(|| readers.opening.as_mut()?.verdict(board).ok()?)
        })
    }

    /// As [`Solution::is_lost`], by the solution or else by the opening.
    pub fn is_lost(&self, board: MoverView) -> Option<bool> {
        self.with_readers(|readers| {
            self.ask(readers, |solution| solution.is_lost(board))
                .or_else(|| readers.opening.as_mut()?.is_lost(board).ok()?)
        })
    }

    /// As [`Solution::distance`].
    pub fn distance(&self, board: MoverView) -> Option<u16> {
        self.with_readers(|readers| self.ask(readers, |solution| solution.distance(board))?)
    }

    fn matches(&self, readers: &Readers) -> bool {
        (readers.rules, readers.stamp) == (self.rules, self.stamp)
    }

    fn with_readers<T>(&self, read: impl FnOnce(&mut Readers) -> T) -> T {
        let mut readers = lock(&self.solutions.0.readers);
        readers.take_if(|readers| !self.matches(readers));
        read(readers.get_or_insert_with(|| {
            let folder =
                if self.stamp.is_some() { self.solutions.folder(self.rules) } else { None };
            Readers {
                rules: self.rules,
                stamp: self.stamp,
                solution: folder.as_ref().map(Solution::open),
                opening: Opening::shipped(self.rules),
                reported: HashSet::new(),
            }
        }))
    }

    /// Asks the solution, if there is one, and notes a file that fails.
    fn ask<T>(
        &self,
        readers: &mut Readers,
        question: impl FnOnce(&mut Solution) -> Result<T, SolutionError>,
    ) -> Option<T> {
        let error = match question(readers.solution.as_mut()?) {
            Ok(answer) => return Some(answer),
            Err(error) => error,
        };
        let path = error.path()?;
        let is_new = readers.reported.insert(path.into());
        // A table that is not yet written is no fault, nor is one whose solution was just deleted.
        let is_missing = matches!(error, SolutionError::Missing(_));
        let is_finished =
            |folder: Folder| folder.path().exists() && !folder.under_way_marker().exists();
        if is_new && (!is_missing || self.solutions.folder(self.rules).is_some_and(is_finished)) {
            lock(&self.solutions.0.faults).push(error);
        }
        None
    }
}
