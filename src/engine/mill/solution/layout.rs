//! Where a position stands in its table.
//!
//! The row is the waiting side's set of points, folded by symmetry. The column is the mover's set
//! among the points that the row leaves free, so no move leaves its row. Rows come in groups of 256.

use std::sync::OnceLock;

use super::cpu::Cpu;
use super::lanes::{LANES, Lanes};
use super::material::Material;
use crate::rules::mill::Points;

pub const BOARD: u32 = Points::ALL.0;
pub const SYMMETRIES: usize = 16;

/// The points with the middle ring as the top byte. Every symmetry keeps that ring, so
/// neighbouring sets then fold to neighbouring rows.
pub fn to_set(points: Points) -> u32 {
    points.0 & 0xff | (points.0 & 0xff00) << 8 | points.0 >> 8 & 0xff00
}

pub fn to_points(set: u32) -> Points {
    Points(to_set(Points(set)))
}

/// The image of a set under one of four turns, perhaps mirrored, perhaps turned inside out.
#[inline]
pub fn image(set: u32, symmetry: usize) -> u32 {
    let turn = |set: u32, steps: usize| {
        let wrapped = 0x01_0101 * ((1 << steps) - 1);
        (set << steps & !wrapped | set >> (8 - steps) & wrapped) & BOARD
    };
    let mirrored = if symmetry & 4 == 0 { set } else { turn(set.reverse_bits().swap_bytes(), 1) };
    let set = turn(mirrored, symmetry % 4 * 2);
    if symmetry < 8 { set } else { set & 0xff_0000 | (set & 0xff) << 8 | set >> 8 & 0xff }
}

/// All sets of `size` out of `points` bits, in rising order.
fn subsets(points: u8, size: u8) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> points == 0)
}

pub fn binomial(points: u8, size: u8) -> usize {
    let points = usize::from(points);
    (0..usize::from(size)).fold(1, |ways, done| ways * points.saturating_sub(done) / (done + 1))
}

/// The place of each set of one size in their rising order.
pub struct Numbers {
    /// By a set's upper twelve bits, the number of the first set that has them.
    upper: [u32; 4096],
    /// By its lower twelve bits, how many sets later it comes.
    lower: [u16; 4096],
}

impl Numbers {
    #[inline(always)]
    pub fn of(&self, set: u32) -> usize {
        let set = set as usize;
        self.upper[(set >> 12) % 4096] as usize + usize::from(self.lower[set % 4096])
    }
}

/// The sets of one size, in rising order.
pub struct Columns {
    pub sets: Vec<u32>,
    pub numbers: Box<Numbers>,
}

impl Columns {
    pub fn new(points: u8, size: u8) -> Columns {
        let sets: Vec<u32> = subsets(points, size).collect();
        let mut numbers = Box::new(Numbers { upper: [u32::MAX; 4096], lower: [0; 4096] });
        for (number, &set) in (0..).zip(&sets) {
            let first = &mut numbers.upper[set as usize >> 12];
            *first = number.min(*first);
            numbers.lower[set as usize % 4096] = (number - *first) as u16;
        }
        Columns { sets, numbers }
    }

    pub fn of(material: Material) -> Columns {
        Columns::new(24 - material.waiting, material.mover)
    }

    #[inline(always)]
    pub fn number(&self, set: u32) -> usize {
        self.numbers.of(set)
    }
}

/// Rows that agree in how many points each ring holds stand together, as they share most moves.
fn row_order(set: u32) -> (u32, u32, u32) {
    (set >> 16, (set & 0xff00).count_ones(), set)
}

/// The sets of `size` points that are the least of their images.
pub fn rows(size: u8) -> &'static [u32] {
    static ROWS: [OnceLock<Vec<u32>>; 10] = [const { OnceLock::new() }; 10];
    ROWS[usize::from(size)].get_or_init(|| {
        let least = |&set: &u32| (1..SYMMETRIES).all(|symmetry| image(set, symmetry) >= set);
        let middles = (0..256_u32).filter(|ring| ring.count_ones() <= size.into());
        let whole = |middle: u32| {
            subsets(16, size - middle.count_ones() as u8).map(move |rest| middle << 16 | rest)
        };
        let mut rows: Vec<u32> =
            middles.filter(|ring| least(&(ring << 16))).flat_map(whole).filter(least).collect();
        rows.sort_unstable_by_key(|&set| row_order(set));
        rows
    })
}

/// The lanes of a group whose rows pass a test.
pub fn lanes_where(rows: &[u32], test: impl Fn(u32) -> bool) -> Lanes {
    let mut lanes = Lanes::NONE;
    (0..rows.len()).filter(|&lane| test(rows[lane])).for_each(|lane| lanes.set(lane));
    lanes
}

/// The groups of rows in a table, and the columns of each.
pub fn size(material: Material) -> (usize, usize) {
    (rows(material.waiting).len().div_ceil(LANES), binomial(24 - material.waiting, material.mover))
}

/// The row and the column of a board.
pub fn locate(mover: Points, waiting: Points) -> (usize, usize) {
    let images = (0..SYMMETRIES).map(|symmetry| (image(to_set(waiting), symmetry), symmetry));
    let (least, symmetry) = images.fold((u32::MAX, 0), Ord::min);
    let row = rows(waiting.size() as u8).partition_point(|&set| row_order(set) < row_order(least));
    let set = image(to_set(mover), symmetry);
    let packed = Cpu::PORTABLE.pack::<3>(set.into(), (!least & BOARD).into());
    let places = Points(packed as u32).zip(1..);
    (row, places.map(|(place, nth)| binomial(place.index() as u8, nth)).sum())
}
