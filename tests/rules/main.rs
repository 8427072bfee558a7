//! The rules of both games, and the match that is played by them.

mod decided;
mod matches;
mod mill;
mod names;
mod obridjie;
mod properties;
mod relatives;
mod sowing;
mod support;
mod vectors;
