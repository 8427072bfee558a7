//! The 24 points.

use std::fmt;

/// A point of the board. Points are numbered ring by ring from the inside, each ring clockwise
/// from its top middle point, so that a ring is one byte of a set of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

const NAMES: [&str; 24] = [
    "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5", //
    "d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6", //
    "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7",
];

impl Point {
    /// The points row by row from the top, each row from the left.
    pub const READING_ORDER: [Point; 24] = {
        let order =
            [23, 16, 17, 15, 8, 9, 7, 0, 1, 22, 14, 6, 2, 10, 18, 5, 4, 3, 13, 12, 11, 21, 20, 19];
        let mut points = [Point(0); 24];
        let mut place = 0;
        while place < 24 {
            points[place] = Point(order[place]);
            place += 1;
        }
        points
    };

    /// The point with this number, which must be below 24.
    #[inline]
    pub const fn new(index: usize) -> Point {
        debug_assert!(index < 24);
        Point(index as u8)
    }

    /// The point with this name, in either case.
    pub fn from_name(name: &str) -> Option<Point> {
        NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(Point::new)
    }

    /// The point's name, such as `d6`.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// The point's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column from the left and the row from the bottom, each from 0 to 6.
    pub fn coordinates(self) -> (u8, u8) {
        let name = self.name().as_bytes();
        (name[0] - b'a', name[1] - b'1')
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
