//! Version 1 of the file. These types are frozen: a change needs a new version beside them.
//!
//! An unknown field is refused, since the next save would lose it.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::formats::Limit;

/// The format version that this program writes, and the newest that it reads.
pub const VERSION: u64 = 1;

/// How the first line of a file begins.
pub const HEADING: &str = "// A Sowmill game";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game<'a> {
    pub version: u64,
    #[serde(borrow)]
    pub game: Text<'a>,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub date: Option<Text<'a>>,
    #[serde(default)]
    pub first: Player,
    #[serde(default)]
    pub second: Player,
    #[serde(default)]
    pub start: Option<Text<'a>>,
    #[serde(default)]
    pub draw_rules: Option<bool>,
    #[serde(borrow, deserialize_with = "per_move")]
    pub moves: Vec<Text<'a>>,
    #[serde(default)]
    pub ending: Option<Text<'a>>,
    #[serde(default)]
    pub undone: usize,
    #[serde(default, deserialize_with = "per_move")]
    pub notes: Vec<Note>,
    #[serde(default, deserialize_with = "per_move")]
    pub variations: Vec<Variation<'a>>,
    #[serde(default, deserialize_with = "tags")]
    pub tags: Vec<(String, String)>,
}

/// A string that points into the file where it can, so that an error can name its line.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub level: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// Counted from the start of the game, in a variation too; 0 is the start itself.
    pub turn: usize,
    #[serde(default)]
    pub glyph: Option<u8>,
    #[serde(default)]
    pub comment: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation<'a> {
    /// Its place in the list, from 1.
    pub id: usize,
    /// The earlier variation from which it branches, or 0 for the game's own moves.
    pub from: usize,
    /// The turn that its first move makes.
    pub turn: usize,
    #[serde(borrow, deserialize_with = "per_move")]
    pub moves: Vec<Text<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub notes: Vec<Note>,
}

/// The values of `ending`: resignation by the first side, by the second, and agreement.
pub const ENDINGS: [&str; 3] = ["first resigned", "second resigned", "agreed"];

fn per_move<'de, D: Deserializer<'de>, T: Deserialize<'de>>(list: D) -> Result<Vec<T>, D::Error> {
    list.deserialize_seq(Capped(Limit::Moves, PhantomData))
}

fn tags<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<(String, String)>, D::Error> {
    list.deserialize_seq(Capped(Limit::Tags, PhantomData))
}

/// Gives up on a list that is clearly past a limit, with the limit's name as the message.
struct Capped<T>(Limit, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Capped<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            // One over, as the start has a note too.
            if items.len() > self.0.most() {
                return Err(A::Error::custom(self.0));
            }
            items.push(item);
        }
        Ok(items)
    }
}
