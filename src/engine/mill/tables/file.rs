//! A table as a file: a byte for each board, then a label, then the CRC-32 of both.
//!
//! The label comes last so that the bytes read from disk become the table without a copy.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::index::Index;
use super::material::Material;
use super::rules::TableRules;
use super::table::Table;
use crate::store::write_atomically;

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

fn label(rules: TableRules, ending: Material) -> String {
    format!("\n{FORMAT} {rules} {ending}\n")
}

pub fn path(folder: &Path, rules: TableRules, ending: Material) -> PathBuf {
    folder.join(format!("mill-{rules}-{ending}.table"))
}

fn encode(rules: TableRules, table: &Table) -> Vec<u8> {
    let mut bytes = [&table.distances, label(rules, table.ending).as_bytes(), &[0; 4]].concat();
    let (body, checksum) = {
        let end = bytes.len() - 4;
        bytes.split_at_mut(end)
    };
    checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    bytes
}

/// Reads a table file. Every byte is a possible distance, so a table that passes is safe to probe.
pub fn decode_table(bytes: impl Into<Vec<u8>>) -> Result<(TableRules, Table), Damage> {
    let mut bytes: Vec<u8> = bytes.into();
    let (body, checksum) = bytes.split_last_chunk().ok_or(Damage::Checksum)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    let (rules, ending, size) = TableRules::all()
        .flat_map(|rules| Material::ALL.map(|ending| (rules, ending)))
        .find_map(|(rules, ending)| {
            Some((rules, ending, body.strip_suffix(label(rules, ending).as_bytes())?.len()))
        })
        .ok_or(Damage::Label)?;
    let index = Index::new(ending);
    if size != index.len() * ending.halves() {
        return Err(Damage::Size);
    }
    bytes.truncate(size);
    Ok((rules, Table { ending, index, distances: bytes }))
}

/// The cached table, unless it is missing, damaged or another one under this name.
pub fn load(folder: &Path, rules: TableRules, ending: Material) -> Option<Table> {
    let path = path(folder, rules, ending);
    let size = path.metadata().ok().filter(|found| found.is_file())?.len().min(MOST_BYTES);
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    let (found, table) = decode_table(bytes).ok()?;
    (found == rules && table.ending == ending).then_some(table)
}

/// Writes a table whole or not at all.
pub fn save(path: &Path, rules: TableRules, table: &Table) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let bytes = encode(rules, table);
    let mut written = write_atomically(path, &bytes);
    // A sweep cannot tell a write under way from one that was cut off, and may have taken this one.
    for _ in 0..3 {
        if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            written = write_atomically(path, &bytes);
        }
    }
    written
}

/// Removes the temporary files of writes that were cut off, such as `.mill-molle-3v3.table.Xy12ab`.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_str().is_some_and(|name| name.starts_with(".mill-") && name.contains(".table."))
        {
            // One that cannot be removed does no harm.
            drop(fs::remove_file(entry.path()));
        }
    }
}
