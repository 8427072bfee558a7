//! The moves of 256 rows at once.
//!
//! A column names points by their place among a row's free ones, so the same two places are
//! neighbours in some rows of a group and not in others. Each step and each line therefore comes
//! with the lanes in which it exists.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::lanes::{LANES, Lanes, Ones};
use crate::engine::mill::Cpu;
use crate::engine::mill::geometry::{BOARD, rows, set_image, to_points, to_set};
use crate::engine::mill::symmetry::SYMMETRIES;
use crate::rules::mill::{Grid, Points};

/// Up to 64 steps (two places each) or lines (three), and the lanes in which each exists.
///
/// A `u64` here has a bit for each of these shapes. The tables find the shapes that touch a column's
/// set with one look-up for each of its three bytes.
struct Shapes {
    places: [u32; 64],
    lanes: [Lanes; 64],
    /// The shapes that hold each place.
    through: [u64; 32],
    /// The shapes of which a byte holds an odd number of places.
    odd: [[u64; 256]; 3],
    /// The shapes of which a byte lacks no place.
    whole: [[u64; 256]; 3],
    /// For each quarter of the lanes: the shapes of each of its 64 lanes, then none, then all of them.
    by_lane: [[u64; 66]; 4],
}

impl Shapes {
    fn new(shapes: &[(u32, Lanes)]) -> Shapes {
        let (mut places, mut lanes, mut through) = ([0; 64], [Lanes::NONE; 64], [0; 32]);
        let mut by_lane = [[0; 66]; 4];
        for (index, &shape) in shapes.iter().enumerate() {
            shape.1.each(|lane| {
                by_lane[lane / 64][lane % 64] |= 1 << index;
                by_lane[lane / 64][65] |= 1 << index;
            });
            (places[index], lanes[index]) = shape;
            for place in Ones(shape.0.into()) {
                through[place] |= 1 << index;
            }
        }
        let (mut odd, mut whole) = ([[0; 256]; 3], [[u64::MAX >> (64 - shapes.len()); 256]; 3]);
        for byte in 0..3 {
            for bits in 1..256_usize {
                let lowest = through[8 * byte + bits.trailing_zeros() as usize];
                let rest = bits & (bits - 1);
                odd[byte][bits] = odd[byte][rest] ^ lowest;
                whole[byte][255 - bits] = whole[byte][255 - rest] & !lowest;
            }
        }
        Shapes { places, lanes, through, odd, whole, by_lane }
    }

    /// The shapes that these sets of points have in those of `rows` that leave them free.
    fn among(rows: &[u32], sets: &[u32]) -> Vec<Shapes> {
        let mut found: BTreeMap<u32, Lanes> = BTreeMap::new();
        for (lane, row) in rows.iter().enumerate() {
            for &set in sets.iter().filter(|&set| set & row == 0) {
                let places = Cpu::PORTABLE.pack::<3>(set.into(), (!row & BOARD).into());
                found.entry(places as u32).or_default().set(lane);
            }
        }
        Vec::from_iter(found).chunks(64).map(Shapes::new).collect()
    }

    /// The shapes that exist in any of `lanes`, and perhaps more. Late in an endgame a column has
    /// news in only a lane or two, and most of the group's shapes are then of no concern.
    #[inline(always)]
    fn existing_in(&self, lanes: Lanes) -> u64 {
        let mut shapes = 0;
        for (by_lane, bits) in self.by_lane.iter().zip(lanes.0) {
            let rest = bits & bits.wrapping_sub(1);
            let second = if rest.count_ones() > 1 { 65 } else { rest.trailing_zeros() as usize };
            shapes |= by_lane[bits.trailing_zeros() as usize] | by_lane[second];
        }
        shapes
    }

    /// The steps with one end in `set` and the other outside it, in these lanes at least.
    #[inline(always)]
    fn with_one_end_in(&self, set: u32, lanes: Lanes) -> Ones {
        let [a, b, c, _] = set.to_le_bytes().map(usize::from);
        Ones((self.odd[0][a] ^ self.odd[1][b] ^ self.odd[2][c]) & self.existing_in(lanes))
    }

