//! Keeping the comments that a person wrote into a RON file, which a save would lose.

use std::path::{Path, PathBuf};

use super::files::{read_bytes, write_file};
use super::{FileError, FileErrorKind};
use crate::formats;

/// The one comment that Sowmill writes itself begins like this.
const HEADING: &str = "// A Sowmill game";

/// Copies `old`, which is about to be replaced at `path`, to `NAME.bak` if it has a person's
/// comments. Returns the copy. No other file is replaced: the next free name is `NAME.2.bak`.
pub fn keep_comments(path: &Path, old: &[u8]) -> Result<Option<PathBuf>, FileError> {
    if !formats::is_own_format(old) || !formats::decode(old).is_ok_and(|text| has_comments(&text)) {
        return Ok(None);
    }
    let mut copy = path.with_added_extension("bak");
    for number in 2.. {
        match read_bytes(&copy) {
            Ok(found) if found == old => break,
            Err(error) if error.kind() == FileErrorKind::NotFound => {
                write_file(&copy, old)?;
                break;
            }
            Err(error) if copy.symlink_metadata().is_err() => return Err(error),
            _ => copy = path.with_added_extension(format!("{number}.bak")),
        }
    }
    Ok(Some(copy))
}

fn has_comments(text: &str) -> bool {
    let body = match text.split_once(['\n', '\r']) {
        Some((first, rest)) if first.starts_with(HEADING) => rest,
        _ => text,
    };
    let mut in_string = false;
    let mut chars = body.chars();
    while let Some(c) = chars.next() {
        match c {
            '"' => in_string = !in_string,
            '\\' => _ = chars.next(),
            // Outside a string, a slash can only begin a comment.
            '/' if !in_string => return true,
            _ => {}
        }
    }
    false
}
