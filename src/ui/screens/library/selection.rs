//! The games that are ticked. They are always among those that the list shows.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::store::library::Entry;

#[derive(Default)]
pub struct Selection {
    paths: HashSet<PathBuf>,
    /// The game last ticked or unticked, where a run begins.
    anchor: Option<PathBuf>,
}

impl Selection {
    pub fn count(&self) -> usize {
        self.paths.len()
    }

    pub fn has(&self, path: &Path) -> bool {
        self.paths.contains(path)
    }

    pub fn clear(&mut self) {
        *self = Selection::default();
    }

    pub fn add<'a>(&mut self, games: impl Iterator<Item = &'a Entry>) {
        self.paths.extend(games.map(|entry| entry.path.clone()));
    }

    /// Drops the games that are no longer shown.
    pub fn narrow<'a>(&mut self, shown: impl Iterator<Item = &'a Entry>) {
        if !self.paths.is_empty() {
            self.paths = shown.filter_map(|entry| self.paths.take(&entry.path)).collect();
        }
    }

    /// Ticks or unticks a row, and with `run` all those from the anchor to it as well.
    pub fn toggle(&mut self, shown: &[&Entry], row: usize, run: bool) {
        let from = match self.anchor.replace(shown[row].path.clone()) {
            Some(anchor) if run => {
                shown.iter().position(|entry| entry.path == anchor).unwrap_or(row)
            }
            _ => row,
        };
        let games = shown[from.min(row)..=from.max(row)].iter().copied();
        if self.has(&shown[row].path) {
            for entry in games {
                self.paths.remove(&entry.path);
            }
        } else {
            self.add(games);
        }
    }
}
