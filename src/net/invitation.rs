//! The text that one player sends to the other through any chat.
//!
//! After a marker come, in base 32: a length, the version, the content and a checksum. Only letters
//! and digits count and the length says where to stop, so line breaks, quotation marks and the words
//! around it do no harm.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::message::VERSION;
use super::terms::{Address, Key, Name, Terms};
use crate::store::Relay;

const MARKER: &str = "sowmill-invite";
/// No more of a pasted text than this is searched.
const MOST_TEXT: usize = 64 << 10;
const MOST_BYTES: usize = 1024;
/// Hyphens part the letters into groups of this many, so that a line can be broken.
const GROUP: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub name: Name,
    pub terms: Terms,
    pub relay: Relay,
    pub host: Address,
    /// Shows the host that a caller has this invitation. A relay sees the host's id, but not this.
    pub password: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum InvitationError {
    #[error("the text holds no invitation")]
    Absent,
    #[error("the invitation is cut short or changed")]
    Damaged,
    #[error("the invitation is from another version of Sowmill")]
    Version,
}

impl Invitation {
    /// The first whole invitation in a text.
    pub fn find(text: &str) -> Result<Invitation, InvitationError> {
        let text = text[..text.floor_char_boundary(MOST_TEXT)].to_ascii_uppercase();
        let text = text.replace("&GT;", ">").replace("<BR>", "");
        let marker = MARKER.to_ascii_uppercase();
        let (bare, all) = (letters(&marker), letters(&text));
        // Some mail programs quote with initials, as in `AB> `.
        let unquoted: String =
            text.lines().map(|line| letters(line.rsplit('>').next().unwrap_or(line))).collect();
        let mut starts = [&all, &unquoted].into_iter().flat_map(|text| {
            text.match_indices(&bare).map(|(at, found)| &text[at + found.len()..])
        });
        match starts.find_map(unwrap) {
            Some(bytes) => Invitation::decode(&bytes),
            None if text.contains(&marker) => Err(InvitationError::Damaged),
            None => Err(InvitationError::Absent),
        }
    }

    fn decode(bytes: &[u8]) -> Result<Invitation, InvitationError> {
        let [VERSION, content @ ..] = bytes else { return Err(InvitationError::Version) };
        match postcard::from_bytes::<Invitation>(content) {
            Ok(read)
                if read.host.sockets.len() <= Address::MOST_SOCKETS && read.relay.is_valid() =>
            {
                Ok(read)
            }
            // It is whole, so it names rules or a clock that this version does not have.
            Err(postcard::Error::SerdeDeCustom) => Err(InvitationError::Version),
            _ => Err(InvitationError::Damaged),
        }
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The version and the content with which `letters` begin, if their checksum holds.
fn unwrap(letters: &str) -> Option<Vec<u8>> {
    let first = |bytes: usize| {
        BASE32_NOPAD.decode(letters.get(..BASE32_NOPAD.encode_len(bytes))?.as_bytes()).ok()
    };
    // Five bytes are a whole number of letters.
    let length = usize::from(u16::from_le_bytes(*first(5)?.first_chunk()?));
    let frame = first(2 + Some(length).filter(|&length| length <= MOST_BYTES)? + 4)?;
    let (content, checksum) = frame[2..].split_last_chunk()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then(|| content.to_vec())
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content = postcard::to_extend(self, vec![VERSION]).map_err(|_| fmt::Error)?;
        let (length, checksum) = (content.len() as u16, crc32fast::hash(&content));
        let frame = [&length.to_le_bytes()[..], &content, &checksum.to_le_bytes()].concat();
        let letters = BASE32_NOPAD.encode(&frame).to_ascii_lowercase();
        f.write_str(MARKER)?;
        (0..letters.len())
            .step_by(GROUP)
            .try_for_each(|at| write!(f, "-{}", &letters[at..letters.len().min(at + GROUP)]))
    }
}
