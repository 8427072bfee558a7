//! The learned part of the evaluation: for each stage, one hidden layer in 16-bit integers.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::cpu::Cpu;
use super::features::{FEATURES, INPUTS, POINT_INPUTS, STAGES, features, stage};
use super::keys::{RuleKeys, WeightSet};
use crate::rules::MillRules;
use crate::rules::mill::{Grid, MoverView};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// A weighted sum of the hidden layer is this many times a score.
pub const OUTPUT_SCALE: i32 = 2048;
/// The rows of one stage in a weights file: one for each input, then the output weights.
pub const ROWS: usize = INPUTS + 1;
/// The three rings of each side.
const RINGS: usize = 6;

/// One weight for each hidden unit.
pub type WeightRow = [i16; HIDDEN];

/// A row that begins on a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(WeightRow);

struct StageWeights {
    /// For each ring of each side, the summed rows of every set of pieces on it.
    rings: [[Aligned; 256]; RINGS],
    rows: [Aligned; ROWS],
}

/// The weights for one kind of rules.
pub struct Network {
    stages: Vec<StageWeights>,
    cpu: Cpu,
}

/// The weights file that is built into the program.
pub fn shipped(set: WeightSet) -> &'static [u8] {
    match set {
        WeightSet::Molle => include_bytes!("../../../assets/weights/molle.weights"),
        WeightSet::Tournament => include_bytes!("../../../assets/weights/tournament.weights"),
        WeightSet::MolleNoFlying => {
            include_bytes!("../../../assets/weights/molle-no-flying.weights")
        }
        WeightSet::TournamentNoFlying => {
            include_bytes!("../../../assets/weights/tournament-no-flying.weights")
        }
        WeightSet::Lasker => include_bytes!("../../../assets/weights/lasker.weights"),
        WeightSet::Twelve => include_bytes!("../../../assets/weights/twelve.weights"),
    }
}

/// Reads a weights file: the rows of each stage, as little-endian numbers.
pub fn decode(bytes: &[u8]) -> Option<Vec<WeightRow>> {
    let row = |pairs: &[[u8; 2]; HIDDEN]| pairs.map(i16::from_le_bytes);
    let is_whole = bytes.len() == STAGES * ROWS * size_of::<WeightRow>();
    is_whole.then(|| bytes.as_chunks().0.as_chunks().0.iter().map(row).collect())
}

/// The opposite of [`decode`].
pub fn encode(rows: &[WeightRow]) -> Vec<u8> {
    rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

impl StageWeights {
    fn new(row: impl Fn(usize) -> WeightRow) -> StageWeights {
        let mut rings = [[Aligned([0; HIDDEN]); 256]; RINGS];
        for (ring, first) in rings.iter_mut().zip((0..POINT_INPUTS).step_by(8)) {
            for set in 1..256_usize {
                let (lowest, rest) = (row(first + set.trailing_zeros() as usize), set & (set - 1));
                ring[set].0 = from_fn(|unit| ring[rest].0[unit].wrapping_add(lowest[unit]));
            }
        }
        StageWeights { rings, rows: from_fn(|nth| Aligned(row(nth))) }
    }
}

impl Network {
    /// The weights that `sowmill-lab mill train` made for the rules most like these.
    pub fn tuned(rules: MillRules) -> Arc<Network> {
        static NETWORKS: [OnceLock<Arc<Network>>; WeightSet::ALL.len()] =
            [const { OnceLock::new() }; _];
        let set = RuleKeys::of(rules).weights;
        let read = || Arc::new(Network::new(&decode(shipped(set)).unwrap_or_default()));
        Arc::clone(NETWORKS[set as usize].get_or_init(read))
    }

    /// A network of [`ROWS`] rows for each stage. Rows that are missing are zero.
    pub fn new(rows: &[WeightRow]) -> Network {
        let row = |nth: usize| rows.get(nth).copied().unwrap_or([0; HIDDEN]);
        let stages = (0..STAGES).map(|stage| StageWeights::new(|nth| row(stage * ROWS + nth)));
        Network { stages: stages.collect(), cpu: Cpu::for_vectors() }
    }

    /// What to add to the plain score of a board, in hundredths of a piece for the mover.
    #[inline]
    pub fn correction(&self, board: &MoverView, grid: Grid) -> i32 {
        self.cpu.run(
            #[inline(always)]
            |_| self.stages[stage(board)].output(board, grid) / OUTPUT_SCALE,
        )
    }
}

impl StageWeights {
    #[inline(always)]
    fn output(&self, board: &MoverView, grid: Grid) -> i32 {
        let pieces = u64::from(board.own.points.0) | u64::from(board.other.points.0) << 24;
        let mut rows = [&self.rows[0].0; RINGS + FEATURES];
        for ((row, ring), set) in rows.iter_mut().zip(&self.rings).zip(pieces.to_le_bytes()) {
            *row = &ring[usize::from(set)].0;
        }
        for (row, input) in rows[RINGS..].iter_mut().zip(features(board, grid)) {
            *row = &self.rows[input].0;
        }
        // The compiler makes vector instructions of these loops only in this order.
        let mut hidden = [0_i16; HIDDEN];
        for (unit, sum) in hidden.iter_mut().enumerate() {
            for row in rows {
                *sum = sum.wrapping_add(row[unit]);
            }
        }
        let mut total: i32 = 0;
        for (sum, weight) in hidden.into_iter().zip(self.rows[INPUTS].0) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        total
    }
}
