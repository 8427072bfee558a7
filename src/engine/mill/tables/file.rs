//! A table as a file: a byte for each board, then a label, then the CRC-32 of both.
//!
//! The label comes last so that the bytes read from disk become the table without a copy.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::endgame::Endgame;
use super::index::EndgameIndex;
use super::table::DistanceTable;
use crate::engine::mill::keys::RuleKey;
use crate::store::{TEMPORARY_ENDING, write_atomically};

/// Raise the number whenever the index or the meaning of a byte changes. Tables of an earlier
/// version are removed and built again.
const VERSION: u32 = 2;
/// No table is as large as this, so no more of a file is read.
const MOST_BYTES: u64 = 24 << 20;

/// Why bytes are not the table that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the checksum does not match")]
    Checksum,
    #[error("it is another table, or one of another version")]
    Label,
    #[error("it has the wrong size for its endgame")]
    Size,
}

fn label(key: RuleKey, endgame: Endgame) -> String {
    format!("\nsowmill table {VERSION} {key} {endgame}\n")
}

pub fn path(folder: &Path, key: RuleKey, endgame: Endgame) -> PathBuf {
    folder.join(format!("mill-{key}-{endgame}.table"))
}

fn encode(key: RuleKey, table: &DistanceTable) -> Vec<u8> {
    let label = label(key, table.index.endgame);
    let mut bytes = Vec::with_capacity(table.distances.len() + label.len() + 4);
    bytes.extend(&table.distances);
    bytes.extend(label.as_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Reads a table file. Every byte is a possible distance, so a table that passes is safe to probe.
pub fn decode_table(
    mut bytes: Vec<u8>,
    key: RuleKey,
    endgame: Endgame,
) -> Result<DistanceTable, Damage> {
    let (body, checksum) = bytes.split_last_chunk().ok_or(Damage::Checksum)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    let size = body.strip_suffix(label(key, endgame).as_bytes()).ok_or(Damage::Label)?.len();
    let index = EndgameIndex::new(endgame);
    if size != index.height() * index.width() {
        return Err(Damage::Size);
    }
    bytes.truncate(size);
    Ok(DistanceTable { index, distances: bytes })
}

/// The cached table, unless it is missing, damaged or another one under this name.
pub fn load(folder: &Path, key: RuleKey, endgame: Endgame) -> Option<DistanceTable> {
    let path = path(folder, key, endgame);
    let size = path.metadata().ok().filter(fs::Metadata::is_file)?.len().min(MOST_BYTES);
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    decode_table(bytes, key, endgame).ok()
}

/// Writes a table whole or not at all.
pub fn save(path: &Path, key: RuleKey, table: &DistanceTable) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let bytes = encode(key, table);
    let mut written = write_atomically(path, &bytes);
    // Another build may have taken this write's temporary file for a leftover, and removed it.
    for _ in 0..3 {
        if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            written = write_atomically(path, &bytes);
        }
    }
    written
}

/// Removes the tables of earlier versions, and the temporary files of writes that were cut off,
/// such as `.mill-any-pass-one-flying-3v3.table.Xy12ab.sowmill-tmp`.
pub fn remove_leftovers(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_temporary = name.starts_with(".mill-") && name.ends_with(TEMPORARY_ENDING);
        let is_table = name.starts_with("mill-") && name.ends_with(".table") && path.is_file();
        if is_temporary || is_table && version_of(&path).is_some_and(|found| found < VERSION) {
            // A file that cannot be removed only takes room.
            let _ = fs::remove_file(path);
        }
    }
}

/// The version in a file's label, if it has one.
fn version_of(path: &Path) -> Option<u32> {
    let (mut file, mut tail) = (File::open(path).ok()?, [0; 80]);
    file.seek(SeekFrom::End(-(tail.len() as i64))).ok()?;
    file.read_exact(&mut tail).ok()?;
    let tail = String::from_utf8_lossy(&tail);
    let (_, label) = tail.split_once("\nsowmill table ")?;
    label.split(' ').next()?.parse().ok()
}