    /// The lines that lie wholly in `set`.
    #[inline(always)]
    fn within(&self, set: u32) -> u64 {
        let [a, b, c, _] = set.to_le_bytes().map(usize::from);
        self.whole[0][a] & self.whole[1][b] & self.whole[2][c]
    }
}

/// For each place of a column, the lanes in which its piece stands in a mill, and in two.
#[derive(Default)]
pub struct Mills {
    pub one: [Lanes; 32],
    pub two: [Lanes; 32],
}

impl Mills {
    /// In each lane one of three, by whether the piece on `place` stands in no mill, one or more.
    #[inline(always)]
    pub fn pick(&self, place: usize, [none, one, two]: [Lanes; 3]) -> Lanes {
        none ^ (none ^ one) & self.one[place % 32] ^ (one ^ two) & self.two[place % 32]
    }
}

/// Up to 256 rows.
pub struct Group {
    /// The lanes that hold a row. No table has a bit outside them.
    pub used: Lanes,
    /// The rows that hold a mill.
    pub with_mill: Lanes,
    /// For 1, 2, 4, 8 and 16, the rows that have so many different images.
    pub by_images: [Lanes; 5],
    /// Each row under each symmetry; the first is the row itself.
    pub images: Box<[[u32; SYMMETRIES]; LANES]>,
    rows: &'static [u32],
    lines: Vec<Shapes>,
    steps: Vec<Shapes>,
    flights: OnceLock<Vec<Shapes>>,
}

/// Each pair of points between which a piece can move, if `reach` gives the targets from a point.
fn pairs(reach: impl Fn(Points) -> Points) -> Vec<u32> {
    let mut pairs = Vec::new();
    for from in Points::ALL {
        for to in reach(Points::of(from)).filter(|&to| to > from) {
            pairs.push(to_set(Points::of(from) | Points::of(to)));
        }
    }
    pairs
}

/// The lanes of a group whose rows pass a test.
fn lanes_where(rows: &[u32], test: impl Fn(u32) -> bool) -> Lanes {
    let mut lanes = Lanes::NONE;
    for (lane, &row) in rows.iter().enumerate() {
        if test(row) {
            lanes.set(lane);
        }
    }
    lanes
}

/// How many different images a set has: 1, 2, 4, 8 or 16.
fn image_count(set: u32) -> usize {
    SYMMETRIES / (0..SYMMETRIES).filter(|&symmetry| set_image(set, symmetry) == set).count()
}

impl Group {
    /// The groups of the rows with `size` pieces.
    pub fn all(size: u8, grid: Grid) -> Vec<Group> {
        let lines: Vec<u32> = grid.lines().map(to_set).collect();
        let steps = pairs(|from| from.neighbours(grid));
        let group = |rows: &'static [u32]| {
            let row = |lane: usize| rows.get(lane).copied().unwrap_or_default();
            Group {
                used: lanes_where(rows, |_| true),
                with_mill: lanes_where(rows, |set| !to_points(set).in_mills(grid).is_empty()),
                by_images: [1, 2, 4, 8, 16]
                    .map(|count| lanes_where(rows, |set| image_count(set) == count)),
                images: Box::new(std::array::from_fn(|lane| {
                    std::array::from_fn(|symmetry| set_image(row(lane), symmetry))
                })),
                rows,
                lines: Shapes::among(rows, &lines),
                steps: Shapes::among(rows, &steps),
                flights: OnceLock::new(),
            }
        };
        rows(size).chunks(LANES).map(group).collect()
    }

    /// The moves of a side with an empty hand.
    pub fn moves(&self, flying: bool) -> Moves<'_> {
        let flights = || Shapes::among(self.rows, &pairs(|_| Points::ALL));
        let steps = if flying { self.flights.get_or_init(flights) } else { &self.steps };
        Moves { group: self, steps }
    }

    /// Calls `work` with the mills of a column, in these lanes at least. `mills` is empty before and after.
    #[inline(always)]
    pub fn with_mills(&self, set: u32, lanes: Lanes, mills: &mut Mills, work: impl FnOnce(&Mills)) {
        let mut touched = 0;
        for lines in &self.lines {
            for line in Ones(lines.within(set) & lines.existing_in(lanes)) {
                let (mut places, lanes) = (lines.places[line], lines.lanes[line]);
                touched |= places;
                for _ in 0..3 {
                    let place = places.trailing_zeros() as usize % 32;
                    mills.two[place] |= mills.one[place] & lanes;
                    mills.one[place] |= lanes;
                    places &= places.wrapping_sub(1);
                }
            }
        }
        work(mills);
        for place in Ones(touched.into()) {
            (mills.one[place % 32], mills.two[place % 32]) = (Lanes::NONE, Lanes::NONE);
        }
    }

    /// The lanes in which the piece on `place` stands in a mill.
    #[inline(always)]
    fn in_mill(&self, set: u32, place: usize) -> Lanes {
        let mut lanes = Lanes::NONE;
        for lines in &self.lines {
            for line in Ones(lines.within(set) & lines.through[place % 32]) {
                lanes |= lines.lanes[line];
            }
        }
        lanes
    }
}

