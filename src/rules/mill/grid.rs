//! The lines of the board, and what follows from them for a set of points.

use super::{Point, Points};

/// The middle of each side of each ring.
const MIDDLES: u32 = 0x0055_5555;

/// The lines of a board: three rings, and the spokes that join them. The ordinary board has a spoke
/// at the middle of each side, and diagonals are four more spokes at the corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The points that lie on a spoke.
    spokes: u32,
}

/// Every point moved one step clockwise round its ring.
#[inline]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1 & 0x00fe_fefe) | (bits >> 7 & 0x0001_0101)
}

#[inline]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1 & 0x007f_7f7f) | (bits << 7 & 0x0080_8080)
}

/// The points that would complete a line of some pieces, by the kind of line.
struct Completions {
    /// Corners that end a side, going clockwise.
    side_ends: u32,
    /// Corners that begin one.
    side_starts: u32,
    side_middles: u32,
    spokes: u32,
}

impl Grid {
    /// Sixteen lines, as in Nine Men's Morris.
    pub const PLAIN: Grid = Grid { spokes: MIDDLES };
    /// Twenty lines, as in Twelve Men's Morris.
    pub const DIAGONALS: Grid = Grid { spokes: Points::ALL.0 };

    /// The lines of three points.
    pub fn lines(self) -> impl Iterator<Item = Points> {
        let bits = |set: u32| Points(set).map(|point| Points::of(point).0);
        let sides = bits(MIDDLES).map(|bit| bit | clockwise(bit) | anticlockwise(bit));
        sides.chain(bits(self.spokes & 0xff).map(|bit| bit * 0x0001_0101)).map(Points)
    }

    #[inline]
    const fn completions(self, pieces: u32) -> Completions {
        let (after, before) = (clockwise(pieces), anticlockwise(pieces));
        Completions {
            side_ends: clockwise(after & pieces) & !MIDDLES,
            side_starts: anticlockwise(before & pieces) & !MIDDLES,
            side_middles: after & before & MIDDLES,
            spokes: (pieces << 8 | pieces >> 16) & (pieces << 16 | pieces >> 8) & self.spokes,
        }
    }
}

impl Completions {
    #[inline]
    const fn of_sides(&self) -> u32 {
        self.side_ends | self.side_starts | self.side_middles
    }
}

impl Points {
    /// The points one step from any of these.
    #[inline]
    pub const fn neighbours(self, grid: Grid) -> Points {
        let on_spokes = self.0 & grid.spokes;
        let across = (on_spokes << 8 | on_spokes >> 8) & Points::ALL.0;
        Points(clockwise(self.0) | anticlockwise(self.0) | across)
    }

    /// The points, free or not, that lie on a line with two of these.
    #[inline]
    pub const fn completions(self, grid: Grid) -> Points {
        let found = grid.completions(self.0);
        Points(found.of_sides() | found.spokes)
    }

    /// The points, free or not, that complete two lines of these, or three.
    #[inline]
    pub const fn double_completions(self, grid: Grid) -> Points {
        let found = grid.completions(self.0);
        Points(found.side_ends & found.side_starts | found.of_sides() & found.spokes)
    }

    /// The slides of these pieces that close a mill: the pieces that can make one, and the points
    /// of `free` where one ends.
    #[inline]
    pub const fn closing_slides(self, free: Points, grid: Grid) -> (Points, Points) {
        let found = grid.completions(self.0);
        // A slide leaves the line along which it goes, so it closes another one.
        let forward = free.0 & clockwise(self.0) & (found.side_starts | found.spokes);
        let backward = free.0 & anticlockwise(self.0) & (found.side_ends | found.spokes);
        let sides = free.0 & found.of_sides() & grid.spokes;
        let (up, down) = (sides & self.0 << 8, sides & self.0 >> 8);
        let movers = anticlockwise(forward) | clockwise(backward) | up >> 8 | down << 8;
        (Points(movers), Points(forward | backward | up | down))
    }

    /// Those of these points that stand in a mill.
    #[inline]
    pub const fn in_mills(self, grid: Grid) -> Points {
        Points(self.0 & self.completions(grid).0)
    }
}

impl Point {
    /// The points one step away along a line.
    #[inline]
    pub const fn neighbours(self, grid: Grid) -> Points {
        Points::of(self).neighbours(grid)
    }
}
