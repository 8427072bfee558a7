//! Verdicts and distances from the files, with a short search for what they leave out.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::board::{is_valid, material, quiet_successors, successors};
use super::error::SolutionError;
use super::file::TableFile;
use super::folder::Folder;
use super::material::{Claim, TableId};
use super::stored::StoredTables;
use crate::engine::Wdl;
use crate::engine::mill::keys::RuleKey;
use crate::rules::MillRules;
use crate::rules::mill::MoverView;

const CACHE_BYTES: usize = 80 << 20;
/// So many boards' distances are remembered before all are forgotten.
const MOST_REMEMBERED: usize = 100_000;

/// Reads a solution. It never gives a verdict that rests on a damaged or missing file.
pub struct Solution {
    rules: MillRules,
    tables: StoredTables,
    /// By their keys, the lost boards whose distance a search has narrowed down.
    narrowed: FxHashMap<u64, RangeInclusive<u16>>,
}

impl Solution {
    /// Touches no file until it is asked, so it also serves what a solve has finished so far.
    pub fn open(folder: &Folder) -> Solution {
        Solution::with_cache(folder, CACHE_BYTES)
    }

    /// The same, keeping up to this many bytes of unpacked blocks.
    pub fn with_cache(folder: &Folder, bytes: usize) -> Solution {
        Solution::new(folder.key(), StoredTables::new(Some(folder.clone()), Vec::new(), bytes))
    }

    pub(super) fn of_files(key: RuleKey, files: Vec<TableFile>) -> Solution {
        Solution::new(key, StoredTables::new(None, files, CACHE_BYTES))
    }

    fn new(key: RuleKey, tables: StoredTables) -> Solution {
        Solution { rules: key.rules(), tables, narrowed: FxHashMap::default() }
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
        } else if self.wins_at_once(board)? {
            return Ok(Some(1));
        }
        let losses = self.losses_after(board)?;
        let Some(farthest) = losses.iter().map(|(_, range)| *range.end()).min() else {
            return Ok(None);
        };
        // The short searches come first, as one of them may save the long ones.
        let nearest = losses.iter().map(|(_, range)| *range.start()).fold(farthest, u16::min);
        for turns in nearest..farthest {
            if self.any_loses_within(&losses, turns)? {
                return Ok(Some(turns + 1));
            }
        }
        Ok(Some(farthest.saturating_add(1)))
    }

    /// Whether `claim` is true of the mover, by its table or else by a search.
    fn holds(&mut self, board: MoverView, claim: Claim) -> Result<bool, SolutionError> {
        if board.own.material < 3 {
            return Ok(claim == Claim::Lost);
        }
        let table = TableId { material: material(board), claim };
        if self.tables.has(table) {
            return self.tables.bit(table, board);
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

    /// Whether the mover can end the game, or make a capture that wins.
    fn wins_at_once(&mut self, board: MoverView) -> Result<bool, SolutionError> {
        for turn in board.turns(self.rules) {
            let next = board.after(turn);
            if next.is_lost(self.rules) || turn.takes() && self.holds(next, Claim::Lost)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The lost boards that a quiet turn leads to, the nearest to a capture first.
    fn losses_after(&mut self, board: MoverView) -> Result<Vec<Loss>, SolutionError> {
        let mut losses = Vec::new();
        for next in quiet_successors(board, self.rules) {
            if self.holds(next, Claim::Lost)? {
                losses.push((next, self.range_of_loss(next)?));
            }
        }
        losses.sort_by_key(|(_, range)| *range.end());
        Ok(losses)
    }

    /// What is known of a lost board's distance with no more search.
    fn range_of_loss(&mut self, board: MoverView) -> Result<RangeInclusive<u16>, SolutionError> {
        if board.is_lost(self.rules) {
            return Ok(0..=0);
        }
        self.narrowed.get(&board.key()).cloned().map_or_else(|| self.tables.distance(board), Ok)
    }

    fn distance_of_loss(&mut self, board: MoverView) -> Result<u16, SolutionError> {
        let (nearest, farthest) = self.range_of_loss(board)?.into_inner();
        for turns in (nearest..farthest).step_by(2) {
            if self.loses_within(board, turns)? {
                return Ok(turns);
            }
        }
        Ok(farthest)
    }

    /// Whether a lost board's distance is at most `turns`.
    fn loses_within(&mut self, board: MoverView, turns: u16) -> Result<bool, SolutionError> {
        let (nearest, farthest) = self.range_of_loss(board)?.into_inner();
        if !(nearest..farthest).contains(&turns) {
            return Ok(turns >= farthest);
        }
        // Only even distances are rounded.
        let (turns, mut loses) = (turns & !1, true);
        for next in quiet_successors(board, self.rules) {
            if !self.wins_within(next, turns - 1)? {
                loses = false;
                break;
            }
        }
        if self.narrowed.len() >= MOST_REMEMBERED {
            self.narrowed.clear();
        }
        self.narrowed
            .insert(board.key(), if loses { nearest..=turns } else { turns + 2..=farthest });
        Ok(loses)
    }

    /// The same for a won board.
    fn wins_within(&mut self, board: MoverView, turns: u16) -> Result<bool, SolutionError> {
        if self.wins_at_once(board)? {
            return Ok(true);
        } else if turns == 1 {
            return Ok(false);
        }
        let losses = self.losses_after(board)?;
        self.any_loses_within(&losses, turns - 1)
    }

    fn any_loses_within(&mut self, losses: &[Loss], turns: u16) -> Result<bool, SolutionError> {
        for &(board, _) in losses {
            if self.loses_within(board, turns)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// A lost board, and the least and the greatest distance that it can have.
type Loss = (MoverView, RangeInclusive<u16>);
