//! How far and how well the engine looks: full strength, and the levels below it.

use std::time::Duration;

use crate::engine::SearchLimit;
use crate::game::Level;

/// No search looks farther ahead.
pub const MOST_DEPTH: u32 = 100;
/// A search to this depth is over at once.
const SHALLOW: u32 = 6;
/// How long the top level thinks. The others stop long before, unless the machine is very slow.
const LEVEL_TIME: Duration = Duration::from_millis(1200);

/// The limits and the abilities of one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub depth: u32,
    /// On this many turns in a hundred it looks one turn less far.
    pub haste: u32,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// How much of the learned evaluation is used, in percent.
    pub judgement: i32,
    /// Whether captures are followed beyond the depth, and dull lines cut short.
    pub selective: bool,
    /// Whether the endgame tables are used.
    pub tables: bool,
    /// Moves within this many hundredths of a piece count as equal, and any may be played.
    pub margin: i32,
    /// How much worse than an even game a draw is taken to be.
    pub contempt: i32,
}

impl Style {
    /// Full strength, with no limit.
    pub const FULL: Style = Style {
        depth: MOST_DEPTH,
        haste: 0,
        nodes: u64::MAX,
        time: None,
        judgement: 100,
        selective: true,
        tables: true,
        margin: 0,
        contempt: 20,
    };

    /// Full strength for this many nodes.
    pub fn nodes(nodes: u64) -> Style {
        Style { nodes, ..Style::FULL }
    }

    /// The style that keeps to `limit`.
    pub fn of(limit: SearchLimit) -> Style {
        match limit {
            SearchLimit::Time(time) => Style { time: Some(time), ..Style::FULL },
            SearchLimit::Depth(depth) => Style { depth: depth.clamp(1, MOST_DEPTH), ..Style::FULL },
            SearchLimit::Level(level) => Style { time: Some(LEVEL_TIME), ..Style::of_level(level) },
            SearchLimit::Nodes(nodes) => Style::nodes(nodes),
        }
    }

    /// Whether the search is short, or ends after a count of nodes. It then keeps to one thread,
    /// and gives the same result on every run.
    pub(super) fn is_counted(self) -> bool {
        self.depth <= SHALLOW || self.nodes != u64::MAX
    }

    /// The size of the hash table, if a long search has `full`. A short search is quicker with one
    /// that stays in the processor's cache.
    pub(super) fn hash_bits(self, full: u32) -> u32 {
        match self.nodes {
            _ if self.depth <= SHALLOW => 14,
            ..=50_000 => 14,
            50_001..=500_000 => 15,
            _ => full,
        }
    }

    /// Analysis takes a draw for what it is.
    pub(super) fn impartial(self) -> Style {
        Style { contempt: 0, ..self }
    }

    /// A player who sees `depth` turns ahead at most and knows no table.
    pub fn short_sighted(depth: u32, judgement: i32, margin: i32) -> Style {
        Style { depth, judgement, margin, selective: false, tables: false, ..Style::FULL }
    }

    /// `sowmill-lab mill ladder` measures these, and must do so again after each training.
    fn of_level(level: Level) -> Style {
        match level.number() {
            1 => Style { haste: 35, ..Style::short_sighted(2, 0, 30) },
            2 => Style { haste: 35, ..Style::short_sighted(2, 4, 54) },
            3 => Style { haste: 35, ..Style::short_sighted(2, 9, 52) },
            4 => Style { haste: 35, ..Style::short_sighted(2, 21, 50) },
            5 => Style { haste: 12, ..Style::short_sighted(2, 39, 45) },
            6 => Style::short_sighted(4, 50, 55),
            7 => Style { margin: 20, ..Style::nodes(750) },
            _ => Style::FULL,
        }
    }
}
