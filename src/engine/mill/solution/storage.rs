//! Whole tables from memory to disk and back, on all threads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zstd::bulk::{Compressor, Decompressor};

use super::distances::Planes;
use super::error::Error;
use super::file::{BLOCK, Source, TableFile, header};
use super::lanes::Lanes;
use super::layout::size;
use super::material::Table;
use super::solver::{Bits, Solver};

const _: () = assert!(cfg!(target_endian = "little"), "blocks are copied from memory as they are");

/// The blocks of a table's file. `distances` is empty if the table has none.
pub fn compress(
    solver: &Solver<'_>,
    bits: &Bits,
    distances: &[Planes],
    level: i32,
) -> Result<io::Result<Vec<Vec<u8>>>, Error> {
    let groups = solver.map(
        bits.iter().enumerate(),
        #[inline(always)]
        |cpu, _, (group, words)| {
            let (mut zstd, mut blocks) = (Compressor::new(level)?, Vec::new());
            for first in (0..words.len()).step_by(BLOCK) {
                let columns = first..words.len().min(first + BLOCK);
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
    solver: &Solver<'_>,
    path: &Path,
    table: Table,
    bits: &Bits,
    distances: &[Planes],
) -> Result<(), Error> {
    let level = if table.is_kept() { 1 } else { -1 };
    let blocks = compress(solver, bits, distances, level)?;
    let unfinished = path.with_file_name("unfinished");
    let write = || {
        let (blocks, mut file) =
            (blocks?, BufWriter::with_capacity(1 << 20, File::create(&unfinished)?));
        file.write_all(&header(solver.rules, table, &blocks))?;
        blocks.iter().try_for_each(|block| file.write_all(block))?;
        drop(file.into_inner()?);
        fs::rename(&unfinished, path)
    };
    write().map_err(Error::io(path)).inspect_err(|_| drop(fs::remove_file(&unfinished)))
}

pub fn load(solver: &Solver<'_>, source: Source, table: Table) -> Result<Bits, Error> {
    let (file, (groups, columns)) =
        (TableFile::open(source, solver.rules, table)?, size(table.material));
    let groups = solver.map(0..groups, |_, _, group| {
        let (mut zstd, mut words) = (Decompressor::default(), vec![Lanes::NONE; columns]);
        for (part, words) in words.chunks_mut(BLOCK).enumerate() {
            let block = file.block(file.block_of(group, part * BLOCK), &mut zstd)?;
            bytemuck::cast_slice_mut(words).copy_from_slice(&block);
        }
        Ok(words)
    })?;
    groups.into_iter().collect()
}
