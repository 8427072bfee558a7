//! For every set of points, the row that it folds to. The solver looks this up once a board.

use super::layout::{BOARD, Columns, SYMMETRIES, image, rows};

/// The row to which a set folds, and how.
#[derive(Clone, Copy, Default)]
pub struct Fold {
    /// The points that the row leaves free, and in the top byte its lane.
    pub free_and_lane: u32,
    pub group: u16,
    /// A bit for each symmetry that takes the set to the row.
    pub symmetries: u16,
}

/// The fold of each set of one size.
pub struct Folds {
    pub sets: Columns,
    pub folds: Vec<Fold>,
}

impl Folds {
    pub fn new(size: u8) -> Folds {
        let mut sets = Columns::new(24, size);
        let mut folds = vec![Fold::default(); std::mem::take(&mut sets.sets).len()];
        for (row, &least) in rows(size).iter().enumerate() {
            for symmetry in 0..SYMMETRIES {
                // A mirror undoes itself, and a turn is undone by the opposite one.
                let inverse = if symmetry & 5 == 1 { symmetry ^ 2 } else { symmetry };
                let fold = &mut folds[sets.number(image(least, inverse))];
                fold.free_and_lane = !least & BOARD | (row as u32) << 24;
                fold.group = (row >> 8) as u16;
                fold.symmetries |= 1 << symmetry;
            }
        }
        Folds { sets, folds }
    }
}
