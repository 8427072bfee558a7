//! How far and how well the engine looks: full strength, and the levels below it.

use std::time::Duration;

use crate::engine::Limit;
use crate::game::Level;

/// No search looks farther ahead.
pub const MOST_DEPTH: u32 = 100;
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
    pub insight: i32,
    /// Whether captures are followed beyond the depth, and dull lines cut short.
    pub selective: bool,
    /// Whether the endgame tables are used.
    pub tables: bool,
    /// Moves within this many hundredths of a piece count as equal, and any may be played.
    pub indifference: i32,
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
        insight: 100,
        selective: true,
        tables: true,
        indifference: 0,
        contempt: 20,
    };

    /// Full strength for this many nodes.
    pub fn nodes(nodes: u64) -> Style {
        Style { nodes, ..Style::FULL }
    }

    /// The style that keeps to `limit`.
    pub fn of(limit: Limit) -> Style {
        match limit {
            Limit::Time(time) => Style { time: Some(time), ..Style::FULL },
            Limit::Depth(depth) => Style { depth: depth.clamp(1, MOST_DEPTH), ..Style::FULL },
            Limit::Level(level) => Style { time: Some(LEVEL_TIME), ..Style::of_level(level) },
        }
    }

    /// A player who sees `depth` turns ahead at most and knows no table.
    pub fn short_sighted(depth: u32, insight: i32, indifference: i32) -> Style {
        Style { depth, insight, indifference, selective: false, tables: false, ..Style::FULL }
    }

    /// `mill-lab ladder` measures these, and must do so again after each tuning.
    fn of_level(level: Level) -> Style {
        match level.number() {
            1 => Style { haste: 35, ..Style::short_sighted(2, 0, 30) },
            2 => Style { haste: 35, ..Style::short_sighted(2, 6, 50) },
            3 => Style { haste: 35, ..Style::short_sighted(2, 15, 50) },
            4 => Style { haste: 35, ..Style::short_sighted(2, 36, 50) },
            5 => Style::short_sighted(2, 100, 30),
            6 => Style::short_sighted(4, 100, 10),
            7 => Style::nodes(2_500),
            _ => Style::FULL,
        }
    }
}
