//! Obridjie, solved on the player's machine.

mod cache;
mod endgame;
mod forced_capture;
mod lookahead;
mod perfect;
mod player;
mod repetition;
mod solver;
mod step;
mod stop_condition;
mod traps;

pub use endgame::{EndgameTable, boards};
pub use player::ObridjieEngine;
