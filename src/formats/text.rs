//! From bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Cause, Limit, ReadError};

/// A record is too short to show its encoding for sure, so the detector is told to expect a
/// western European one. It takes that hint as a country's domain.
const EXPECTED_COUNTRY: &[u8] = b"no";

/// The text of a file, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.contains(&0) && infer::is_image(bytes) {
        return Err(Cause::Picture.into());
    }
    Limit::Bytes.check(bytes.len())?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(EXPECTED_COUNTRY), Utf8Detection::Allow).decode(bytes);

    if let Some((before, _)) = text.split_once('\0') {
        let is_binary = |c: char| c.is_control() && !c.is_whitespace();
        // After a line of plain text, this is a game with a hole in it, as a crash can leave.
        if before.contains('\n') && !before.contains(is_binary) {
            return Err(Cause::unexpected("\\0").at(before.split('\n').count()));
        }
        return Err(Cause::NotAGame.into());
    }
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    Ok(text)
}

/// The same text with every line ended by a line feed alone.
pub(super) fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    // A search for one character is many times as quick as one for any of several.
    let has_others = ENDS.iter().any(|&end| text.contains(end));
    if has_others { text.replace("\r\n", "\n").replace(ENDS, "\n").into() } else { text }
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
