//! The tag pairs of a record, and what they say about its players and details.

use super::escape::read_tag;
use super::time;
use crate::game::{Details, Level, Match, Player};
use crate::rules::{BySide, Side};

pub const NAMES: BySide<&str> = BySide(["White", "Black"]);
const SOWING_NAMES: BySide<&str> = BySide(["South", "North"]);
pub const LEVELS: BySide<&str> = BySide(["WhiteLevel", "BlackLevel"]);

/// Tags that follow from the match. All others are kept as they come.
const DERIVED: [&str; 16] = [
    "Event",
    "White",
    "Black",
    "South",
    "North",
    "WhiteLevel",
    "BlackLevel",
    "Result",
    "Variant",
    "Preset",
    "Termination",
    "DrawRules",
    "FEN",
    "SetUp",
    "PlyCount",
    "RecordKind",
];

#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// The value as it stands between the quotes.
    pub raw: &'a str,
    pub line: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Tags<'a>(pub Vec<Tag<'a>>);

pub fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a value is one of those that PGN uses for "not known".
pub fn is_placeholder(raw: &str) -> bool {
    matches!(raw.trim(), "" | "?" | "-" | "????.??.??")
}

pub fn computer_name(level: Level) -> String {
    format!("Sowmill level {level}")
}

impl<'a> Tags<'a> {
    /// The first tag of this name that says something.
    pub fn get(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name) && !is_placeholder(tag.raw))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name).map(|tag| read_tag(tag.raw))
    }

    /// Gives a match its players and details. Unless it `is_timed`, a `TimeControl` is kept like
    /// any other tag.
    pub fn apply(&self, game: &mut Match, is_timed: bool) {
        game.set_players(BySide::from_fn(|side| self.player(side)));
        let date = self.text("Date").and_then(|text| time::read_date(&text));
        let control = match self.get("TimeControl") {
            Some(tag) if is_timed => tag.raw.parse().ok(),
            _ => None,
        };
        if let Some(control) = control {
            game.set_time_control(control);
        }
        let is_kept = |tag: &&Tag<'_>| match tag.name.to_ascii_lowercase().as_str() {
            "date" => date.is_none() && !is_placeholder(tag.raw),
            "timecontrol" => control.is_none() || tag.raw.parse().ok() != control,
            "site" | "round" => !is_placeholder(tag.raw),
            _ => !is_derived(tag.name),
        };
        let kept = self.0.iter().filter(is_kept);
        let tags = kept.map(|tag| (tag.name.to_owned(), read_tag(tag.raw))).collect();
        *game.details_mut() = Details { title: self.text("Event").unwrap_or_default(), date, tags };
    }

    fn player(&self, side: Side) -> Player {
        let level: Option<Level> = self.text(LEVELS[side]).and_then(|text| text.parse().ok());
        let name = match self.get(NAMES[side]).or(self.get(SOWING_NAMES[side])) {
            Some(tag) if level.is_none_or(|level| tag.raw != computer_name(level)) => {
                read_tag(tag.raw)
            }
            _ => String::new(),
        };
        Player { name, level }
    }
}
