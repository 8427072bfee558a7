//! Whole tables from memory to disk and back, on all threads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zstd::bulk::{Compressor, Decompressor};

use super::context::{Bits, SolveContext};
use super::distances::DistancePlanes;
use super::error::SolutionError;
use super::file::{BLOCK_COLUMNS, TableFile, header};
use super::lanes::Lanes;
use super::layout::size;
use super::material::TableId;

const _: () = assert!(cfg!(target_endian = "little"), "blocks are copied from memory as they are");

/// The blocks of a table's file. `distances` is empty if the table has none. The outer error is a
/// stop, and the inner one is zstd's.
pub fn compress(
    solver: &SolveContext<'_>,
    bits: &Bits,
    distances: &[DistancePlanes],
    level: i32,
) -> Result<io::Result<Vec<Vec<u8>>>, SolutionError> {
    let groups = solver.map(
        bits.iter().enumerate(),
        #[inline(always)]
        |cpu, _, (group, words)| {
            let (mut zstd, mut blocks) = (Compressor::new(level)?, Vec::new());
            for first in (0..words.len()).step_by(BLOCK_COLUMNS) {
                let columns = first..words.len().min(first + BLOCK_COLUMNS);
                blocks.push(zstd.compress(bytemuck::cast_slice(&words[columns.clone()]))?);
                if let Some(planes) = distances.get(group) {
                    blocks.push(zstd.compress(&planes.encode(cpu, words, columns))?);
                }
            }
            blocks.iter_mut().for_each(Vec::shrink_to_fit);
            Ok(blocks)
        },
    )?;
    let groups: io::Result<Vec<_>> = groups.into_iter().collect();
    Ok(groups.map(|groups| groups.into_iter().flatten().collect()))
}

/// Writes a table under another name first, so that a kill leaves no half of one. It does not wait
/// for the disk: what a power cut spoils fails its checksum and is solved again.
pub fn save(
    solver: &SolveContext<'_>,
    path: &Path,
    table: TableId,
    bits: &Bits,
    distances: &[DistancePlanes],
) -> Result<(), SolutionError> {
    // A working table is soon deleted, so speed matters more than its size.
    let level = if table.is_kept() { 1 } else { -1 };
    let blocks = compress(solver, bits, distances, level)?;
    let unfinished = path.with_file_name("unfinished");
    let write = || {
        let blocks = blocks?;
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&unfinished)?);
        file.write_all(&header(solver.key, table, &blocks))?;
        for block in &blocks {
            file.write_all(block)?;
        }
        drop(file.into_inner()?);
        fs::rename(&unfinished, path)
    };
    let written = write();
    if written.is_err() {
        let _ = fs::remove_file(&unfinished);
    }
    written.map_err(SolutionError::io(path))
}

pub fn load(solver: &SolveContext<'_>, file: &TableFile) -> Result<Bits, SolutionError> {
    let (groups, columns) = size(file.table.material);
    let groups = solver.map(0..groups, |_, _, group| {
        let (mut zstd, mut words) = (Decompressor::default(), vec![Lanes::NONE; columns]);
        for (part, words) in words.chunks_mut(BLOCK_COLUMNS).enumerate() {
            let block = file.block(file.block_of(group, part * BLOCK_COLUMNS), &mut zstd)?;
            bytemuck::cast_slice_mut(words).copy_from_slice(&block);
        }
        Ok(words)
    })?;
    groups.into_iter().collect()
}
