//! The text that one player sends to the other through any chat.
//!
//! After a marker come, in base 32: a length, the version, the content and a checksum. Only letters
//! and digits count and the length says where to stop, so line breaks, quotation marks and the words
//! around it do no harm.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::address::{Address, KeyBytes};
use super::message::VERSION;
use super::terms::{Name, Terms};
use crate::store::Relay;

const MARKER: &str = "sowmill-invite";
/// No more of a pasted text than this is searched.
const MAX_TEXT: usize = 64 << 10;
const MAX_BYTES: usize = 1024;
/// Hyphens divide the letters into groups, so that a chat can wrap the line.
const GROUP_LENGTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub name: Name,
    pub terms: Terms,
    pub relay: Relay,
    pub host: Address,
    /// Shows the host that a caller has this invitation. A relay sees the host's id, but not this.
    pub password: KeyBytes,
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
        let text = text[..text.floor_char_boundary(MAX_TEXT)].to_ascii_uppercase();
        let text = text.replace("&GT;", ">").replace("<BR>", "");
        // Some mail programs quote with initials, as in `AB> `, so the text is also tried without.
        let unquoted: String =
            text.lines().map(|line| line.rsplit('>').next().unwrap_or(line)).collect();
        let marker = MARKER.to_ascii_uppercase();
        for letters in [&text, &unquoted].map(|text| alphanumeric(text)) {
            for (start, found) in letters.match_indices(&alphanumeric(&marker)) {
                if let Some(payload) = read_frame(&letters[start + found.len()..]) {
                    return Invitation::decode(&payload);
                }
            }
        }
        Err(if text.contains(&marker) { InvitationError::Damaged } else { InvitationError::Absent })
    }

    fn decode(payload: &[u8]) -> Result<Invitation, InvitationError> {
        let [VERSION, content @ ..] = payload else { return Err(InvitationError::Version) };
        match postcard::from_bytes::<Invitation>(content) {
            Ok(read)
                if read.host.sockets.len() <= Address::MAX_SOCKETS && read.relay.is_valid() =>
            {
                Ok(read)
            }
            // The checksum held, so it names rules or a clock that this version does not have.
            Err(postcard::Error::SerdeDeCustom) => Err(InvitationError::Version),
            _ => Err(InvitationError::Damaged),
        }
    }
}

fn alphanumeric(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The version and the content of the frame with which `letters` begin, if its checksum holds.
fn read_frame(letters: &str) -> Option<Vec<u8>> {
    let first_bytes = |count: usize| {
        BASE32_NOPAD.decode(letters.get(..BASE32_NOPAD.encode_len(count))?.as_bytes()).ok()
    };
    // The length takes two bytes, but base 32 can only be cut after every five.
    let length = usize::from(u16::from_le_bytes(*first_bytes(5)?.first_chunk()?));
    if length > MAX_BYTES {
        return None;
    }
    let frame = first_bytes(2 + length + 4)?;
    let (payload, checksum) = frame[2..].split_last_chunk()?;
    (crc32fast::hash(payload).to_le_bytes() == *checksum).then(|| payload.to_vec())
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let payload = postcard::to_extend(self, vec![VERSION]).map_err(|_| fmt::Error)?;
        let (length, checksum) = (payload.len() as u16, crc32fast::hash(&payload));
        let frame = [&length.to_le_bytes()[..], &payload, &checksum.to_le_bytes()].concat();
        let letters = BASE32_NOPAD.encode(&frame).to_ascii_lowercase();
        f.write_str(MARKER)?;
        for group in letters.as_bytes().chunks(GROUP_LENGTH) {
            write!(f, "-{}", String::from_utf8_lossy(group))?;
        }
        Ok(())
    }
}
