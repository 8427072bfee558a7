//! Where a position stands in its table.
//!
//! The waiting side's pieces pick the row and the mover's the column, so no move leaves its row.
//! Rows come in groups of 256. [`geometry`](crate::engine::mill::geometry) defines both orders.

use rustc_hash::FxHashMap;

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

/// Where the boards with one set of waiting pieces stand.
#[derive(Clone, Copy)]
struct RowPlace {
    row: usize,
    /// What takes the set to the row.
    symmetry: usize,
    /// The place of each point among those that the row leaves free.
    places: [u8; 24],
}

/// Finds boards in their tables. It remembers the rows, as a search meets the same few often.
#[derive(Default)]
pub struct Locator(FxHashMap<Points, RowPlace>);

impl Locator {
    const MOST_REMEMBERED: usize = 10_000;

    /// The row and the column of a board.
    pub fn locate(&mut self, mover: Points, waiting: Points) -> (usize, usize) {
        if self.0.len() >= Locator::MOST_REMEMBERED {
            self.0.clear();
        }
        let RowPlace { row, symmetry, places } = self.0.entry(waiting).or_insert_with(|| {
            let (row, symmetry) = find_row(waiting);
            RowPlace { row, symmetry, places: free_places(to_set(image(waiting, symmetry))) }
        });
        (*row, rank(to_set(image(mover, *symmetry)), places))
    }
}