/// The steps or flights of a group.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    group: &'a Group,
    steps: &'a [Shapes],
}

impl Moves<'_> {
    /// Visits each set from which a move leads to `set`, with the lanes in which it does. `wanted`
    /// gives those of `lanes` that count, by the mills and the place where the piece arrives.
    #[inline(always)]
    pub fn each_predecessor(
        self,
        set: u32,
        lanes: Lanes,
        mills: &mut Mills,
        wanted: impl Fn(&Mills, usize) -> Lanes,
        mut visit: impl FnMut(u32, Lanes),
    ) {
        self.group.with_mills(
            set,
            lanes,
            mills,
            #[inline(always)]
            |mills| {
                for steps in self.steps {
                    for step in steps.with_one_end_in(set, lanes) {
                        let ends = steps.places[step];
                        let arrival = (ends & set).trailing_zeros() as usize % 32;
                        visit(set ^ ends, steps.lanes[step] & wanted(mills, arrival));
                    }
                }
            },
        );
    }

    /// The same for the moves that close no mill, in these `lanes`.
    #[inline(always)]
    pub fn each_quiet_predecessor(
        self,
        set: u32,
        lanes: Lanes,
        mills: &mut Mills,
        visit: impl FnMut(u32, Lanes),
    ) {
        self.each_predecessor(set, lanes, mills, |mills, place| lanes & !mills.one[place], visit);
    }

    /// Those of `lanes` in which no quiet move leads from `set` to a board that is `safe`.
    #[inline(always)]
    pub fn trapped(self, set: u32, mut lanes: Lanes, safe: impl Fn(u32) -> Lanes) -> Lanes {
        for steps in self.steps {
            for step in steps.with_one_end_in(set, lanes) {
                let ends = steps.places[step];
                let escaping = lanes & steps.lanes[step] & safe(set ^ ends);
                if escaping.any() {
                    let to = (ends & !set).trailing_zeros() as usize;
                    lanes = lanes & (!escaping | self.group.in_mill(set ^ ends, to));
                    if !lanes.any() {
                        return lanes;
                    }
                }
            }
        }
        lanes
    }

    /// The columns in which the mover cannot move in some lanes, and those lanes.
    #[inline(always)]
    pub fn blocked(self, sets: &[u32]) -> Vec<(usize, Lanes)> {
        let mut blocked = Vec::new();
        for (column, &set) in sets.iter().enumerate() {
            let mut moving = !self.group.used;
            for steps in self.steps {
                for step in steps.with_one_end_in(set, Lanes::ALL) {
                    moving |= steps.lanes[step];
                }
            }
            if (!moving).any() {
                blocked.push((column, !moving));
            }
        }
        blocked
    }
}
