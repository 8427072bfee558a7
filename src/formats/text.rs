//! From bytes to text, whatever saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, Limit, ReadError};

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_picture(bytes) {
        return Err(Cause::Picture.into());
    }
    Limit::Bytes.check(bytes.len())?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let text = if encoding == UTF_8 {
        utf8_or_windows(&bytes[mark..])
    } else {
        encoding.decode_without_bom_handling(&bytes[mark..]).0
    };
    if let Some((before, _)) = text.split_once('\0') {
        let is_binary = |c: char| c.is_control() && !c.is_whitespace();
        // After a line of plain text, this is a game with a hole in it, as a crash can leave.
        Err(if before.contains('\n') && !before.contains(is_binary) {
            Cause::unexpected("\\0").at(before.split('\n').count())
        } else {
            Cause::NotAGame.into()
        })
    } else if text.trim().is_empty() {
        Err(Cause::Empty.into())
    } else {
        Ok(text)
    }
}

/// Only the stray bytes are read as Windows-1252, since joined files mix the two.
fn utf8_or_windows(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let all: Vec<u8> = (0..=u8::MAX).collect();
        let table: Vec<char> = WINDOWS_1252.decode_without_bom_handling(&all).0.chars().collect();
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| table[usize::from(byte)]));
        }
        Cow::Owned(text)
    })
}

/// The same text with every line ended by a line feed alone.
pub(super) fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(ENDS) { text.replace("\r\n", "\n").replace(ENDS, "\n").into() } else { text }
}

/// The same text without the colour codes that come with a copy from a terminal.
pub(super) fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\x1b[") else { return text.into() };
    let parts = rest.split("\x1b[").map(|part| {
        let end = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        end.strip_prefix(['m', 'K']).unwrap_or(part)
    });
    std::iter::once(first).chain(parts).collect()
}

fn is_picture(bytes: &[u8]) -> bool {
    const MARKS: [(usize, &[u8]); 10] = [
        (0, b"\x89PNG"),
        (0, b"\xFF\xD8\xFF"),
        (0, b"GIF87a"),
        (0, b"GIF89a"),
        (0, b"II*\0"),
        (0, b"MM\0*"),
        (0, b"<svg"),
        (4, b"ftypavif"),
        (4, b"ftypheic"),
        (8, b"WEBPVP8"),
    ];
    matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..])
        || MARKS.iter().any(|&(at, mark)| bytes.get(at..at + mark.len()) == Some(mark))
}

/// The plain form of a character that chat programs and word processors dress up, or `None` for
/// one that cannot be seen.
pub(super) fn plain(c: char) -> Option<char> {
    match c {
        _ if c.is_ascii() => Some(c),
        '\u{2010}'..='\u{2015}' | '−' | '→' | '﹣' => Some('-'),
        '×' | '✕' | '✖' | '⨯' => Some('x'),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => None,
        _ => Some(c),
    }
}
