//! The sowing engine, the review, the puzzles and the sample matches.

mod assets;
mod causes;
mod jerin;
mod lines;
mod player;
mod review;
mod solver;
mod support;
