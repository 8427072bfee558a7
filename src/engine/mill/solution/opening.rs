//! The verdicts of the first eight turns as one small file: some tables, one after the other.

use std::collections::HashMap;
use std::sync::Arc;

use super::error::Error;
use super::file::{Source, TableFile, header, rules_name};
use super::folder::Folder;
use super::material::{Claim, Material, Table};
use super::reader::Solution;
use super::solver::{Options, Solver};
use super::storage::{compress, load};
use super::sweep::{Goals, sweep};
use crate::engine::{Stop, Wdl};
use crate::rules::mill::MoverView;
use crate::rules::{MillRules, Preset};

/// The pieces in both hands after eight turns.
const LEAST_HANDS: u8 = 10;
const BEST_COMPRESSION: i32 = 19;
static SHIPPED: [(Preset, &[u8]); 2] = [
    (Preset::Molle, include_bytes!("../../../../assets/openings/molle.verdicts")),
    (Preset::Tournament, include_bytes!("../../../../assets/openings/tournament.verdicts")),
];

/// The losses, and the wins of the last turn, as no losses follow from which to tell them.
fn tables() -> impl Iterator<Item = Table> {
    let both = |material| [Claim::Lost, Claim::Won].map(|claim| Table { material, claim });
    Material::all().flat_map(both).filter(|table| match table.claim {
        Claim::Lost => table.material.hands >= LEAST_HANDS,
        Claim::Won => table.material.hands == LEAST_HANDS,
    })
}

/// The verdicts of all positions with ten or more pieces in the two hands.
pub struct Opening(Solution);

impl Opening {
    /// The file, made from a finished solution.
    pub fn write(folder: &Folder) -> Result<Vec<u8>, Error> {
        let (stop, mut goals, mut bytes) = (Stop::default(), Goals::new(), Vec::new());
        let solver = Solver::new(folder.rules, Options { threads: 1, ..Options::default() }, &stop);
        for table in tables() {
            let bits = if table.is_kept() {
                load(&solver, Source::file(folder.file(table)), table)?
            } else {
                folder.load_inputs(&solver, &mut goals, table)?;
                sweep(&solver, &goals, table)?
            };
            let blocks = compress(&solver, &bits, &[], BEST_COMPRESSION)?;
            let blocks = blocks.map_err(Error::io(&folder.file(table)))?;
            bytes.extend(header(folder.rules, table, &blocks));
            bytes.extend(blocks.concat());
        }
        Ok(bytes)
    }

    /// The opening that is built into the program for these rules, if there is one.
    pub fn shipped(rules: MillRules) -> Option<Opening> {
        let fits = |preset: Preset| rules_name(preset.rules()) == rules_name(rules);
        let (_, bytes) = SHIPPED.iter().find(|(preset, _)| fits(*preset))?;
        Opening::read(bytes, rules).ok()
    }

    /// Reads such a file. One for other rules counts as damaged.
    pub fn read(bytes: &[u8], rules: MillRules) -> Result<Opening, Error> {
        let (bytes, mut start, mut files) = (Arc::<[u8]>::from(bytes), 0, HashMap::new());
        for table in tables() {
            let source =
                Source { path: "the opening".into(), memory: Some((bytes.clone(), start)) };
            let file = TableFile::open(source, rules, table)?;
            start += file.bytes() as usize;
            files.insert(table, file);
        }
        Ok(Opening(Solution::of_files(rules, files)))
    }

    /// The verdict of a position, unless it lies beyond the first eight turns.
    pub fn verdict(&mut self, board: MoverView) -> Result<Option<Wdl>, Error> {
        let covered = board.own.hand.saturating_add(board.other.hand) >= LEAST_HANDS;
        covered.then(|| self.0.verdict(board)).transpose()
    }
}
