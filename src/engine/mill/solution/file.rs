//! A table as a file: a label, the length and checksum of each block, a checksum of all that, and
//! the blocks, each a zstd frame. The label must be the one that the rules and the table give.

use std::borrow::Cow;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use zstd::bulk::Decompressor;

use super::distances::PartDistances;
use super::error::SolutionError;
use super::format::{Format, Parts, Rounding};
use super::material::TableId;
use crate::engine::Stop;
use crate::engine::mill::keys::RuleKey;

/// No block is larger than this, packed or not: it is three bytes for each position of a part.
const MOST_BYTES: usize = 3 * Format::LATEST.part_columns() * Format::LATEST.band_rows();

/// A part has a block of bits, and perhaps one of distances.
fn blocks_per_part(table: TableId) -> usize {
    if table.has_distances() { 2 } else { 1 }
}

fn label(format: Format, key: RuleKey, table: TableId) -> String {
    format!("sowmill solution {} {key} {table}\n", format as u8)
}

/// What precedes these blocks in their file.
pub fn header(key: RuleKey, table: TableId, blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = label(Format::LATEST, key, table).into_bytes();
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
    pub memory: Option<(Arc<Cow<'static, [u8]>>, usize)>,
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
    pub parts: Parts,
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
        // The labels of all versions are equally long.
        let label_bytes = label(Format::LATEST, key, table).len();
        let found = source.read(0, label_bytes)?;
        let format = Format::ALL.into_iter().find(|&it| label(it, key, table).as_bytes() == found);
        let parts = Parts::new(format.ok_or_else(|| source.damaged())?, table.material);
        let blocks = parts.bands * parts.per_band * blocks_per_part(table);
        let header = source.read(0, label_bytes + 8 * blocks + 4)?;
        let (body, checksum) = header.split_at(header.len() - 4);
        if checksum != crc32fast::hash(body).to_le_bytes() {
            return Err(source.damaged());
        }
        let (numbers, _) = body[label_bytes..].as_chunks();
        let (mut offsets, mut checksums) = (vec![header.len() as u64], Vec::new());
        for (block, &[length, checksum]) in numbers.as_chunks().0.iter().enumerate() {
            let length = u32::from_le_bytes(length);
            if length as usize > MOST_BYTES {
                return Err(source.damaged());
            }
            offsets.push(offsets[block] + u64::from(length));
            checksums.push(u32::from_le_bytes(checksum));
        }
        Ok(TableFile { source, table, parts, offsets, checksums })
    }

    /// The size that the header gives the file.
    pub fn bytes(&self) -> u64 {
        self.offsets[self.checksums.len()]
    }

    pub fn rounding(&self) -> Rounding {
        self.parts.format.rounding(self.table.material)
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

    /// The bits of a part.
    pub fn bits(&self, part: usize, zstd: &mut Decompressor<'_>) -> Result<Vec<u8>, SolutionError> {
        let bytes = self.parts.columns_of(part).len() * self.parts.format.band_rows() / 8;
        let bits = zstd.decompress(&self.packed(part * blocks_per_part(self.table))?, bytes);
        bits.ok().filter(|bits| bits.len() == bytes).ok_or_else(|| self.source.damaged())
    }

    /// The distances of a part of an endgame, whose bits are `lost`.
    pub fn distances(
        &self,
        part: usize,
        lost: &[u8],
        zstd: &mut Decompressor<'_>,
    ) -> Result<PartDistances, SolutionError> {
        let block = zstd.decompress(&self.packed(2 * part + 1)?, MOST_BYTES).ok();
        let distances =
            block.and_then(|block| PartDistances::decode(self.rounding(), lost, &block));
        distances.ok_or_else(|| self.source.damaged())
    }
}
