//! The engine of the sowing board. Obridjie and Whyo are solved on the player's machine, and J'erin
//! as far as there is time.

mod cache;
mod deepening;
mod endgame;
mod estimator;
mod forced_capture;
mod key;
mod lookahead;
mod open_questions;
mod perfect;
mod player;
mod proofs;
mod repetition;
mod row;
mod solver;
mod step;
mod stop_condition;
mod transpositions;
mod traps;

pub use endgame::{EndgameTable, boards};
pub use player::ObridjieEngine;
