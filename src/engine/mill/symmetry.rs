//! The sixteen symmetries of the board: four turns, a mirror, and the swap of inner and outer ring.
//!
//! In a symmetry's number, the two low bits count quarter turns, 4 mirrors the board before it is
//! turned, and 8 swaps the rings. The solution's files depend on these numbers.

use crate::rules::mill::{MoverView, Points};

/// How many symmetries there are. Number 0 changes nothing.
pub const SYMMETRIES: usize = 16;

/// For each of the eight symmetries of a square, the image of every set of points on one ring.
static RINGS: [[u8; 256]; 8] = {
    let mut images = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (symmetry, ring) = (entry / 256, entry as u8);
        let mirrored = if symmetry < 4 { ring } else { ring.reverse_bits().rotate_left(1) };
        images[symmetry][ring as usize] = mirrored.rotate_left(2 * symmetry as u32);
        entry += 1;
    }
    images
};

/// The image of `points` under a symmetry.
#[inline]
pub fn image(points: Points, symmetry: usize) -> Points {
    let ring = |shift: u32| u32::from(RINGS[symmetry % 8][(points.0 >> shift) as usize % 256]);
    let swap = (symmetry as u32 & 8) * 2;
    Points(ring(0) << swap | ring(8) << 8 | ring(16) << (16 - swap))
}

/// The symmetry that undoes this one. Only a quarter turn without a mirror does not undo itself.
pub fn inverse(symmetry: usize) -> usize {
    if symmetry & 5 == 1 { symmetry ^ 2 } else { symmetry }
}

/// The pieces of both sides, the same for a board and all its images.
pub fn shape(board: &MoverView) -> [u32; 2] {
    let seen = |symmetry| [board.own, board.other].map(|force| image(force.points, symmetry).0);
    (1..SYMMETRIES).map(seen).fold(seen(0), Ord::min)
}
