//! A bit for each of 256 rows, so that one instruction works on 256 boards.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

/// The rows in a group.
pub const LANES: usize = 256;

/// One column of a group of rows.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Lanes(pub [u64; 4]);

impl Lanes {
    pub const NONE: Lanes = Lanes([0; 4]);
    pub const ALL: Lanes = Lanes([u64::MAX; 4]);

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|part| u64::from(part.count_ones())).sum()
    }

    /// Visits the number of each lane that is set.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (quarter, bits) in self.0.into_iter().enumerate() {
            Ones(bits).for_each(|bit| visit(64 * quarter + bit));
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64 % 4] |= 1 << (lane % 64);
    }
}

macro_rules! bitwise {
    ($name:ident, $method:ident) => {
        impl $name for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Lanes([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

bitwise!(BitAnd, bitand);
bitwise!(BitOr, bitor);
bitwise!(BitXor, bitxor);

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Lanes) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ Lanes::ALL
    }
}

/// The numbers of the set bits, lowest first.
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The columns of a group, with a mark on those that are not empty, so that the others are skipped.
#[derive(Default)]
pub struct SparseColumns {
    pub words: Vec<Lanes>,
    /// A byte a column, 0 or 1. With a bit each, writes to neighbouring columns would stall.
    marks: Vec<u8>,
}

impl SparseColumns {
    pub fn new(columns: usize) -> SparseColumns {
        SparseColumns {
            words: vec![Lanes::NONE; columns],
            marks: vec![0; columns.next_multiple_of(32)],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, column: usize, lanes: Lanes) {
        self.words[column] |= lanes;
        self.marks[column] |= u8::from(lanes.any());
    }

    /// Sets these bits, each given as `column * LANES + lane`.
    pub fn set_all(&mut self, bits: &[u32]) {
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.words);
        let marks = &mut self.marks[..];
        for &bit in bits {
            words[bit as usize / 64] |= 1 << (bit % 64);
            marks[bit as usize / LANES] = 1;
        }
    }

    /// How many columns are not empty.
    #[inline(always)]
    pub fn count_marked(&self) -> usize {
        let (eights, _) = self.marks.as_chunks();
        eights.iter().map(|&marks| u64::from_le_bytes(marks).count_ones() as usize).sum()
    }

    /// Visits each column that is not empty, and empties it.
    #[inline(always)]
    pub fn drain(&mut self, mut visit: impl FnMut(usize, Lanes)) {
        for (index, marks) in self.marks.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            if *marks == [0; 32] {
                continue;
            }
            // The product gathers the lowest bit of each of eight bytes in its top byte.
            let gather =
                |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let bits = marks.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight));
            *marks = [0; 32];
            for bit in Ones(bits) {
                let column = index * 32 + bit;
                visit(column, std::mem::take(&mut self.words[column]));
            }
        }
    }
}
