//! The fields of the file. Each version has only added some, so one description reads them all.
//! A released version is frozen: a new field or value needs a new version.
//!
//! An unknown field is refused, since the next save would lose it.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::formats::Limit;
use crate::game::Ending;
use crate::rules::Side;

/// The version that this program writes, and the newest that it reads.
pub const NEWEST: u64 = 3;

/// How the first line of a file begins.
pub const HEADING: &str = "// A Sowmill game";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameFile<'a> {
    pub version: u64,
    #[serde(borrow)]
    pub game: SourceText<'a>,
    #[serde(default)]
    pub study: bool,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub date: Option<SourceText<'a>>,
    #[serde(default)]
    pub first: PlayerEntry,
    #[serde(default)]
    pub second: PlayerEntry,
    #[serde(default)]
    pub start: Option<SourceText<'a>>,
    #[serde(default)]
    pub draw_rules: Option<bool>,
    #[serde(default)]
    pub time_control: Option<SourceText<'a>>,
    #[serde(default)]
    pub help_allowed: bool,
    #[serde(borrow, deserialize_with = "per_move")]
    pub moves: Vec<SourceText<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub clocks: Vec<SourceText<'a>>,
    #[serde(default)]
    pub thinking: Option<SourceText<'a>>,
    #[serde(default)]
    pub ending: Option<SourceText<'a>>,
    #[serde(default)]
    pub undone: usize,
    #[serde(default, deserialize_with = "per_move")]
    pub notes: Vec<NoteEntry<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub variations: Vec<VariationEntry<'a>>,
    #[serde(default, deserialize_with = "tags")]
    pub tags: Vec<(String, String)>,
}

/// A string that points into the file where it can, so that an error can name its line.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct SourceText<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerEntry {
    pub name: String,
    pub level: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoteEntry<'a> {
    /// Counted from the start of the game, in a variation too; 0 is the start itself.
    pub turn: usize,
    #[serde(default)]
    pub glyph: Option<u8>,
    #[serde(default)]
    pub comment: String,
    #[serde(borrow, default, deserialize_with = "per_move")]
    pub drawings: Vec<SourceText<'a>>,
    #[serde(default)]
    pub former_ending: Option<SourceText<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VariationEntry<'a> {
    /// Its place in the list, from 1.
    pub id: usize,
    /// The earlier variation from which it branches, or 0 for the game's own moves.
    pub from: usize,
    /// The turn that its first move makes.
    pub turn: usize,
    #[serde(borrow, deserialize_with = "per_move")]
    pub moves: Vec<SourceText<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub clocks: Vec<SourceText<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub notes: Vec<NoteEntry<'a>>,
}

/// The values of `ending` and `former_ending`.
pub const ENDINGS: [(Ending, &str); 5] = [
    (Ending::Resigned(Side::First), "first resigned"),
    (Ending::Resigned(Side::Second), "second resigned"),
    (Ending::Agreed, "agreed"),
    (Ending::Time(Side::First), "first out of time"),
    (Ending::Time(Side::Second), "second out of time"),
];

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
            // One more than the limit is let through, as the start can have a note too.
            if items.len() > self.0.most() {
                return Err(A::Error::custom(self.0));
            }
            items.push(item);
        }
        Ok(items)
    }
}
