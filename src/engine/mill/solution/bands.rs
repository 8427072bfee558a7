//! Turning the columns of a group, as the solver holds them, into the bands of a file, and back.

use super::format::Format;
use super::lanes::{LANES, Lanes};

/// The bands in a group. Each is one byte of every column.
pub const BANDS: usize = LANES / Format::LATEST.band_rows();
/// So many columns are turned at a time, so that they stay in the processor's nearest cache.
const TILE: usize = 64;

/// Each band's byte of these columns. Zeros fill a band up to whole words.
#[inline(always)]
pub fn split(columns: &[Lanes]) -> [Vec<u64>; BANDS] {
    let mut bands = std::array::from_fn(|_| vec![0; columns.len().div_ceil(8)]);
    let columns: &[[u8; BANDS]] = bytemuck::cast_slice(columns);
    for (nth, tile) in columns.chunks(TILE).enumerate() {
        for (band, words) in bands.iter_mut().enumerate() {
            let bytes: &mut [u8] = bytemuck::cast_slice_mut(words);
            for (byte, column) in bytes[nth * TILE..].iter_mut().zip(tile) {
                *byte = column[band];
            }
        }
    }
    bands
}

/// Fills `columns` from the blocks that the bands of their group have for them.
#[inline(always)]
pub fn join(format: Format, blocks: &[Vec<u8>], columns: &mut [Lanes]) {
    if format == Format::First {
        return bytemuck::cast_slice_mut(columns).copy_from_slice(&blocks[0]);
    }
    let columns: &mut [[u8; BANDS]] = bytemuck::cast_slice_mut(columns);
    for (nth, tile) in columns.chunks_mut(TILE).enumerate() {
        for (band, block) in blocks.iter().take(BANDS).enumerate() {
            for (column, &byte) in tile.iter_mut().zip(&block[nth * TILE..]) {
                column[band] = byte;
            }
        }
    }
}
