//! The learned part of the evaluation: for each stage, one hidden layer in 16-bit integers.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::features::{FEATURES, INPUTS, POINT_INPUTS, STAGES, features, stage};
use super::keys::RuleKeys;
use crate::rules::MillRules;
use crate::rules::mill::{Grid, MoverView};

/// The width of the hidden layer.
pub const HIDDEN: usize = 32;
/// A weighted sum of the hidden layer is this many times a score.
pub const OUTPUT_SCALE: i32 = 2048;
/// The rows of one stage in a weights file: one for each input, then the output weights.
pub const ROWS: usize = INPUTS + 1;

/// The embedded weights files.
pub const WEIGHTS: [&str; 6] = [
    include_str!("weights/molle.txt"),
    include_str!("weights/tournament.txt"),
    include_str!("weights/molle-no-flying.txt"),
    include_str!("weights/tournament-no-flying.txt"),
    include_str!("weights/lasker.txt"),
    include_str!("weights/twelve.txt"),
];

/// One weight for each hidden unit.
pub type WeightRow = [i16; HIDDEN];

/// A row on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(WeightRow);

struct StageWeights {
    /// For each ring of each side, the summed rows of every set of pieces on it.
    rings: [[Aligned; 256]; 6],
    rows: [Aligned; ROWS],
}

/// The weights for one kind of rules.
pub struct Network(Vec<StageWeights>);

/// Adds a few rows. Inlined or with many rows, the compiler would add one weight at a time.
#[inline(never)]
fn add<const COUNT: usize>(sum: &mut WeightRow, rows: [&WeightRow; COUNT]) {
    for unit in 0..HIDDEN {
        sum[unit] = rows.iter().fold(sum[unit], |total, row| total.wrapping_add(row[unit]));
    }
}

/// Reads a weights file: a row of numbers on each line, and comments after `#`.
pub fn parse(text: &str) -> Option<Vec<WeightRow>> {
    let row = |line: &str| -> Option<WeightRow> {
        let weights: Option<Vec<i16>> =
            line.split_whitespace().map(|weight| weight.parse().ok()).collect();
        weights?.try_into().ok()
    };
    let rows: Vec<WeightRow> =
        text.lines().filter(|line| !line.starts_with('#')).map(row).collect::<Option<_>>()?;
    (rows.len() == STAGES * ROWS).then_some(rows)
}

impl Network {
    /// The weights that `sowmill-lab mill` made for the rules most like these.
    pub fn tuned(rules: MillRules) -> Arc<Network> {
        static NETWORKS: [OnceLock<Arc<Network>>; WEIGHTS.len()] = [const { OnceLock::new() }; _];
        let nth = RuleKeys::of(rules).weights as usize;
        let read = || Arc::new(Network::new(&parse(WEIGHTS[nth]).unwrap_or_default()));
        Arc::clone(NETWORKS[nth].get_or_init(read))
    }

    /// A network of [`ROWS`] rows for each stage. Rows that are missing are zero.
    pub fn new(rows: &[WeightRow]) -> Network {
        let layer = |stage: usize| {
            let row = |nth: usize| rows.get(stage * ROWS + nth).copied().unwrap_or([0; HIDDEN]);
            let mut rings = [[Aligned([0; HIDDEN]); 256]; 6];
            for input in 0..POINT_INPUTS {
                for set in (0..256).filter(|set| set >> (input % 8) & 1 == 1) {
                    add(&mut rings[input / 8][set].0, [&row(input)]);
                }
            }
            StageWeights { rings, rows: from_fn(|nth| Aligned(row(nth))) }
        };
        Network((0..STAGES).map(layer).collect())
    }

    /// What to add to the plain score of a board, in hundredths of a piece for the mover.
    pub fn correction(&self, board: &MoverView, grid: Grid) -> i32 {
        let layer = &self.0[stage(board)];
        let pieces: u64 = u64::from(board.own.points.0) | u64::from(board.other.points.0) << 24;
        let mut sum = [0; HIDDEN];
        let sets = pieces.to_le_bytes();
        add::<6>(&mut sum, from_fn(|ring| &layer.rings[ring][usize::from(sets[ring])].0));
        const { assert!(FEATURES.is_multiple_of(6)) };
        for inputs in features(board, grid).as_chunks::<6>().0 {
            add(&mut sum, inputs.map(|input| &layer.rows[input].0));
        }
        output(&sum, &layer.rows[INPUTS].0) / OUTPUT_SCALE
    }
}

/// Kept apart so that the compiler turns it into vector instructions.
#[inline(never)]
fn output(sum: &WeightRow, weights: &WeightRow) -> i32 {
    let mut total: i32 = 0;
    for unit in 0..HIDDEN {
        total = total.wrapping_add(i32::from(sum[unit].max(0)) * i32::from(weights[unit]));
    }
    total
}
