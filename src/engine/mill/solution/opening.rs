//! The verdicts of the first eight turns as one small file: some tables, one after the other.

use std::borrow::Cow;
use std::sync::Arc;

use super::context::{SolveContext, SolveOptions};
use super::error::SolutionError;
use super::file::{TableFile, TableSource, header};
use super::folder::Folder;
use super::material::{Claim, TableId};
use super::reader::Solution;
use super::storage::{compress, load};
use super::sweep::{Goals, sweep};
use crate::engine::mill::keys::RuleKeys;
use crate::engine::{Stop, Wdl};
use crate::rules::mill::MoverView;
use crate::rules::{MillRules, Preset};

/// Each turn more would make the files three times as large.
const TURNS: u8 = 8;
const BEST_COMPRESSION: i32 = 19;
static SHIPPED: [(Preset, &[u8]); 4] = [
    (Preset::Molle, include_bytes!("../../../../assets/openings/molle.verdicts")),
    (Preset::Tournament, include_bytes!("../../../../assets/openings/tournament.verdicts")),
    (Preset::Federation, include_bytes!("../../../../assets/openings/federation.verdicts")),
    (Preset::Twelve, include_bytes!("../../../../assets/openings/twelve.verdicts")),
];

/// The tables in the file. A win is a move to a loss, so only the last turn needs a table of wins.
fn tables(rules: MillRules) -> impl Iterator<Item = TableId> {
    TableId::all(rules).filter(move |table| match table.claim {
        Claim::Lost => table.material.hands >= least_hands(rules),
        Claim::Won => table.material.hands == least_hands(rules),
    })
}

/// The pieces in both hands after the last turn of the opening.
fn least_hands(rules: MillRules) -> u8 {
    2 * rules.pieces - TURNS
}

/// The verdicts of all positions in which at most eight pieces have been placed.
pub struct Opening {
    solution: Solution,
    least_hands: u8,
}

impl Opening {
    /// The file, made from a finished solution.
    pub fn write(folder: &Folder) -> Result<Vec<u8>, SolutionError> {
        let (stop, mut goals, mut bytes) = (Stop::default(), Goals::new(), Vec::new());
        let solver = SolveContext::new(
            folder.key(),
            SolveOptions { low_priority: false, ..SolveOptions::default() },
            &stop,
        );
        for table in tables(folder.rules()) {
            let bits = if table.is_kept() {
                load(&solver, &folder.open(table)?)?
            } else {
                folder.load_inputs(&solver, &mut goals, table)?;
                sweep(&solver, &goals, table)?
            };
            let blocks = compress(&solver, table, &bits, &[], BEST_COMPRESSION)?;
            let blocks = blocks.map_err(SolutionError::io(&folder.file(table)))?;
            bytes.extend(header(folder.key(), table, &blocks));
            bytes.extend(blocks.concat());
        }
        Ok(bytes)
    }

    /// The opening that is built into the program for these rules, if there is one.
    pub fn shipped(rules: MillRules) -> Option<Opening> {
        let key = |rules| RuleKeys::of(rules).solution;
        let (_, bytes) = SHIPPED.iter().find(|(preset, _)| key(preset.rules()) == key(rules))?;
        Opening::read(Cow::Borrowed(bytes), rules).ok()
    }

    /// Reads such a file. One for other rules counts as damaged.
    pub fn read(bytes: Cow<'static, [u8]>, rules: MillRules) -> Result<Opening, SolutionError> {
        let key = RuleKeys::of(rules).solution;
        let (bytes, mut start, mut files) = (Arc::new(bytes), 0, Vec::new());
        for table in tables(rules) {
            let source =
                TableSource { path: "the opening".into(), memory: Some((bytes.clone(), start)) };
            let file = TableFile::open(source, key, table)?;
            start += file.bytes() as usize;
            files.push(file);
        }
        Ok(Opening { solution: Solution::of_files(key, files), least_hands: least_hands(rules) })
    }

    fn covers(&self, board: MoverView) -> bool {
        board.own.hand.saturating_add(board.other.hand) >= self.least_hands
    }

    /// The verdict of a position, unless it lies beyond the first eight turns.
    pub fn verdict(&mut self, board: MoverView) -> Result<Option<Wdl>, SolutionError> {
        if self.covers(board) { self.solution.verdict(board).map(Some) } else { Ok(None) }
    }

    /// Whether the mover loses, unless the position lies beyond the first eight turns.
    pub fn is_lost(&mut self, board: MoverView) -> Result<Option<bool>, SolutionError> {
        if self.covers(board) { self.solution.is_lost(board).map(Some) } else { Ok(None) }
    }
}
