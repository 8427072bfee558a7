//! Sets of points as bitboards.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Point;

/// A set of points: bit `n` stands for point `n`. Iterating yields them in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub u32);

const BOARD: u32 = 0x00ff_ffff;

impl Points {
    /// No point.
    pub const NONE: Points = Points(0);
    /// The whole board.
    pub const ALL: Points = Points(BOARD);

    /// The set of one point.
    #[inline]
    pub const fn of(point: Point) -> Points {
        Points(1 << point.index())
    }

    /// Whether the set holds `point`.
    #[inline]
    pub const fn has(self, point: Point) -> bool {
        self.0 >> point.index() & 1 != 0
    }

    /// How many points the set holds.
    #[inline]
    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        (self.0 != 0).then(|| {
            let point = Point::new(self.0.trailing_zeros() as usize);
            self.0 &= self.0 - 1;
            point
        })
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, |set, point| set | Points::of(point))
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline]
    fn bitand(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Points;

    #[inline]
    fn bitor(self, other: Points) -> Points {
        Points(self.0 | other.0)
    }
}

impl BitXor for Points {
    type Output = Points;

    #[inline]
    fn bitxor(self, other: Points) -> Points {
        Points(self.0 ^ other.0)
    }
}

impl Not for Points {
    type Output = Points;

    #[inline]
    fn not(self) -> Points {
        Points(!self.0 & BOARD)
    }
}
