//! Rules drawn at random, for the tests of the rules and of the engine.

use fastrand::Rng;
use sowmill::{Blocked, Double, MillRules, Slide, Take, Variant};

/// Any setting of the switches.
pub fn random_mill(random: &mut Rng) -> Variant {
    let mut rules = MillRules::default();
    rules.take = if random.bool() { Take::Any } else { Take::Loose };
    rules.blocked = if random.bool() { Blocked::Pass } else { Blocked::Lose };
    rules.double = if random.bool() { Double::One } else { Double::Two };
    rules.flying = random.bool();
    rules.quiet = [10, 100, 1000, random.u16(MillRules::QUIET)][random.usize(..4)];
    // Half of the games keep the usual board and pieces.
    if random.bool() {
        rules.pieces = random.u8(MillRules::PIECES);
        rules.diagonals = random.bool();
        rules.slide = if random.bool() { Slide::Late } else { Slide::Early };
    }
    Variant::mill(rules).unwrap()
}
