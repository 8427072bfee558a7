//! The evaluation's network in floating point, fitted to samples by Adam.

use std::array::from_fn;

use fastrand::Rng;
use sowmill::engine::mill::Cpu;
use sowmill::engine::mill::features::{INPUTS, STAGES, features, plain_score, stage};
use sowmill::engine::mill::network::{HIDDEN, OUTPUT_SCALE, ROWS, WeightRow};
use sowmill::engine::mill::symmetry::{SYMMETRIES, image};
use sowmill::rules::mill::{Grid, MoverView};

/// The score whose `tanh` is taken as 1, as in `Value::standing`.
const SCORE_UNIT: f32 = 200.0;
/// An input weight of 1 as an integer.
const INPUT_UNIT: f32 = 512.0;
/// An output weight of 1 as an integer.
const OUTPUT_UNIT: f32 = SCORE_UNIT * OUTPUT_SCALE as f32 / INPUT_UNIT;
/// At most 42 inputs are on, and their sum must fit in 16 bits.
const MOST_WEIGHT: f32 = 1.5;
/// A sure standing is learned as this, which keeps scores finite.
const SURE: f32 = 0.99;
/// A sample that is missed by less is not worth the time to learn from.
const NEGLIGIBLE: f32 = 0.002;
const BATCH: usize = 2048;
const DECAY: f32 = 0.02;

/// The score at which a board is as likely to be won as not.
const EDGE: f32 = 130.0;
/// The change of score that multiplies the odds of a win by e.
const SPREAD: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: MoverView,
    /// The mover's chance to win less the chance to lose.
    pub worth: f32,
}

type Weights = Vec<[f32; HIDDEN]>;

/// How a score gives the chance to win less the chance to lose.
#[derive(Clone, Copy)]
pub enum Link {
    /// As `Value::standing` has it.
    Standing,
    /// By a logistic curve for a win and another for a loss. Draws may then have any score between
    /// the two edges, so the network need not flatten what makes one draw better than another.
    Ordinal,
}

impl Link {
    fn worth(self, score: f32) -> f32 {
        let win = |score: f32| 1.0 / (1.0 + ((EDGE - score) / SPREAD).clamp(-30.0, 30.0).exp());
        match self {
            Link::Standing => (score / SCORE_UNIT).tanh(),
            Link::Ordinal => win(score) - win(-score),
        }
    }

    /// What the worth of a sample is learned as.
    fn target(self, worth: f32) -> f32 {
        match self {
            Link::Standing => SURE * worth,
            Link::Ordinal => worth,
        }
    }
}

pub struct Learner {
    weights: Weights,
    link: Link,
    grid: Grid,
}

fn unit(row: usize) -> f32 {
    if row % ROWS == INPUTS { OUTPUT_UNIT } else { INPUT_UNIT }
}

#[inline(always)]
fn add(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight;
    }
}

/// What the network makes of one board.
struct Pass {
    /// The rows of the inputs that are on.
    rows: Vec<usize>,
    output_row: usize,
    hidden: [f32; HIDDEN],
}

impl Pass {
    fn new() -> Pass {
        Pass { rows: Vec::new(), output_row: 0, hidden: [0.0; HIDDEN] }
    }

    /// The score of a board seen through a symmetry.
    #[inline(always)]
    fn run(&mut self, weights: &Weights, board: &MoverView, grid: Grid, symmetry: usize) -> f32 {
        let first = stage(board) * ROWS;
        self.output_row = first + INPUTS;
        self.rows.clear();
        self.rows.extend(features(board, grid).map(|input| first + input));
        for (points, offset) in [(board.own.points, first), (board.other.points, first + 24)] {
            self.rows.extend(image(points, symmetry).map(|point| offset + point.index()));
        }
        let mut sum = [0.0; HIDDEN];
        for &row in &self.rows {
            add(&mut sum, &weights[row]);
        }
        self.hidden = sum.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let output: f32 =
            self.hidden.iter().zip(&weights[self.output_row]).map(|(a, b)| a * b).sum();
        output * SCORE_UNIT + plain_score(board, grid) as f32
    }

    /// Adds the slope of every weight, given by how much the board's worth was missed.
    #[inline(always)]
    fn blame(&self, weights: &Weights, miss: f32, slopes: &mut Weights) {
        let outputs = &weights[self.output_row];
        let back = from_fn(|nth| if self.hidden[nth] > 0.0 { miss * outputs[nth] } else { 0.0 });
        add(&mut slopes[self.output_row], &self.hidden.map(|hidden| miss * hidden));
        for &row in &self.rows {
            add(&mut slopes[row], &back);
        }
    }
}

impl Learner {
    /// These weights or, given none, small random ones, which change the plain score little.
    pub fn new(rows: &[WeightRow], link: Link, grid: Grid, random: &mut Rng) -> Learner {
        let row = |nth: usize| match rows.get(nth) {
            Some(row) => row.map(|weight| f32::from(weight) / unit(nth)),
            None => from_fn(|_| (random.f32() - 0.5) * 0.1),
        };
        Learner { weights: (0..STAGES * ROWS).map(row).collect(), link, grid }
    }

    /// The weights as the engine holds them.
    pub fn rows(&self) -> Vec<WeightRow> {
        let row = |(nth, row): (usize, &[f32; HIDDEN])| row.map(|w| (w * unit(nth)).round() as i16);
        self.weights.iter().enumerate().map(row).collect()
    }

    /// The root of the mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let mut pass = Pass::new();
        let squared = |sample: &Sample| {
            let score = pass.run(&self.weights, &sample.board, self.grid, 0);
            f64::from(self.link.worth(score) - sample.worth).powi(2)
        };
        (samples.iter().map(squared).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// Lowers the cross-entropy over `draws` random samples, each under a random symmetry.
    pub fn fit(&mut self, samples: &[Sample], draws: usize, peak_rate: f32, random: &mut Rng) {
        Cpu::for_vectors().run(
            #[inline(always)]
            |_| self.descend(samples, draws, peak_rate, random),
        );
    }

    #[inline(always)]
    fn descend(&mut self, samples: &[Sample], draws: usize, peak_rate: f32, random: &mut Rng) {
        let zeros = vec![[0.0; HIDDEN]; self.weights.len()];
        let [mut slopes, mut means, mut squares] = [(); 3].map(|()| zeros.clone());
        let (mut pass, steps) = (Pass::new(), draws / BATCH);
        for step in 0..steps {
            // Gathered first, so that the waits for memory overlap.
            let batch: Vec<Sample> =
                (0..BATCH).map(|_| samples[random.usize(..samples.len())]).collect();
            for sample in batch {
                let score =
                    pass.run(&self.weights, &sample.board, self.grid, random.usize(..SYMMETRIES));
                let miss = self.link.worth(score) - self.link.target(sample.worth);
                if miss.abs() > NEGLIGIBLE {
                    pass.blame(&self.weights, miss, &mut slopes);
                }
            }
            // The rate rises while the running means fill, then falls to nothing.
            let rate =
                peak_rate * (step as f32 / 200.0).min(1.0) * (1.0 - step as f32 / steps as f32);
            let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            let weights = self.weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened_mut());
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                // The trifle keeps unused weights clear of subnormal numbers, which are slow.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                let change = *mean / (square.sqrt() + 1e-3) + DECAY * *weight;
                *weight = (*weight - rate * change).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
        }
    }
}
