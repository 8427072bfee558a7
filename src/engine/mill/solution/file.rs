//! A table as a file: a label, the length and checksum of each block, a checksum of all that, and
//! the blocks, each a zstd frame. The label is derived from the rules and the table, never read.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use zstd::bulk::Decompressor;

use super::error::Error;
use super::lanes::LANES;
use super::layout::size;
use super::material::Table;
use crate::engine::Stop;
use crate::rules::{Blocked, Double, MillRules, Take};

/// Raise the number whenever the layout or the meaning of a bit changes.
const FORMAT: &str = "sowmill solution 1";
/// The columns in a block.
pub const BLOCK: usize = 512;
/// No block is larger than this, packed or not: it is three bytes for each position.
const MOST_BYTES: usize = 3 * BLOCK * LANES;

/// The switches that decide verdicts, as a word.
pub fn rules_name(rules: MillRules) -> String {
    let take = if rules.take == Take::Any { "any" } else { "loose" };
    let blocked = if rules.blocked == Blocked::Pass { "pass" } else { "lose" };
    let double = if rules.double == Double::One { "one" } else { "two" };
    format!("{take}-{blocked}-{double}-{}", if rules.flying { "flying" } else { "walking" })
}

fn label(rules: MillRules, table: Table) -> String {
    format!("{FORMAT} {} {table}\n", rules_name(rules))
}

/// What precedes these blocks in their file.
pub fn header(rules: MillRules, table: Table, blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = label(rules, table).into_bytes();
    for block in blocks {
        bytes.extend((block.len() as u32).to_le_bytes());
        bytes.extend(crc32fast::hash(block).to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Where a table's bytes are.
#[derive(Clone)]
pub struct Source {
    /// The file, or only a name for errors if the bytes are in memory.
    pub path: PathBuf,
    /// The bytes, and where the table starts in them.
    pub memory: Option<(Arc<[u8]>, usize)>,
}

impl Source {
    pub fn file(path: PathBuf) -> Source {
        Source { path, memory: None }
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged(self.path.clone())
    }

    /// No file stays open: there are hundreds, and they may be deleted or repaired at any time.
    fn read(&self, offset: u64, length: usize) -> Result<Vec<u8>, Error> {
        if let Some((bytes, start)) = &self.memory {
            let found = bytes.get(start + offset as usize..).and_then(|rest| rest.get(..length));
            return found.map(Vec::from).ok_or_else(|| self.damaged());
        }
        let mut bytes = vec![0; length];
        let read = File::open(&self.path).and_then(|mut file| {
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(&mut bytes)
        });
        read.map(|()| bytes).map_err(Error::reading(&self.path))
    }
}

/// A table whose header has been checked.
pub struct TableFile {
    pub source: Source,
    table: Table,
    columns: usize,
    /// Where each block starts, and where the last one ends.
    offsets: Vec<u64>,
    checksums: Vec<u32>,
}

impl TableFile {
    pub fn open(source: Source, rules: MillRules, table: Table) -> Result<TableFile, Error> {
        let (label, (groups, columns)) = (label(rules, table), size(table.material));
        let blocks = groups * columns.div_ceil(BLOCK) * (1 + usize::from(table.has_distances()));
        let header = source.read(0, label.len() + 8 * blocks + 4)?;
        let (body, checksum) = header.split_at(header.len() - 4);
        let entries = body.strip_prefix(label.as_bytes());
        let entries = entries.filter(|_| checksum == crc32fast::hash(body).to_le_bytes());
        let (numbers, _) = entries.ok_or_else(|| source.damaged())?.as_chunks();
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
        (group * self.columns.div_ceil(BLOCK) + column / BLOCK) * self.blocks_a_part()
    }

    fn blocks_a_part(&self) -> usize {
        1 + usize::from(self.table.has_distances())
    }

    fn packed(&self, block: usize) -> Result<Vec<u8>, Error> {
        let length = self.offsets[block + 1] - self.offsets[block];
        let bytes = self.source.read(self.offsets[block], length as usize)?;
        let whole = crc32fast::hash(&bytes) == self.checksums[block];
        whole.then_some(bytes).ok_or_else(|| self.source.damaged())
    }

    /// Checks every block, or those that it gets to before `stop`.
    pub fn verify(&self, stop: &Stop) -> Result<(), Error> {
        let mut blocks = (0..self.checksums.len()).take_while(|_| !stop.is_set());
        blocks.try_for_each(|block| self.packed(block).map(drop))
    }

    pub fn block(&self, block: usize, zstd: &mut Decompressor<'_>) -> Result<Vec<u8>, Error> {
        let first = block / self.blocks_a_part() % self.columns.div_ceil(BLOCK) * BLOCK;
        let bits = block.is_multiple_of(self.blocks_a_part());
        let most = if bits { (self.columns - first).min(BLOCK) * LANES / 8 } else { MOST_BYTES };
        let mut bytes = Vec::with_capacity(most);
        match zstd.decompress_to_buffer(&self.packed(block)?, &mut bytes) {
            Ok(length) if !bits || length == most => {
                bytes.shrink_to_fit();
                Ok(bytes)
            }
            _ => Err(self.source.damaged()),
        }
    }
}
