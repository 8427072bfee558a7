//! Where a position stands in its table.
//!
//! The waiting side's pieces pick the row and the mover's the column, so no move leaves its row.
//! Rows come in groups of 256. [`geometry`](crate::engine::mill::geometry) defines both orders.

use super::lanes::LANES;
use super::material::Material;
use crate::engine::mill::geometry::{Subsets, binomial, find_row, free_places, rank, rows, to_set};
use crate::engine::mill::symmetry::image;
use crate::rules::mill::Points;

/// The columns of a table: the mover's sets, as places among the points that a row leaves free.
pub fn columns_of(material: Material) -> Subsets {
    Subsets::new(24 - material.waiting, material.mover)
}

/// The groups of rows in a table, and the columns of each.
pub fn size(material: Material) -> (usize, usize) {
    (rows(material.waiting).len().div_ceil(LANES), binomial(24 - material.waiting, material.mover))
}

/// The row and the column of a board.
pub fn locate(mover: Points, waiting: Points) -> (usize, usize) {
    let (row, symmetry) = find_row(waiting);
    let [mover, waiting] = [mover, waiting].map(|points| to_set(image(points, symmetry)));
    (row, rank(mover, &free_places(waiting)))
}
