//! Rules drawn at random, for the tests of the rules and of the engine.

use fastrand::Rng;
use sowmill::{Blocked, Double, MillRules, Take, Variant};

/// Any setting of the five switches.
pub fn random_mill(random: &mut Rng) -> Variant {
    let mut rules = MillRules::default();
    rules.take = if random.bool() { Take::Any } else { Take::Loose };
    rules.blocked = if random.bool() { Blocked::Pass } else { Blocked::Lose };
    rules.double = if random.bool() { Double::One } else { Double::Two };
    rules.flying = random.bool();
    rules.quiet = [10, 100, 1000, random.u16(MillRules::QUIET)][random.usize(..4)];
    Variant::mill(rules).unwrap()
}
