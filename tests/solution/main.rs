//! The solution of Mølle, on games small enough to solve in a test.

mod engine;
mod files;
mod keys;
mod verdicts;

use sowmill::engine::Stop;
use sowmill::engine::mill::solution::{Folder, Scope, SolveOptions, SolvedTable};
use sowmill::rules::{MillRules, Preset};
use tempfile::TempDir;

const MOLLE: MillRules = Preset::Molle.rules();
const TOURNAMENT: MillRules = Preset::Tournament.rules();
/// The quickest to solve.
const WALKING: MillRules = {
    let mut rules = TOURNAMENT;
    rules.flying = false;
    rules
};

fn changed(mut rules: MillRules, change: fn(&mut MillRules)) -> MillRules {
    change(&mut rules);
    rules
}

fn options(each: u8, together: u8, hands: u8) -> SolveOptions {
    SolveOptions {
        scope: Scope { each, together, hands },
        threads: 2,
        low_priority: false,
        ..SolveOptions::default()
    }
}

fn solve(folder: &Folder, options: SolveOptions) -> Vec<SolvedTable> {
    folder.solve(options, &Stop::default(), &mut |_| ()).unwrap()
}

fn solved(rules: MillRules, options: SolveOptions) -> (TempDir, Folder, Vec<SolvedTable>) {
    let cache = tempfile::tempdir().unwrap();
    let folder = Folder::new(cache.path(), rules);
    let totals = solve(&folder, options);
    (cache, folder, totals)
}
