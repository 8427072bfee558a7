//! Where each board of an endgame stands in its table.
//!
//! The larger side's pieces pick the row, and the other side's the column. All rows with the larger
//! side to move come first. Unless the sides are equal, they follow again with the other to move.

use super::endgame::Endgame;
use crate::engine::mill::geometry::{Folds, free_places, rank, rows, subsets, to_points};
use crate::engine::mill::symmetry::image;
use crate::rules::mill::{Force, MoverView, Points};

/// The numbering of one endgame. In a row that is its own image, some columns are never used.
pub struct EndgameIndex {
    pub endgame: Endgame,
    folds: Folds,
    /// For each row, the place of each point among those that it leaves free.
    places: Vec<[u8; 24]>,
    /// The smaller side's pieces in each column, as such places.
    columns: Vec<u32>,
}

impl EndgameIndex {
    pub fn new(endgame: Endgame) -> EndgameIndex {
        let Endgame { major, minor } = endgame;
        EndgameIndex {
            endgame,
            folds: Folds::new(major),
            places: rows(major).iter().map(|&row| free_places(to_points(row).0)).collect(),
            columns: subsets(24 - major, minor).collect(),
        }
    }

    /// The number of rows, for both sides to move.
    pub fn height(&self) -> usize {
        let sides = if self.endgame.major == self.endgame.minor { 1 } else { 2 };
        sides * self.places.len()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// Where a board and all its images are kept.
    #[inline]
    pub fn offset(&self, board: &MoverView) -> usize {
        let (major, minor, first_row) = if board.own.material == self.endgame.major {
            (board.own.points, board.other.points, 0)
        } else {
            (board.other.points, board.own.points, self.places.len())
        };
        let fold = self.folds.of(major);
        let (mut symmetries, mut least) = (fold.symmetries, u32::MAX);
        while symmetries != 0 {
            least = least.min(image(minor, symmetries.trailing_zeros() as usize).0);
            symmetries &= symmetries - 1;
        }
        (first_row + fold.row()) * self.width() + rank(least, &self.places[fold.row()])
    }

    /// A function from each column of `row` to its board.
    pub fn boards(&self, row: usize) -> impl Fn(usize) -> MoverView {
        let points = to_points(rows(self.endgame.major)[row % self.places.len()]);
        let major = Force::placed(points, self.endgame.major);
        let major_moves = row < self.places.len();
        let free: Vec<Points> = (!points).map(Points::of).collect();
        move |column| {
            let places = Points(self.columns[column]);
            let points = places.fold(Points::NONE, |points, place| points | free[place.index()]);
            let minor = Force::placed(points, self.endgame.minor);
            let (own, other) = if major_moves { (major, minor) } else { (minor, major) };
            MoverView { own, other }
        }
    }

    /// The rows in which the mover has `mover` pieces, each with the number of its different images.
    pub fn weighted_rows(&self, mover: u8) -> impl Iterator<Item = (usize, u64)> {
        let mut weights = vec![0; self.places.len()];
        for fold in &self.folds.by_rank {
            weights[fold.row()] += 1;
        }
        let first_row = if mover == self.endgame.major { 0 } else { self.places.len() };
        (first_row..).zip(weights)
    }
}
