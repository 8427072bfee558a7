//! A table as a file: a label, the length and checksum of each block, a checksum of all that, and
//! the blocks, each a zstd frame. The label is derived from the rules and the table, never read.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use zstd::bulk::Decompressor;

use super::error::SolutionError;
use super::lanes::LANES;
use super::layout::size;
use super::material::TableId;
use crate::engine::Stop;
use crate::engine::mill::keys::RuleKey;

/// Raise the number whenever the layout or the meaning of a bit changes.
const FORMAT: &str = "sowmill solution 1";
/// The columns in a block.
pub const BLOCK_COLUMNS: usize = 512;
/// No block is larger than this, packed or not: it is three bytes for each position.
const MOST_BYTES: usize = 3 * BLOCK_COLUMNS * LANES;

/// A part is up to [`BLOCK_COLUMNS`] columns of one group: a block of bits, and perhaps one of
/// distances.
fn blocks_per_part(table: TableId) -> usize {
    if table.has_distances() { 2 } else { 1 }
}

fn label(key: RuleKey, table: TableId) -> String {
    format!("{FORMAT} {key} {table}\n")
}

/// What precedes these blocks in their file.
pub fn header(key: RuleKey, table: TableId, blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = label(key, table).into_bytes();
    for block in blocks {
        bytes.extend((block.len() as u32).to_le_bytes());
        bytes.extend(crc32fast::hash(block).to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Where a table's bytes are.
#[derive(Clone)]
pub struct TableSource {
    /// The file, or only a name for errors if the bytes are in memory.
    pub path: PathBuf,
    /// The bytes, and where the table starts in them.
    pub memory: Option<(Arc<[u8]>, usize)>,
}

impl TableSource {
    pub fn file(path: PathBuf) -> TableSource {
        TableSource { path, memory: None }
    }

    pub fn damaged(&self) -> SolutionError {
        SolutionError::Damaged(self.path.clone())
    }

    /// No file stays open: there are hundreds, and they may be deleted or repaired at any time.
    fn read(&self, offset: u64, length: usize) -> Result<Vec<u8>, SolutionError> {
        if let Some((bytes, start)) = &self.memory {
            let found = bytes.get(start + offset as usize..).and_then(|rest| rest.get(..length));
            return found.map(Vec::from).ok_or_else(|| self.damaged());
        }
        let mut bytes = vec![0; length];
        let mut read = || {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(&mut bytes)
        };
        read().map_err(SolutionError::reading(&self.path))?;
        Ok(bytes)
    }
}

/// A table whose header has been checked.
pub struct TableFile {
    pub source: TableSource,
    pub table: TableId,
    columns: usize,
    /// Where each block starts, and where the last one ends.
    offsets: Vec<u64>,
    checksums: Vec<u32>,
}

impl TableFile {
    pub fn open(
        source: TableSource,
        key: RuleKey,
        table: TableId,
    ) -> Result<TableFile, SolutionError> {
        let (label, (groups, columns)) = (label(key, table), size(table.material));
        let blocks = groups * columns.div_ceil(BLOCK_COLUMNS) * blocks_per_part(table);
        let header = source.read(0, label.len() + 8 * blocks + 4)?;
        let (body, checksum) = header.split_at(header.len() - 4);
        if checksum != crc32fast::hash(body).to_le_bytes() {
            return Err(source.damaged());
        }
        let entries = body.strip_prefix(label.as_bytes()).ok_or_else(|| source.damaged())?;
        let (numbers, _) = entries.as_chunks();
        let (mut offsets, mut checksums) = (vec![header.len() as u64], Vec::new());
        for (block, &[length, checksum]) in numbers.as_chunks().0.iter().enumerate() {
            let length = u32::from_le_bytes(length);
            if length as usize > MOST_BYTES {
                return Err(source.damaged());
            }
            offsets.push(offsets[block] + u64::from(length));
            checksums.push(u32::from_le_bytes(checksum));
        }
        Ok(TableFile { source, table, columns, offsets, checksums })
    }

    /// The size that the header gives the file.
    pub fn bytes(&self) -> u64 {
        self.offsets[self.checksums.len()]
    }

    /// The number of the block with this column's bits. Their distances are in the next.
    pub fn block_of(&self, group: usize, column: usize) -> usize {
        (group * self.columns.div_ceil(BLOCK_COLUMNS) + column / BLOCK_COLUMNS)
            * blocks_per_part(self.table)
    }

    /// The bytes of a block as they are on disk, if their checksum is right.
    fn packed(&self, block: usize) -> Result<Vec<u8>, SolutionError> {
        let length = self.offsets[block + 1] - self.offsets[block];
        let bytes = self.source.read(self.offsets[block], length as usize)?;
        if crc32fast::hash(&bytes) != self.checksums[block] {
            return Err(self.source.damaged());
        }
        Ok(bytes)
    }

    /// Checks every block, or those that it gets to before `stop`.
    pub fn verify(&self, stop: &Stop) -> Result<(), SolutionError> {
        for block in 0..self.checksums.len() {
            if stop.is_set() {
                break;
            }
            self.packed(block)?;
        }
        Ok(())
    }

    /// Unpacks a block. One of bits has a known size, and one of distances only a limit.
    pub fn block(
        &self,
        block: usize,
        zstd: &mut Decompressor<'_>,
    ) -> Result<Vec<u8>, SolutionError> {
        let per_part = blocks_per_part(self.table);
        let first_column = block / per_part % self.columns.div_ceil(BLOCK_COLUMNS) * BLOCK_COLUMNS;
        let columns = (self.columns - first_column).min(BLOCK_COLUMNS);
        let holds_bits = block.is_multiple_of(per_part);
        let capacity = if holds_bits { columns * LANES / 8 } else { MOST_BYTES };
        let mut bytes = Vec::with_capacity(capacity);
        match zstd.decompress_to_buffer(&self.packed(block)?, &mut bytes) {
            Ok(length) if !holds_bits || length == capacity => {
                bytes.shrink_to_fit();
                Ok(bytes)
            }
            _ => Err(self.source.damaged()),
        }
    }
}
