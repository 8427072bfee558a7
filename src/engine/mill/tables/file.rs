//! A table as a file: a byte for each slot, then a label, then the CRC-32 of both.
//!
//! The label comes last so that the bytes read from disk become the table without a copy.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::index::Index;
use super::table::{Ending, Table};
use crate::rules::Preset;

/// Raise the number whenever the index or the meaning of a byte changes.
const FORMAT: &str = "sowmill table 1";
/// No table is as large as this, so no more of a file is read.
const MOST_BYTES: u64 = 24 << 20;

/// Why bytes are not a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the checksum does not match")]
    Checksum,
    #[error("it is not a table of this version")]
    Label,
    #[error("it has the wrong size for its ending")]
    Size,
}

fn label(preset: Preset, ending: Ending) -> String {
    format!("\n{FORMAT} {} {ending}\n", preset.name())
}

pub fn name(preset: Preset, ending: Ending) -> String {
    format!("mill-{}-{ending}.table", preset.name())
}

pub fn encode(preset: Preset, table: &Table) -> Vec<u8> {
    let mut bytes = [&table.verdicts, label(preset, table.ending).as_bytes(), &[0; 4]].concat();
    let (body, checksum) = {
        let end = bytes.len() - 4;
        bytes.split_at_mut(end)
    };
    checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    bytes
}

/// Reads a table file. Every byte is a possible verdict, so a table that passes is safe to probe.
pub fn decode_table(bytes: impl Into<Vec<u8>>) -> Result<(Preset, Table), Damage> {
    let mut bytes: Vec<u8> = bytes.into();
    let (body, checksum) = bytes.split_last_chunk().ok_or(Damage::Checksum)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    let (preset, ending, size) = Preset::ALL
        .into_iter()
        .flat_map(|preset| Ending::ALL.map(|ending| (preset, ending)))
        .find_map(|(preset, ending)| {
            Some((preset, ending, body.strip_suffix(label(preset, ending).as_bytes())?.len()))
        })
        .ok_or(Damage::Label)?;
    let index = Index::new(ending);
    if size != index.slots() * ending.halves() {
        return Err(Damage::Size);
    }
    bytes.truncate(size);
    Ok((preset, Table { ending, index, verdicts: bytes }))
}

/// The cached table, unless it is missing, damaged or another one under this name.
pub fn load(folder: &Path, preset: Preset, ending: Ending) -> Option<Table> {
    let path = folder.join(name(preset, ending));
    let size = path.metadata().ok().filter(|found| found.is_file())?.len().min(MOST_BYTES);
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    let (found, table) = decode_table(bytes).ok()?;
    (found == preset && table.ending == ending).then_some(table)
}
