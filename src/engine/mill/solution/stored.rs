//! What the files say of one board, read a block at a time.

use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use zstd::bulk::Decompressor;

use super::board::material;
use super::cache::Cache;
use super::distances::PartDistances;
use super::error::SolutionError;
use super::file::TableFile;
use super::folder::Folder;
use super::format::Format;
use super::layout::Locator;
use super::material::{Claim, TableId};
use crate::rules::mill::MoverView;

/// A part of a table. Its number depends on the format, which a repair may change.
type PartId = (TableId, Format, usize);

/// The tables whose headers have been read.
struct OpenFiles {
    /// Where to look for a table that is not open. Without it the open ones are all there are.
    folder: Option<Folder>,
    files: FxHashMap<TableId, TableFile>,
    zstd: Decompressor<'static>,
}

impl OpenFiles {
    fn open(&mut self, table: TableId) -> Result<&TableFile, SolutionError> {
        match (self.files.entry(table), &self.folder) {
            (Entry::Occupied(open), _) => Ok(open.into_mut()),
            (Entry::Vacant(place), Some(folder)) => Ok(place.insert(folder.open(table)?)),
            (_, None) => Err(SolutionError::Missing(table.to_string().into())),
        }
    }

    /// A file that failed may be repaired, and its header must then be read again.
    fn close(&mut self, table: TableId) {
        if self.folder.is_some() {
            self.files.remove(&table);
        }
    }
}

/// The bits and the rounded distances in the files of a solution.
pub struct StoredTables {
    open: OpenFiles,
    locator: Locator,
    bits: Cache<PartId, Vec<u8>>,
    distances: Cache<PartId, PartDistances>,
}

impl StoredTables {
    pub fn new(folder: Option<Folder>, files: Vec<TableFile>, cache_bytes: usize) -> StoredTables {
        let files = files.into_iter().map(|file| (file.table, file)).collect();
        StoredTables {
            open: OpenFiles { folder, files, zstd: Decompressor::default() },
            locator: Locator::default(),
            bits: Cache::new(cache_bytes / 3 * 2, Vec::len),
            distances: Cache::new(cache_bytes / 3, PartDistances::bytes),
        }
    }

    /// Whether a table is meant to be there. What the others say takes a search.
    pub fn has(&self, table: TableId) -> bool {
        table.is_kept() || self.open.folder.is_none() && self.open.files.contains_key(&table)
    }

    /// Whether the claim of `table` is true of a board with its material.
    pub fn bit(&mut self, table: TableId, board: MoverView) -> Result<bool, SolutionError> {
        let (part, index) = self.find(table, board)?;
        let (file, zstd) = (&self.open.files[&table], &mut self.open.zstd);
        let block = self.bits.get((table, file.parts.format, part), || file.bits(part, zstd));
        let bit = block.map(|block| block[index / 8] >> (index % 8) & 1 == 1);
        bit.inspect_err(|_| self.open.close(table))
    }

    /// The least and the greatest distance that a lost board with empty hands can have.
    pub fn distance(&mut self, board: MoverView) -> Result<RangeInclusive<u16>, SolutionError> {
        let table = TableId { material: material(board), claim: Claim::Lost };
        let (part, index) = self.find(table, board)?;
        let (file, zstd) = (&self.open.files[&table], &mut self.open.zstd);
        let id = (table, file.parts.format, part);
        let block = self.distances.get(id, || {
            let lost = self.bits.get(id, || file.bits(part, zstd))?;
            file.distances(part, lost, zstd)
        });
        let stored =
            block.and_then(|block| block.stored(index).ok_or_else(|| file.source.damaged()));
        let range = stored.map(|stored| file.rounding().range(stored));
        range.inspect_err(|_| self.open.close(table))
    }

    /// Opens the table, and gives the part of a board and the number of its bit there.
    fn find(&mut self, table: TableId, board: MoverView) -> Result<(usize, usize), SolutionError> {
        let (row, column) = self.locator.locate(board.own.points, board.other.points);
        Ok(self.open.open(table)?.parts.find(row, column))
    }
}
