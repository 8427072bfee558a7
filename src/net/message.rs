//! What two programs say to each other: one [`Hello`] each, and then [`DuelReport`]s.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::address::{Address, KeyBytes};
use super::terms::{Name, Role, Terms};

/// The version of the protocol, which covers both the invitation and the messages.
pub const VERSION: u8 = 1;
/// The limits of one message.
pub const MAX_BYTES: usize = 4096;
pub const MAX_ENTRIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub password: KeyBytes,
    pub terms: Terms,
    pub name: Name,
    pub sockets: Vec<SocketAddr>,
}

impl Hello {
    /// The version comes first, in this and in every later version.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).unwrap_or_default()
    }

    /// `None` unless it is a hello of this version, within the limits.
    pub fn decode(bytes: &[u8]) -> Option<Hello> {
        let hello = decode_whole::<Hello>(bytes.strip_prefix(&[VERSION])?)?;
        (hello.sockets.len() <= Address::MAX_SOCKETS).then_some(hello)
    }
}

/// Something that happens only if both players want it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Offer {
    /// Ending the game by agreement.
    End,
    /// Undoing this player's last move that was not forced, and all moves after it.
    TakeBack(Role),
    Rematch,
}

/// One step of a game. Only the player to move may add one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LedgerEntry {
    /// A move in the game's notation, and the milliseconds that it took.
    Move(String, u64),
    /// An offer that was accepted.
    Granted(Offer),
    OutOfTime,
}

/// The offers that a player has made or accepted, and those refused, since the last entry. The sets
/// only grow, so the order in which reports arrive does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnOffers {
    pub wants: BTreeSet<Offer>,
    pub refuses: BTreeSet<Offer>,
}

/// How the game stands for the sender. Any one report makes all earlier ones needless, and receiving
/// one twice or late changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelReport {
    /// How many rematches came before this game.
    pub round: u32,
    /// How many entries the sender has.
    pub length: usize,
    /// The index of the first of `entries`.
    pub from: usize,
    /// The entries that the receiver may lack.
    pub entries: Vec<LedgerEntry>,
    pub resigned: BTreeSet<Role>,
    pub offers: TurnOffers,
    /// The milliseconds that the sender has thought in this turn, and whether that clock runs.
    pub thinking: u64,
    pub running: bool,
}

impl DuelReport {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }

    /// `None` unless it is a report within the limits.
    pub fn decode(bytes: &[u8]) -> Option<DuelReport> {
        decode_whole::<DuelReport>(bytes).filter(|report| report.entries.len() <= MAX_ENTRIES)
    }
}

/// `None` if there are too many bytes, or if some are left over.
fn decode_whole<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    (rest.is_empty() && bytes.len() <= MAX_BYTES).then_some(value)
}
