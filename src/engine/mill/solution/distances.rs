//! The turns from each lost position to the next capture, in memory and in a block.
//!
//! A block has a bit for each loss of its part: is its distance the commonest one? Then a bit for
//! each of the others: is it the second commonest? Then the same for the third, each list filled up
//! to whole bytes. The few that are left follow as numbers, first their low bytes and then their
//! high ones. All distances are rounded as [`Rounding`] says.

use std::ops::Range;

use super::bands::{self, BANDS};
use super::format::{Format, Rounding};
use super::lanes::{LANES, Lanes, Ones};
use crate::engine::mill::Cpu;

/// A group's losses and their distances, as a solve finds them.
pub struct GroupLosses {
    rounding: Rounding,
    /// The two binary digits of a distance's place among the commonest, counted from 1.
    digits: [Vec<Lanes>; 2],
    /// The losses with a rare distance, each as `column * LANES + lane`, by their distance.
    rare: Vec<(u16, Vec<u32>)>,
}

impl GroupLosses {
    pub fn new(rounding: Rounding, columns: usize) -> GroupLosses {
        let digits = [(); 2].map(|()| vec![Lanes::NONE; columns]);
        GroupLosses { rounding, digits, rare: Vec::new() }
    }

    #[inline(always)]
    pub fn record(&mut self, column: usize, lanes: Lanes, distance: u16) {
        let stored = self.rounding.stored(distance);
        if let Some(place) = self.rounding.commonest().iter().position(|&common| common == stored) {
            for digit in Ones(place as u64 + 1) {
                self.digits[digit][column] |= lanes;
            }
            return;
        }
        if self.rare.last().is_none_or(|&(last, _)| last != stored) {
            if let Some((_, finished)) = self.rare.last_mut() {
                finished.shrink_to_fit();
            }
            self.rare.push((stored, Vec::new()));
        }
        let Some((_, losses)) = self.rare.last_mut() else { return };
        lanes.each(|lane| losses.push((column * LANES + lane) as u32));
    }

    /// Every loss that has been recorded.
    pub fn losses(&self) -> Vec<Lanes> {
        let [low, high] = &self.digits;
        let mut lost = Vec::from_iter(low.iter().zip(high).map(|(&low, &high)| low | high));
        for &loss in self.rare.iter().flat_map(|(_, losses)| losses) {
            lost[loss as usize / LANES].set(loss as usize % LANES);
        }
        lost
    }

    /// The block of each band for these columns, in which the bands have the losses `lost`.
    #[inline(always)]
    pub fn encode(
        &self,
        cpu: Cpu,
        lost: &[Vec<u64>; BANDS],
        columns: Range<usize>,
    ) -> Vec<Vec<u8>> {
        let low = bands::split(&self.digits[0][columns.clone()]);
        let high = bands::split(&self.digits[1][columns.clone()]);
        let mut blocks = Vec::new();
        for (band, mut rare) in self.rare_by_band(columns).into_iter().enumerate() {
            let (mut bytes, mut left) = (Vec::new(), lost[band].clone());
            let digits = || low[band].iter().zip(&high[band]);
            append_list(cpu, &mut bytes, &mut left, digits().map(|(low, high)| low & !high));
            append_list(cpu, &mut bytes, &mut left, digits().map(|(low, high)| high & !low));
            append_list(cpu, &mut bytes, &mut left, digits().map(|(low, high)| low & high));
            rare.sort_unstable_by_key(|&(loss, _)| loss);
            bytes.extend(rare.iter().map(|&(_, distance)| distance as u8));
            bytes.extend(rare.iter().map(|&(_, distance)| (distance >> 8) as u8));
            blocks.push(bytes);
        }
        blocks
    }

    /// The losses in these columns that have a rare distance, and that distance.
    fn rare_by_band(&self, columns: Range<usize>) -> [Vec<(u32, u16)>; BANDS] {
        let mut bands: [Vec<(u32, u16)>; BANDS] = Default::default();
        for (distance, losses) in &self.rare {
            for &loss in losses.iter().filter(|&&loss| columns.contains(&(loss as usize / LANES))) {
                bands[loss as usize % LANES / Format::LATEST.band_rows()].push((loss, *distance));
            }
        }
        bands
    }
}

/// Appends a bit for each loss in `left`: whether it is one of `listed`. Only the others stay left.
#[inline(always)]
fn append_list(cpu: Cpu, bytes: &mut Vec<u8>, left: &mut [u64], listed: impl Iterator<Item = u64>) {
    let (mut pending, mut length) = (0_u128, 0);
    for (left, listed) in left.iter_mut().zip(listed) {
        pending |= u128::from(cpu.pack::<8>(listed, *left)) << length;
        length += left.count_ones();
        *left &= !listed;
        if length >= 64 {
            bytes.extend((pending as u64).to_le_bytes());
            (pending, length) = (pending >> 64, length - 64);
        }
    }
    bytes.extend(&pending.to_le_bytes()[..length.div_ceil(8) as usize]);
}

/// A list of bits that says at once how many of them are set before any one.
struct CountedBits {
    /// 64 bits at a time, and one more word at the end.
    words: Vec<u64>,
    /// The set bits before each word.
    before: Vec<u32>,
}

impl CountedBits {
    fn new(bytes: &[u8]) -> CountedBits {
        let mut words = vec![0_u64; bytes.len() / 8 + 1];
        bytemuck::cast_slice_mut(&mut words)[..bytes.len()].copy_from_slice(bytes);
        let count =
            |sum: &mut u32, word: &u64| Some(std::mem::replace(sum, *sum + word.count_ones()));
        CountedBits { before: words.iter().scan(0, count).collect(), words }
    }

    fn has(&self, index: usize) -> Option<bool> {
        Some(self.words.get(index / 64)? >> (index % 64) & 1 == 1)
    }

    fn count_before(&self, index: usize) -> Option<usize> {
        let below = self.words.get(index / 64)? & !(u64::MAX << (index % 64));
        Some((self.before[index / 64] + below.count_ones()) as usize)
    }
}

/// A block of distances, ready for look-ups.
pub struct PartDistances {
    lost: CountedBits,
    /// Each of the commonest distances, and its list.
    lists: Vec<(u16, CountedBits)>,
    rare: Vec<u16>,
}

impl PartDistances {
    /// `None` if the block does not fit the losses of its part.
    pub fn decode(rounding: Rounding, lost: &[u8], mut block: &[u8]) -> Option<PartDistances> {
        let (bits, lost) = (lost.len() * 8, CountedBits::new(lost));
        let (mut left, mut lists) = (lost.count_before(bits)?, Vec::new());
        for distance in rounding.commonest() {
            let list = CountedBits::new(block.split_off(..left.div_ceil(8))?);
            left -= list.count_before(left)?;
            lists.push((distance, list));
        }
        let (low, high) = (block.get(..left)?, block.get(left..2 * left)?);
        let rare = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        Some(PartDistances { lost, lists, rare: rare.collect() })
    }

    /// The stored distance of the loss whose bit has this number in the part.
    pub fn stored(&self, index: usize) -> Option<u16> {
        let mut index = self.lost.count_before(index)?;
        for (distance, list) in &self.lists {
            if list.has(index)? {
                return Some(*distance);
            }
            index -= list.count_before(index)?;
        }
        self.rare.get(index).copied()
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let lists = self.lists.iter().map(|(_, list)| list.words.len());
        12 * (self.lost.words.len() + lists.sum::<usize>()) + 2 * self.rare.len()
    }
}
