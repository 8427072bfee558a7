//! Verdicts from the files, a block at a time, with a short search where no table is kept.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use zstd::bulk::Decompressor;

use super::board::{is_valid, material, quiet_successors, successors};
use super::distances::{TWO_OR_FOUR, bit, decode};
use super::error::Error;
use super::file::{BLOCK, Source, TableFile};
use super::folder::Folder;
use super::lanes::LANES;
use super::layout::locate;
use super::material::{Claim, Table};
use crate::engine::Wdl;
use crate::rules::MillRules;
use crate::rules::mill::MoverView;

const CACHE_BYTES: usize = 80 << 20;

type Blocks = HashMap<(Table, usize), Arc<Vec<u8>>>;

/// Reads a solution. It never gives a verdict that rests on a damaged or missing file.
pub struct Solution {
    rules: MillRules,
    /// Where to look for a table that is not open. Without it the open ones are all there are.
    folder: Option<Folder>,
    files: HashMap<Table, TableFile>,
    /// The blocks used lately, and those of the generation before.
    blocks: [Blocks; 2],
    recent_bytes: usize,
    cache_bytes: usize,
    zstd: Decompressor<'static>,
}

impl Solution {
    /// Touches no file until it is asked, so it also serves what a solve has finished so far.
    pub fn open(folder: &Folder) -> Solution {
        Solution {
            folder: Some(folder.clone()),
            ..Solution::of_files(folder.rules, HashMap::new())
        }
    }

    pub(super) fn of_files(rules: MillRules, files: HashMap<Table, TableFile>) -> Solution {
        let (blocks, zstd) = Default::default();
        Solution {
            rules,
            folder: None,
            files,
            blocks,
            recent_bytes: 0,
            cache_bytes: CACHE_BYTES,
            zstd,
        }
    }

    /// The same, keeping up to this many bytes of unpacked blocks.
    pub fn with_cache(self, bytes: usize) -> Solution {
        Solution { cache_bytes: bytes, ..self }
    }

    /// The verdict of a position. That of a move is the opposite of the position's after it.
    pub fn verdict(&mut self, board: MoverView) -> Result<Wdl, Error> {
        if !is_valid(board) {
            Err(Error::InvalidPosition)
        } else if self.holds(board, Claim::Lost)? {
            Ok(Wdl::Loss)
        } else if self.holds(board, Claim::Won)? {
            Ok(Wdl::Win)
        } else {
            Ok(Wdl::Draw)
        }
    }

    /// Whether the mover has lost, which is quicker to tell than the verdict.
    pub fn is_lost(&mut self, board: MoverView) -> Result<bool, Error> {
        if is_valid(board) { self.holds(board, Claim::Lost) } else { Err(Error::InvalidPosition) }
    }

    /// The turns up to and including the next capture, or to the end, if the winner hurries and the
    /// loser delays: 0 once the game is over. A draw has none, nor has a position with a hand.
    pub fn distance(&mut self, board: MoverView) -> Result<Option<u16>, Error> {
        if !is_valid(board) {
            return Err(Error::InvalidPosition);
        } else if board.own.hand > 0 {
            return Ok(None);
        } else if self.holds(board, Claim::Lost)? {
            return self.distance_of_loss(board).map(Some);
        }
        if self.wins_at_once(board)? {
            return Ok(Some(1));
        }
        let mut nearest = None;
        for next in quiet_successors(board, self.rules) {
            if self.holds(next, Claim::Lost)? {
                let turns = self.distance_of_loss(next)?.saturating_add(1);
                nearest = Some(turns.min(nearest.unwrap_or(turns)));
            }
        }
        Ok(nearest)
    }

    /// Whether the mover can end the game, or make a capture that wins.
    fn wins_at_once(&mut self, board: MoverView) -> Result<bool, Error> {
        for next in successors(board, self.rules) {
            let captures = next.own != board.other;
            if next.is_lost(self.rules) || captures && self.holds(next, Claim::Lost)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn holds(&mut self, board: MoverView, claim: Claim) -> Result<bool, Error> {
        if board.own.material < 3 {
            return Ok(claim == Claim::Lost);
        }
        let table = Table { material: material(board), claim };
        if table.is_kept() || self.files.contains_key(&table) {
            let (block, index) = self.find(table, board)?;
            return Ok(bit(&self.block(table, block)?, index) == Some(true));
        }
        // Won if some move leads to a loss; lost unless some move leads to what is not a win.
        let winning = claim == Claim::Won;
        for next in successors(board, self.rules) {
            if self.holds(next, claim.opposite())? == winning {
                return Ok(winning);
            }
        }
        Ok(!winning)
    }

    fn distance_of_loss(&mut self, board: MoverView) -> Result<u16, Error> {
        if board.own.material < 3 {
            return Ok(0);
        }
        let table = Table { material: material(board), claim: Claim::Lost };
        let (block, index) = self.find(table, board)?;
        let (lost, distances) = (self.block(table, block)?, self.block(table, block + 1)?);
        let stored = decode(&lost, index, &distances);
        let stored = stored.ok_or_else(|| self.files[&table].source.damaged())?;
        if stored != TWO_OR_FOUR {
            return Ok(stored);
        }
        for next in quiet_successors(board, self.rules) {
            if !self.wins_at_once(next)? {
                return Ok(4);
            }
        }
        Ok(2)
    }

    /// Opens the table, and gives the block of a position and its bit there.
    fn find(&mut self, table: Table, board: MoverView) -> Result<(usize, usize), Error> {
        let file = match (self.files.entry(table), &self.folder) {
            (Entry::Occupied(open), _) => open.into_mut(),
            (Entry::Vacant(place), Some(folder)) => {
                place.insert(TableFile::open(Source::file(folder.file(table)), self.rules, table)?)
            }
            (_, None) => return Err(Error::Missing(table.to_string().into())),
        };
        let (row, column) = locate(board.own.points, board.other.points);
        Ok((file.block_of(row / LANES, column), column % BLOCK * LANES + row % LANES))
    }

    fn block(&mut self, table: Table, number: usize) -> Result<Arc<Vec<u8>>, Error> {
        let key = (table, number);
        if let Some(block) = self.blocks[0].get(&key) {
            return Ok(block.clone());
        }
        let block = match self.blocks[1].remove(&key) {
            Some(block) => block,
            None => {
                Arc::new(self.files[&table].block(number, &mut self.zstd).inspect_err(|_| {
                    // The file may be repaired, and is then read from its start.
                    if self.folder.is_some() {
                        self.files.remove(&table);
                    }
                })?)
            }
        };
        if self.recent_bytes > self.cache_bytes / 2 {
            self.blocks[1] = std::mem::take(&mut self.blocks[0]);
            self.recent_bytes = 0;
        }
        self.recent_bytes += block.len();
        self.blocks[0].insert(key, block.clone());
        Ok(block)
    }
}
