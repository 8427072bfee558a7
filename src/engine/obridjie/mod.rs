//! Obridjie, solved on the player's machine.

mod cache;
mod endings;
mod lookahead;
mod perfect;
mod player;
mod race;
mod repetition;
mod solver;
mod step;
mod traps;

pub use endings::{Endings, boards};
pub use player::ObridjieEngine;
