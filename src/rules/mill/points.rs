//! Sets of points as bitboards, and the geometry of the board.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Point;

/// A set of points: bit `n` stands for point `n`. Iterating yields them in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub u32);

const BOARD: u32 = 0x00ff_ffff;
/// The middle of each side of each ring, where the spokes cross.
const MIDDLES: u32 = 0x0055_5555;

/// Every point moved one step clockwise round its ring.
#[inline]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1 & 0x00fe_fefe) | (bits >> 7 & 0x0001_0101)
}

#[inline]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1 & 0x007f_7f7f) | (bits << 7 & 0x0080_8080)
}

/// The points whose spoke has its other two points among these.
#[inline]
const fn spoke_completions(bits: u32) -> u32 {
    (bits << 8 | bits >> 16) & (bits << 16 | bits >> 8) & MIDDLES
}

impl Points {
    /// No point.
    pub const NONE: Points = Points(0);
    /// The whole board.
    pub const ALL: Points = Points(BOARD);

    /// The sixteen lines of three points.
    pub fn lines() -> impl Iterator<Item = Points> {
        let middles = || Points(MIDDLES).map(|point| Points::of(point).0);
        let sides = middles().map(|bit| bit | clockwise(bit) | anticlockwise(bit));
        sides.chain(middles().take(4).map(|bit| bit * 0x0001_0101)).map(Points)
    }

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

    /// The points one step from any of these.
    #[inline]
    pub const fn neighbours(self) -> Points {
        let middles = self.0 & MIDDLES;
        Points(clockwise(self.0) | anticlockwise(self.0) | (middles << 8 | middles >> 8) & BOARD)
    }

    /// The points, free or not, that lie on a line with two of these.
    #[inline]
    pub const fn completions(self) -> Points {
        let (after, before) = (clockwise(self.0), anticlockwise(self.0));
        let corners = (clockwise(after & self.0) | anticlockwise(before & self.0)) & !MIDDLES;
        Points(corners | after & before & MIDDLES | spoke_completions(self.0))
    }

    /// The points, free or not, both of whose lines hold two of these.
    #[inline]
    pub const fn double_completions(self) -> Points {
        let (after, before) = (clockwise(self.0), anticlockwise(self.0));
        let corners = clockwise(after & self.0) & anticlockwise(before & self.0) & !MIDDLES;
        Points(corners | after & before & spoke_completions(self.0))
    }

    /// The slides of these pieces that close a mill: the pieces that can make one, and the points
    /// of `free` where one ends.
    #[inline]
    pub(crate) const fn closing_slides(self, free: Points) -> (Points, Points) {
        let (after, before) = (clockwise(self.0), anticlockwise(self.0));
        let spokes = spoke_completions(self.0);
        let sides = after & before & MIDDLES & free.0;
        // A slide leaves the line along which it goes, so it closes the other one.
        let forward = free.0 & after & (anticlockwise(before & self.0) & !MIDDLES | spokes);
        let backward = free.0 & before & (clockwise(after & self.0) & !MIDDLES | spokes);
        let (up, down) = (sides & self.0 << 8, sides & self.0 >> 8);
        let movers = anticlockwise(forward) | clockwise(backward) | up >> 8 | down << 8;
        (Points(movers), Points(forward | backward | up | down))
    }

    /// Those of these points that stand in a mill.
    #[inline]
    pub const fn in_mills(self) -> Points {
        Points(self.0 & self.completions().0)
    }
}

impl Point {
    /// The points one step away along a line.
    #[inline]
    pub const fn neighbours(self) -> Points {
        Points::of(self).neighbours()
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

#[cfg(test)]
mod tests {
    use super::{BOARD, Points};

    #[test]
    fn closing_slides_are_those_that_end_in_a_mill() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let own = Points(random.u32(..) & BOARD);
            let free = Points(random.u32(..)) & !own;
            let (mut movers, mut ends) = (Points::NONE, Points::NONE);
            for from in own {
                for to in from.neighbours() & free {
                    if (own ^ Points::of(from) ^ Points::of(to)).in_mills().has(to) {
                        (movers, ends) = (movers | Points::of(from), ends | Points::of(to));
                    }
                }
            }
            assert_eq!(own.closing_slides(free), (movers, ends), "{own:?} {free:?}");
        }
    }
}
