//! The turns from each lost position to the next capture, in memory and in a block.
//!
//! Two turns are stored as four: that halves the size, and a short search tells them apart. A block
//! has a bit for each loss: is it four turns away? Then a bit for each of the others: is it six?
//! Then the same for eight, each list filled up to whole bytes. The few that are left follow as
//! numbers, first their low bytes and then their high ones.

use std::ops::Range;

use super::cpu::Cpu;
use super::lanes::{Lanes, Ones};

/// What is stored for both of these distances.
pub const TWO_OR_FOUR: u16 = 4;
const COMMON: [u16; 3] = [TWO_OR_FOUR, 6, 8];

/// The distances of a group as bit planes: for each binary digit, that digit of every board.
pub struct DistancePlanes {
    columns: usize,
    digits: Vec<Vec<Lanes>>,
}

impl DistancePlanes {
    pub fn new(columns: usize) -> DistancePlanes {
        DistancePlanes { columns, digits: vec![vec![Lanes::NONE; columns]; 4] }
    }

    #[inline(always)]
    pub fn record(&mut self, column: usize, lanes: Lanes, distance: u16) {
        let stored = if distance == 2 { TWO_OR_FOUR } else { distance };
        for digit in Ones(stored.into()) {
            while self.digits.len() <= digit {
                self.digits.push(vec![Lanes::NONE; self.columns]);
            }
            self.digits[digit][column] |= lanes;
        }
    }

    /// The block for these columns, whose losses are `lost`.
    #[inline(always)]
    pub fn encode(&self, cpu: Cpu, lost: &[Lanes], columns: Range<usize>) -> Vec<u8> {
        let digits: Vec<&[u64]> =
            self.digits.iter().map(|digit| bytemuck::cast_slice(&digit[columns.clone()])).collect();
        // The losses whose distance is not yet written.
        let mut left: Vec<u64> = bytemuck::cast_slice(&lost[columns]).to_vec();
        let mut bytes = Vec::new();
        for distance in COMMON {
            let mut equal = left.clone();
            for (digit, words) in digits.iter().enumerate() {
                // All ones where this digit of the distance is 0.
                let flip = u64::from(distance >> digit & 1).wrapping_sub(1);
                for (equal, word) in equal.iter_mut().zip(*words) {
                    *equal &= word ^ flip;
                }
            }
            // Append a bit for each loss that is left, 64 at a time.
            let (mut pending, mut length) = (0_u128, 0);
            for (left, equal) in left.iter_mut().zip(equal) {
                pending |= u128::from(cpu.pack::<8>(equal, *left)) << length;
                length += left.count_ones();
                *left ^= equal;
                if length >= 64 {
                    bytes.extend((pending as u64).to_le_bytes());
                    (pending, length) = (pending >> 64, length - 64);
                }
            }
            bytes.extend(&pending.to_le_bytes()[..length.div_ceil(8) as usize]);
        }
        let mut high = Vec::new();
        for (index, &left) in left.iter().enumerate() {
            for bit in Ones(left) {
                let distance =
                    digits.iter().rfold(0, |sum, words| sum << 1 | words[index] >> bit & 1);
                bytes.push(distance as u8);
                high.push((distance >> 8) as u8);
            }
        }
        bytes.extend(high);
        bytes
    }
}

pub fn bit(bytes: &[u8], index: usize) -> Option<bool> {
    Some(bytes.get(index / 8)? >> (index % 8) & 1 == 1)
}

/// How many of the first `bits` bits are set.
fn count_ones_in(bytes: &[u8], bits: usize) -> Option<usize> {
    let (words, _) = bytes.get(..bits / 64 * 8)?.as_chunks();
    let whole: u32 = words.iter().map(|&word| u64::from_le_bytes(word).count_ones()).sum();
    let mut count = whole as usize;
    for index in bits / 64 * 64..bits {
        count += usize::from(bit(bytes, index)?);
    }
    Some(count)
}

/// The distance of the loss at `index` in the block `lost`, unless the blocks do not fit together.
pub fn decode(lost: &[u8], index: usize, mut block: &[u8]) -> Option<u16> {
    let (mut index, mut count) =
        (count_ones_in(lost, index)?, count_ones_in(lost, lost.len() * 8)?);
    for distance in COMMON {
        let (list, rest) = block.split_at_checked(count.div_ceil(8))?;
        if bit(list, index)? {
            return Some(distance);
        }
        index -= count_ones_in(list, index)?;
        count -= count_ones_in(list, count)?;
        block = rest;
    }
    Some(u16::from_le_bytes([*block.get(index)?, *block.get(count + index)?]))
}
