//! Exact verdicts, from the solution in the same cache as the app's.

use std::error::Error;

use sowmill::MillRules;
use sowmill::engine::Wdl;
use sowmill::engine::mill::solution::{Folder, Solution};
use sowmill::rules::mill::{MoverView, PackedMove};
use sowmill::store::Folders;

/// Unpacking a block is most of what a verdict costs, so few should be unpacked twice.
const CACHE_BYTES: usize = 4_000 << 20;

pub struct Oracle {
    pub rules: MillRules,
    solution: Solution,
}

impl Oracle {
    pub fn open(rules: MillRules) -> Result<Oracle, Box<dyn Error>> {
        let user = Folders::of_user().ok_or("there is no cache folder")?;
        let folder = Folder::new(&user.tables(), rules);
        if !folder.status().solved {
            return Err(format!("`{rules}` is not solved; run `sowmill solve {rules}`").into());
        }
        Ok(Oracle { rules, solution: Solution::open(&folder).with_cache(CACHE_BYTES) })
    }

    /// The mover's result. No figure is worth having from a damaged solution, so that ends the run.
    pub fn verdict(&mut self, board: &MoverView) -> Wdl {
        self.solution.verdict(*board).unwrap_or_else(|error| {
            eprintln!("{error}");
            std::process::exit(1)
        })
    }

    /// The result of a turn for the side that makes it.
    pub fn verdict_of(&mut self, board: &MoverView, turn: PackedMove) -> Wdl {
        self.verdict(&board.after(turn)).opposite()
    }
}
