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

fn folder(rules: MillRules) -> Result<Folder, Box<dyn Error>> {
    let user = Folders::of_user().ok_or("there is no cache folder")?;
    Ok(Folder::new(&user.tables(), rules))
}

impl Oracle {
    pub fn open(rules: MillRules) -> Result<Oracle, Box<dyn Error>> {
        if !folder(rules)?.status().solved {
            return Err(format!("`{rules}` is not solved; run `sowmill solve {rules}`").into());
        }
        Oracle::open_unfinished(rules)
    }

    /// It may have only the endings. A question that needs a missing file ends the run.
    pub fn open_unfinished(rules: MillRules) -> Result<Oracle, Box<dyn Error>> {
        Ok(Oracle { rules, solution: Solution::with_cache(&folder(rules)?, CACHE_BYTES) })
    }

    /// The mover's result.
    pub fn verdict(&mut self, board: &MoverView) -> Wdl {
        or_exit(self.solution.verdict(*board))
    }

    /// The turns to the next capture or the end in a won or lost ending, and otherwise 0.
    pub fn distance(&mut self, board: &MoverView) -> u32 {
        or_exit(self.solution.distance(*board)).unwrap_or(0).into()
    }

    /// The result of a turn for the side that makes it.
    pub fn verdict_of(&mut self, board: &MoverView, turn: PackedMove) -> Wdl {
        self.verdict(&board.after(turn)).opposite()
    }
}

/// No figure is worth having from a damaged solution, so that ends the run.
fn or_exit<T>(answer: Result<T, impl Error>) -> T {
    answer.unwrap_or_else(|error| {
        eprintln!("{error}");
        std::process::exit(1)
    })
}
