//! The rows of a table: one for each set of points and all its symmetric images.
//!
//! A *set* here is a `u32` like [`Points`], but with the middle ring as its top byte. Every symmetry
//! keeps that ring in the middle, so neighbouring sets fold to neighbouring rows.

use std::sync::OnceLock;

use super::subsets::{Ranks, Subsets, subsets};
use crate::engine::mill::symmetry::{SYMMETRIES, image, inverse};
use crate::rules::mill::Points;

/// The set of all points.
pub const BOARD: u32 = Points::ALL.0;

#[inline]
pub fn to_set(points: Points) -> u32 {
    points.0 & 0xff | (points.0 & 0xff00) << 8 | points.0 >> 8 & 0xff00
}

#[inline]
pub fn to_points(set: u32) -> Points {
    // Swapping the same two bytes again undoes it.
    Points(to_set(Points(set)))
}

/// The [`image`] of a set.
#[inline]
pub fn set_image(set: u32, symmetry: usize) -> u32 {
    to_set(image(to_points(set), symmetry))
}

/// Rows that agree in how many points each ring holds stand together, as they share most moves.
fn row_order(set: u32) -> (u32, u32, u32) {
    (set >> 16, (set & 0xff00).count_ones(), set)
}

fn is_least_image(set: u32) -> bool {
    (1..SYMMETRIES).all(|symmetry| set_image(set, symmetry) >= set)
}

/// The sets of `size` points that are the least of their images, in the order of the rows.
pub fn rows(size: u8) -> &'static [u32] {
    static ROWS: [OnceLock<Vec<u32>>; 25] = [const { OnceLock::new() }; _];
    ROWS[usize::from(size)].get_or_init(|| {
        let mut rows = Vec::new();
        // The middle ring is the top byte, so a set can be the least only if that ring is.
        for middle in (0..256_u32).map(|ring| ring << 16).filter(|&ring| is_least_image(ring)) {
            if let Some(others) = size.checked_sub(middle.count_ones() as u8) {
                let sets = subsets(16, others).map(|rest| middle | rest);
                rows.extend(sets.filter(|&set| is_least_image(set)));
            }
        }
        rows.sort_unstable_by_key(|&set| row_order(set));
        rows
    })
}

/// The number of the row to which `points` fold, and a symmetry that takes them there. It needs no
/// [`Folds`], which for nine pieces are too large to build for a few look-ups.
pub fn find_row(points: Points) -> (usize, usize) {
    let images = (0..SYMMETRIES).map(|symmetry| (to_set(image(points, symmetry)), symmetry));
    let (least, symmetry) = images.fold((u32::MAX, 0), Ord::min);
    let row = rows(points.size() as u8).partition_point(|&set| row_order(set) < row_order(least));
    (row, symmetry)
}

/// The row to which a set folds, and how. The row's number is split into a group of 256 rows and a
/// lane in that group, as the solution's inner loop needs it.
#[derive(Clone, Copy, Default)]
pub struct Fold {
    /// The points that the row leaves free, and in the top byte its lane.
    pub free_and_lane: u32,
    pub group: u16,
    /// A bit for each symmetry that takes the set to the row.
    pub symmetries: u16,
}

impl Fold {
    #[inline]
    pub fn row(self) -> usize {
        usize::from(self.group) << 8 | (self.free_and_lane >> 24) as usize
    }
}

/// The fold of every set of one size.
pub struct Folds {
    pub ranks: Box<Ranks>,
    pub by_rank: Vec<Fold>,
}

impl Folds {
    pub fn new(size: u8) -> Folds {
        let Subsets { sets, ranks } = Subsets::new(24, size);
        let mut by_rank = vec![Fold::default(); sets.len()];
        for (row, &least) in rows(size).iter().enumerate() {
            for symmetry in 0..SYMMETRIES {
                let fold = &mut by_rank[ranks.of(set_image(least, inverse(symmetry)))];
                fold.free_and_lane = !least & BOARD | (row as u32) << 24;
                fold.group = (row >> 8) as u16;
                fold.symmetries |= 1 << symmetry;
            }
        }
        Folds { ranks, by_rank }
    }

    #[inline]
    pub fn of(&self, points: Points) -> Fold {
        self.by_rank[self.ranks.of(to_set(points))]
    }
}
