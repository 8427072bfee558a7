//! What the engine remembers from one search to the next.
//!
//! Every kind of search has a hash table of its own. So a hint costs the computer nothing that it
//! knew, and a low level learns nothing from a deeper search.

use super::hash::HashTable;
use super::style::Style;
use crate::rules::MillRules;

/// Enough for two levels, a hint, an offer to end and the analysis.
const MOST_TABLES: usize = 5;

/// Who asks for a search. Only searches for the same purpose share their findings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchPurpose {
    /// A move in a match.
    Play { style: Style, draw_rules: bool },
    /// The values of a position, and the lines behind them.
    Analysis,
}

impl SearchPurpose {
    /// Searches at full strength differ only in when they are stopped, and so count as one.
    pub fn play(style: Style, draw_rules: bool) -> SearchPurpose {
        let depth = if style.is_counted() { style.depth } else { Style::FULL.depth };
        SearchPurpose::Play { style: Style { depth, time: None, ..style }, draw_rules }
    }
}

/// The hash tables for one set of rules, the one last used at the end.
#[derive(Default)]
pub struct Memory {
    rules: MillRules,
    tables: Vec<(SearchPurpose, HashTable)>,
    spare: Option<HashTable>,
}

impl Memory {
    /// Makes a table ahead of the search that will want it, as a large one takes time.
    pub fn reserve(&mut self, bits: u32) {
        self.spare = Some(HashTable::new(bits));
    }

    /// The table for a new search, with `1 << bits` buckets. Other rules empty the memory.
    pub fn table(&mut self, rules: MillRules, purpose: SearchPurpose, bits: u32) -> &HashTable {
        if std::mem::replace(&mut self.rules, rules) != rules {
            self.tables.clear();
        }
        let place = self.tables.iter().position(|(known, _)| *known == purpose);
        let kept = place.map(|place| self.tables.remove(place).1);
        let mut table = (kept.filter(|table| table.bits() == bits))
            .or_else(|| self.spare.take_if(|table| table.bits() == bits))
            .unwrap_or_else(|| HashTable::new(bits));
        table.grow_older();
        if self.tables.len() == MOST_TABLES {
            self.tables.remove(0);
        }
        &self.tables.push_mut((purpose, table)).1
    }

    /// The size of the table that is kept for `purpose`.
    pub fn bits(&self, purpose: SearchPurpose) -> Option<u32> {
        self.tables.iter().find(|(known, _)| *known == purpose).map(|(_, table)| table.bits())
    }

    /// Empties the tables whose purpose passes `test`.
    pub fn forget(&mut self, test: impl Fn(SearchPurpose) -> bool) {
        for (_, table) in self.tables.iter_mut().filter(|(purpose, _)| test(*purpose)) {
            table.clear();
        }
    }
}
