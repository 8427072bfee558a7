//! Versions 1 and 2 of the file. Both are frozen: a new field or value needs a new version.
//!
//! An unknown field is refused, since the next save would lose it.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::formats::Limit;
use crate::game::{Ending, Match};
use crate::rules::{Preset, Side, Variant};

/// The newest version that this program reads.
pub const NEWEST: u64 = 2;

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
    #[serde(default)]
    pub time_control: Option<Text<'a>>,
    #[serde(borrow, deserialize_with = "per_move")]
    pub moves: Vec<Text<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub clocks: Vec<Text<'a>>,
    #[serde(default)]
    pub thinking: Option<Text<'a>>,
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
    pub level: Option<i64>,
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
    pub clocks: Vec<Text<'a>>,
    #[serde(default, deserialize_with = "per_move")]
    pub notes: Vec<Note>,
}

/// The values of `ending`.
pub const ENDINGS: [(Ending, &str); 5] = [
    (Ending::Resigned(Side::First), "first resigned"),
    (Ending::Resigned(Side::Second), "second resigned"),
    (Ending::Agreed, "agreed"),
    (Ending::Time(Side::First), "first out of time"),
    (Ending::Time(Side::Second), "second out of time"),
];

/// The lowest version that can hold a match, so that an older Sowmill opens all that it can.
pub fn version_for(game: &Match) -> u64 {
    let first_rules = matches!(
        game.variant(),
        Variant::Obridjie | Variant::Mill(Preset::Molle | Preset::Tournament)
    );
    let timed = game.time_control().is_some() || matches!(game.ending(), Some(Ending::Time(_)));
    if first_rules && !timed { 1 } else { 2 }
}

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
