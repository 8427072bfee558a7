//! Numbering the placements of an ending, with symmetry folded.
//!
//! The larger side's pieces are turned into the standard member of their symmetry class, which
//! picks a row. The other side's pieces, turned likewise, are ranked among the free points.

use super::material::Material;
use crate::engine::mill::symmetry::{SYMMETRIES, image};
use crate::rules::mill::Points;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
static CHOOSE: [[u32; 32]; 8] = {
    let mut choose = [[0; 32]; 8];
    choose[0] = [1; 32];
    let mut entry = 32;
    while entry < 8 * 32 {
        let (k, n) = (entry / 32, entry % 32);
        if n > 0 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
        }
        entry += 1;
    }
    choose
};

/// The sets of `size` of the first `among` points, in rising order, which is that of their ranks.
fn subsets(size: u8, among: u8) -> impl Iterator<Item = Points> {
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next)
        .take_while(move |&set| set < 1 << among)
        .map(Points)
}

#[inline]
fn rank(set: Points, number: impl Fn(usize) -> usize) -> usize {
    set.zip(&CHOOSE[1..]).map(|(point, row)| row[number(point.index()) % 32] as usize).sum()
}

/// Where a set of the larger side's pieces belongs.
#[derive(Clone, Copy, Default)]
struct Fold {
    row: u16,
    /// A bit for each symmetry that turns the set into the row's own.
    symmetries: u16,
}

#[derive(Clone)]
struct Row {
    major: Points,
    /// For each free point, how many free points come before it.
    numbers: [u8; 24],
}

/// The numbering of one ending.
#[derive(Clone)]
pub struct Index {
    folds: Vec<Fold>,
    rows: Vec<Row>,
    /// The smaller side's sets, as numbers of free points.
    columns: Vec<Points>,
}

impl Index {
    pub fn new(ending: Material) -> Index {
        let mut folds = vec![Fold::default(); CHOOSE[ending.major as usize][24] as usize];
        let mut rows = Vec::new();
        for (place, major) in subsets(ending.major, 24).enumerate() {
            let images: [u32; SYMMETRIES] = std::array::from_fn(|turn| image(major, turn).0);
            let least = images.into_iter().fold(major.0, u32::min);
            let row = if least == major.0 {
                let before = |point: usize| (!major.0 & ((1 << point) - 1)).count_ones() as u8;
                rows.push(Row { major, numbers: std::array::from_fn(before) });
                rows.len() as u16 - 1
            } else {
                folds[rank(Points(least), |point| point)].row
            };
            let symmetries: u16 =
                (0..SYMMETRIES).map(|turn| u16::from(images[turn] == least) << turn).sum();
            folds[place] = Fold { row, symmetries };
        }
        Index { folds, rows, columns: subsets(ending.minor, 24 - ending.major).collect() }
    }

    /// How many indices there are. A few are never used, in rows that are their own mirror image.
    pub fn len(&self) -> usize {
        self.rows.len() * self.width()
    }

    /// How many indices share one set of the larger side's pieces.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The index of a placement and all its images.
    #[inline]
    pub fn of(&self, major: Points, minor: Points) -> usize {
        let Fold { row, mut symmetries } = self.folds[rank(major, |point| point)];
        let mut least = u32::MAX;
        while symmetries != 0 {
            least = least.min(image(minor, symmetries.trailing_zeros() as usize).0);
            symmetries &= symmetries - 1;
        }
        let numbers = &self.rows[usize::from(row)].numbers;
        usize::from(row) * self.width() + rank(Points(least), |point| numbers[point].into())
    }

    /// Reads the placements of one row: the larger side's pieces, then the other's, by column.
    pub fn row(&self, row: usize) -> impl Fn(usize) -> (Points, Points) {
        let major = self.rows[row].major;
        let free: Vec<Points> = (!major).map(Points::of).collect();
        move |column| {
            (major, self.columns[column].fold(Points::NONE, |set, nth| set | free[nth.index()]))
        }
    }

    /// How many sets of the larger side's pieces each row stands for.
    pub fn weights(&self) -> Vec<u64> {
        let mut weights = vec![0; self.rows.len()];
        self.folds.iter().for_each(|fold| weights[usize::from(fold.row)] += 1);
        weights
    }
}
