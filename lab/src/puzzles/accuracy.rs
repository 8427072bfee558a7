//! Whether the review's accuracy tells the stronger player from the weaker.

use std::error::Error;

use sowmill::engine::review::{accuracy, review};
use sowmill::engine::{Engine, Stop};
use sowmill::{Side, Variant};

use crate::puzzles::play::play;

/// In this share of the games, level 6 must have a higher accuracy than level 2.
const TARGET: f32 = 0.9;

pub fn run(engine: &mut Engine, variant: Variant, games: u64) -> Result<String, Box<dyn Error>> {
    let (mut right, mut sums) = (0, [0.0; 2]);
    for seed in 0..games {
        let (strong, levels) = [(Side::First, [6, 2]), (Side::Second, [2, 6])][seed as usize % 2];
        let game = play(engine, variant, levels, usize::MAX, seed);
        let mut verdicts = Vec::new();
        review(engine, &game, &Stop::default(), &mut |_, own| verdicts.push(own));
        let both = [strong, !strong].map(|side| accuracy(verdicts.iter(), side).unwrap_or(0.0));
        right += u32::from(both[0] > both[1]);
        sums = [sums[0] + both[0], sums[1] + both[1]];
        eprintln!("game {seed}: {:.1} against {:.1}", both[0], both[1]);
    }
    let [high, low] = sums.map(|sum: f32| sum / games as f32);
    let text =
        format!("level 6 is ahead in {right} of {games}; on average {high:.0} to {low:.0}\n");
    if right as f32 >= TARGET * games as f32 { Ok(text) } else { Err(text.into()) }
}
