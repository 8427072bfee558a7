//! Verdicts from the files, a block at a time, with a short search where no table is kept.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use zstd::bulk::Decompressor;

use super::board::{is_valid, material, quiet_successors, successors};
use super::distances::{TWO_OR_FOUR, bit, decode};
use super::error::SolutionError;
use super::file::{BLOCK_COLUMNS, TableFile};
use super::folder::Folder;
use super::lanes::LANES;
use super::layout::locate;
use super::material::{Claim, TableId};
use crate::engine::Wdl;
use crate::engine::mill::keys::RuleKey;
use crate::rules::MillRules;
use crate::rules::mill::MoverView;

const CACHE_BYTES: usize = 80 << 20;

type Blocks = HashMap<(TableId, usize), Arc<Vec<u8>>>;

/// Reads a solution. It never gives a verdict that rests on a damaged or missing file.
pub struct Solution {
    rules: MillRules,
    /// Where to look for a table that is not open. Without it the open ones are all there are.
    folder: Option<Folder>,
    files: HashMap<TableId, TableFile>,
    /// The blocks used lately. When they fill half the cache, they replace `older`.
    recent: Blocks,
    older: Blocks,
    recent_bytes: usize,
    cache_bytes: usize,
    zstd: Decompressor<'static>,
}

impl Solution {
    /// Touches no file until it is asked, so it also serves what a solve has finished so far.
    pub fn open(folder: &Folder) -> Solution {
        Solution {
            folder: Some(folder.clone()),
            ..Solution::of_files(folder.key(), HashMap::new())
        }
    }

    pub(super) fn of_files(key: RuleKey, files: HashMap<TableId, TableFile>) -> Solution {
        Solution {
            rules: key.rules(),
            folder: None,
            files,
            recent: Blocks::new(),
            older: Blocks::new(),
            recent_bytes: 0,
            cache_bytes: CACHE_BYTES,
            zstd: Decompressor::default(),
        }
    }

    /// The same, keeping up to this many bytes of unpacked blocks.
    pub fn with_cache(self, bytes: usize) -> Solution {
        Solution { cache_bytes: bytes, ..self }
    }

    /// The verdict of a position. That of a move is the opposite of the position's after it.
    pub fn verdict(&mut self, board: MoverView) -> Result<Wdl, SolutionError> {
        if self.is_lost(board)? {
            Ok(Wdl::Loss)
        } else if self.holds(board, Claim::Won)? {
            Ok(Wdl::Win)
        } else {
            Ok(Wdl::Draw)
        }
    }

    /// Whether the mover loses. That is one look-up, where a verdict may need one for each move.
    pub fn is_lost(&mut self, board: MoverView) -> Result<bool, SolutionError> {
        if !is_valid(board, self.rules) {
            return Err(SolutionError::InvalidPosition);
        }
        self.holds(board, Claim::Lost)
    }

    /// The turns up to and including the next capture, or to the end, if the winner hurries and the
    /// loser delays: 0 once the game is over. A draw has none, nor has a position with a hand.
    pub fn distance(&mut self, board: MoverView) -> Result<Option<u16>, SolutionError> {
        if !is_valid(board, self.rules) {
            return Err(SolutionError::InvalidPosition);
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
    fn wins_at_once(&mut self, board: MoverView) -> Result<bool, SolutionError> {
        for next in successors(board, self.rules) {
            let captures = next.own != board.other;
            if next.is_lost(self.rules) || captures && self.holds(next, Claim::Lost)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `claim` is true of the mover, by its table or else by a search.
    fn holds(&mut self, board: MoverView, claim: Claim) -> Result<bool, SolutionError> {
        if board.own.material < 3 {
            return Ok(claim == Claim::Lost);
        }
        let table = TableId { material: material(board), claim };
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

    fn distance_of_loss(&mut self, board: MoverView) -> Result<u16, SolutionError> {
        if board.own.material < 3 {
            return Ok(0);
        }
        let table = TableId { material: material(board), claim: Claim::Lost };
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
    fn find(&mut self, table: TableId, board: MoverView) -> Result<(usize, usize), SolutionError> {
        let file = match (self.files.entry(table), &self.folder) {
            (Entry::Occupied(open), _) => open.into_mut(),
            (Entry::Vacant(place), Some(folder)) => place.insert(folder.open(table)?),
            (_, None) => return Err(SolutionError::Missing(table.to_string().into())),
        };
        let (row, column) = locate(board.own.points, board.other.points);
        Ok((file.block_of(row / LANES, column), column % BLOCK_COLUMNS * LANES + row % LANES))
    }

    fn read_block(&mut self, table: TableId, number: usize) -> Result<Vec<u8>, SolutionError> {
        let block = self.files[&table].block(number, &mut self.zstd);
        if block.is_err() && self.folder.is_some() {
            // The file may be repaired, and its header must then be read again.
            self.files.remove(&table);
        }
        block
    }

    /// A block from the cache, or else from its file.
    fn block(&mut self, table: TableId, number: usize) -> Result<Arc<Vec<u8>>, SolutionError> {
        let key = (table, number);
        if let Some(block) = self.recent.get(&key) {
            return Ok(block.clone());
        }
        let block = match self.older.remove(&key) {
            Some(block) => block,
            None => Arc::new(self.read_block(table, number)?),
        };
        if self.recent_bytes > self.cache_bytes / 2 {
            self.older = std::mem::take(&mut self.recent);
            self.recent_bytes = 0;
        }
        self.recent_bytes += block.len();
        self.recent.insert(key, block.clone());
        Ok(block)
    }
}
