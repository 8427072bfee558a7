//! The Obridjie engine, the review, the puzzles and the sample matches.

mod assets;
mod player;
mod review;
mod solver;
mod support;
