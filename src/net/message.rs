//! What two programs say to each other: one [`Hello`] each, and then [`Report`]s.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::terms::{Address, Key, Name, Role, Terms};

/// Of the invitation and the messages together.
pub const VERSION: u8 = 1;
pub const MOST_BYTES: usize = 4096;
pub const MOST_ENTRIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub password: Key,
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
        let hello = whole::<Hello>(bytes.strip_prefix(&[VERSION])?)?;
        (hello.sockets.len() <= Address::MOST_SOCKETS).then_some(hello)
    }
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wish {
    End,
    /// This player's last choice, and all after it.
    TakeBack(Role),
    Rematch,
}

/// One step of a game. Only the player to move may add one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// A move in the game's notation, and the milliseconds that it took.
    Move(String, u64),
    /// Both wanted this.
    Granted(Wish),
    OutOfTime,
}

/// What a player has said since the last entry. It only grows, so no word can overtake another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    pub wants: BTreeSet<Wish>,
    pub refuses: BTreeSet<Wish>,
}

/// How the game stands for the sender. Any one report makes all earlier ones needless, and hearing
/// one twice or late changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// How many rematches came before this game.
    pub round: u32,
    /// How many entries the sender has.
    pub length: usize,
    /// Those that the receiver may lack, and the place of the first.
    pub from: usize,
    pub entries: Vec<Entry>,
    pub resigned: BTreeSet<Role>,
    pub stance: Stance,
    /// The milliseconds that the sender has thought in this turn, and whether that clock runs.
    pub thinking: u64,
    pub running: bool,
}

impl Report {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }

    /// `None` unless it is a report within the limits.
    pub fn decode(bytes: &[u8]) -> Option<Report> {
        whole::<Report>(bytes).filter(|report| report.entries.len() <= MOST_ENTRIES)
    }
}

fn whole<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    (rest.is_empty() && bytes.len() <= MOST_BYTES).then_some(value)
}
