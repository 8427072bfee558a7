//! What has been proved about one game. It is true in every match, so all engines can share it.

use std::sync::{Arc, LazyLock};

use super::cache::Cache;
use super::endgame::EndgameTable;
use crate::rules::obridjie::SowingRules;

/// Whether the solver copes with every position. In J'erin the boards with as many seeds form one
/// vast circle, far too large to search, so it copes only with those of the endgame table.
pub fn is_solved(rules: SowingRules) -> bool {
    match rules {
        SowingRules::Obridjie | SowingRules::Whyo => true,
        SowingRules::Jerin => false,
    }
}

/// The endgame table and the solver's cache. Each is filled when it is first needed.
pub struct Proofs {
    pub endgame: EndgameTable,
    pub cache: LazyLock<Cache>,
}

/// The proofs of each game, in the order of [`SowingRules::ALL`].
pub type AllProofs = Arc<[Proofs; SowingRules::ALL.len()]>;

impl Proofs {
    /// Proofs that start from nothing.
    pub fn empty() -> AllProofs {
        Arc::new(SowingRules::ALL.map(|rules| Proofs {
            // Twelve seeds take twenty times as long as eight, which pays only without a solver.
            endgame: EndgameTable::new(rules, if is_solved(rules) { 8 } else { 12 }),
            cache: LazyLock::new(Cache::new),
        }))
    }

    /// The proofs that all engines of this process have in common.
    pub fn shared() -> AllProofs {
        static SHARED: LazyLock<AllProofs> = LazyLock::new(Proofs::empty);
        Arc::clone(&SHARED)
    }
}
