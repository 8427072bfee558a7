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

/// The distances of a group, a list of columns for each binary digit.
pub struct Planes {
    columns: usize,
    digits: Vec<Vec<Lanes>>,
}

impl Planes {
    pub fn new(columns: usize) -> Planes {
        Planes { columns, digits: vec![vec![Lanes::NONE; columns]; 4] }
    }

    #[inline(always)]
    pub fn record(&mut self, column: usize, lanes: Lanes, distance: u16) {
        for digit in Ones(if distance == 2 { TWO_OR_FOUR } else { distance }.into()) {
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
        let mut left: Vec<u64> = bytemuck::cast_slice(&lost[columns]).to_vec();
        let mut bytes = Vec::new();
        for distance in COMMON {
            let mut equal = left.clone();
            for (digit, words) in digits.iter().enumerate() {
                let flip = u64::from(distance >> digit & 1).wrapping_sub(1);
                equal.iter_mut().zip(*words).for_each(|(equal, word)| *equal &= word ^ flip);
            }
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
fn ones(bytes: &[u8], bits: usize) -> Option<usize> {
    let (words, _) = bytes.get(..bits / 64 * 8)?.as_chunks();
    let whole: u32 = words.iter().map(|&word| u64::from_le_bytes(word).count_ones()).sum();
    (bits / 64 * 64..bits)
        .try_fold(whole as usize, |sum, at| Some(sum + usize::from(bit(bytes, at)?)))
}

/// The distance of the loss at `index` in the block `lost`, unless the blocks do not fit together.
pub fn decode(lost: &[u8], index: usize, mut block: &[u8]) -> Option<u16> {
    let (mut index, mut count) = (ones(lost, index)?, ones(lost, lost.len() * 8)?);
    for distance in COMMON {
        let (list, rest) = block.split_at_checked(count.div_ceil(8))?;
        if bit(list, index)? {
            return Some(distance);
        }
        (index, count, block) = (index - ones(list, index)?, count - ones(list, count)?, rest);
    }
    Some(u16::from_le_bytes([*block.get(index)?, *block.get(count + index)?]))
}
