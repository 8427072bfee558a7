//! Whole tables from memory to disk and back, on all threads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zstd::bulk::{Compressor, Decompressor};

use super::bands;
use super::context::{Bits, SolveContext};
use super::distances::GroupLosses;
use super::error::SolutionError;
use super::file::{TableFile, header};
use super::format::{Format, Parts};
use super::lanes::Lanes;
use super::layout::size;
use super::material::TableId;

const _: () = assert!(cfg!(target_endian = "little"), "blocks are copied from memory as they are");

/// The blocks of a table's file. `distances` is empty if the table has none. The outer error is a
/// stop, and the inner one is zstd's.
pub fn compress(
    solver: &SolveContext<'_>,
    table: TableId,
    bits: &Bits,
    distances: &[GroupLosses],
    level: i32,
) -> Result<io::Result<Vec<Vec<u8>>>, SolutionError> {
    let parts = Parts::new(Format::LATEST, table.material);
    let groups = solver.map(
        bits.iter().enumerate(),
        #[inline(always)]
        |cpu, _, (group, words)| {
            let mut zstd = Compressor::new(level)?;
            let mut by_band = vec![Vec::new(); parts.bands_of(group).len()];
            for columns in (0..parts.per_band).map(|part| parts.columns_of(part)) {
                let bits = bands::split(&words[columns.clone()]);
                for (blocks, bits) in by_band.iter_mut().zip(&bits) {
                    blocks.push(zstd.compress(&bytemuck::cast_slice(bits)[..columns.len()])?);
                }
                if let Some(distances) = distances.get(group) {
                    for (blocks, block) in
                        by_band.iter_mut().zip(distances.encode(cpu, &bits, columns))
                    {
                        blocks.push(zstd.compress(&block)?);
                    }
                }
            }
            let mut blocks = Vec::from_iter(by_band.into_iter().flatten());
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
    distances: &[GroupLosses],
) -> Result<(), SolutionError> {
    // A working table is soon deleted, so speed matters more than its size.
    let level = if table.is_kept() { 1 } else { -1 };
    let blocks = compress(solver, table, bits, distances, level)?;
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
    let ((groups, columns), parts) = (size(file.table.material), file.parts);
    let groups = solver.map(
        0..groups,
        #[inline(always)]
        |_, _, group| {
            let (mut zstd, mut words) = (Decompressor::default(), vec![Lanes::NONE; columns]);
            for part in 0..parts.per_band {
                let read = |band| file.bits(band * parts.per_band + part, &mut zstd);
                let blocks = parts.bands_of(group).map(read).collect::<Result<Vec<_>, _>>()?;
                bands::join(parts.format, &blocks, &mut words[parts.columns_of(part)]);
            }
            Ok(words)
        },
    )?;
    groups.into_iter().collect()
}
