//! How boards are numbered, for the endgame tables and the solution alike.
//!
//! One side's pieces are turned into the least of their sixteen symmetric images, which picks a
//! *row*. The other side's pieces are turned with them, and their rank among the points that the
//! row leaves free is the *column*. The solution's files depend on both orders.

mod rows;
mod subsets;

pub use rows::{BOARD, Folds, find_row, rows, set_image, to_points, to_set};
pub use subsets::{Subsets, binomial, free_places, rank, subsets};
