//! The tags of a game, in both directions.

use super::escape::{self, read_tag};
use super::record::{Kind, Prose, Record, Tag};
use super::{clock, ending, variants};
use crate::formats::{fen, time};
use crate::game::{Details, Level, Match, Player, TimeControl};
use crate::rules::{BySide, Position, Side};

const NAMES: BySide<&str> = BySide(["White", "Black"]);
const OBRIDJIE_NAMES: BySide<&str> = BySide(["South", "North"]);
const LEVELS: BySide<&str> = BySide(["WhiteLevel", "BlackLevel"]);
/// Tags that follow from the match. All others are kept as they come.
const DERIVED: [&str; 15] = [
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
];
/// A longer first line is a remark, not a title.
const LONGEST_TITLE: usize = 200;

fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn is_placeholder(raw: &str) -> bool {
    matches!(raw.trim(), "" | "?" | "-" | "????.??.??")
}

fn computer_name(level: Level) -> String {
    format!("Sowmill level {level}")
}

impl<'a> Record<'a> {
    /// The first tag of this name that says something.
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name) && !is_placeholder(tag.raw))
    }

    /// The first line of the heading, if that is the title.
    pub fn title(&self) -> Option<&Prose<'a>> {
        let first = self.heading.first().filter(|first| first.text.len() <= LONGEST_TITLE);
        first.filter(|_| self.tag("Event").is_none())
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.tag(name).map(|tag| read_tag(tag.raw))
    }
}

/// Gives a match its players, details and time control.
pub fn read(record: &Record<'_>, game: &mut Match) {
    for side in Side::BOTH {
        let level = record.text(LEVELS[side]).and_then(|text| text.parse().ok());
        let name = (record.tag(NAMES[side]).or(record.tag(OBRIDJIE_NAMES[side])))
            .filter(|tag| level.is_none_or(|level| tag.raw != computer_name(level)));
        let name = name.map_or(String::new(), |tag| read_tag(tag.raw));
        game.set_player(side, Player { name, level });
    }
    let title = record.title().map(|title| title.text.to_owned());
    let title = title.or_else(|| record.text("Event")).unwrap_or_default();
    let date = record.text("Date").and_then(|text| time::read_date(&text));
    let control = time_control(record);
    if let Some(control) = control {
        game.set_time_control(control);
    }
    let is_kept = |tag: &&Tag<'_>| match tag.name.to_ascii_lowercase().as_str() {
        "date" => date.is_none() && !is_placeholder(tag.raw),
        "timecontrol" => control.is_none() || TimeControl::parse(tag.raw) != control,
        "site" | "round" => !is_placeholder(tag.raw),
        _ => !is_derived(tag.name),
    };
    let kept = record.tags.iter().filter(is_kept);
    let tags: Vec<(String, String)> =
        kept.map(|tag| (tag.name.to_owned(), read_tag(tag.raw))).collect();
    *game.details_mut() = Details { title, date, tags };
}

/// A record whose moves have no times is no timed game: its tag is kept like any other.
fn time_control(record: &Record<'_>) -> Option<TimeControl> {
    let control = TimeControl::parse(record.tag("TimeControl")?.raw)?;
    let mut kinds = record.items.iter().map(|item| item.kind);
    let has_moves = kinds.clone().any(|kind| matches!(kind, Kind::Turn(_)));
    let has_times =
        kinds.any(|kind| matches!(kind, Kind::Comment(raw) if clock::find(raw).is_some()));
    (has_times || !has_moves).then_some(control)
}

/// The tags of a match, a line each: PGN's seven, then ours, then those that were kept.
pub fn write(game: &Match, result: &str) -> String {
    let Details { title, date, tags } = game.details();
    let mut kept: Vec<&(String, String)> = tags.iter().collect();
    let mut take = |name: &str| {
        let place = kept.iter().position(|tag| tag.0 == name)?;
        Some(value(&kept.remove(place).1))
    };
    let mut lines = String::new();
    let mut line = |name: &str, raw: &str| {
        // Sanmill expects numbered points after exactly `[Site "PlayOK"]`; ours have letters.
        let gap = if (name, raw) == ("Site", "PlayOK") { "  " } else { " " };
        lines += &format!("[{name}{gap}\"{raw}\"]\n");
    };
    line("Event", &value(title));
    line("Site", &take("Site").unwrap_or("?".to_owned()));
    let day = date.map(|date| date.to_string().replace('-', "."));
    line("Date", &day.or_else(|| take("Date")).unwrap_or("????.??.??".to_owned()));
    line("Round", &take("Round").unwrap_or("?".to_owned()));
    for side in Side::BOTH {
        line(NAMES[side], &player_name(game.player(side)));
    }
    line("Result", result);
    line("Variant", variants::name(game.variant()));
    if let Some(rules) = game.variant().mill_rules() {
        line("Preset", &rules.to_string());
    }
    if let Some(outcome) = game.outcome() {
        line("Termination", ending::termination(outcome.reason));
    }
    if let Some(control) = game.time_control() {
        line("TimeControl", &control.to_string());
    }
    if !game.tree().draw_rules() {
        line("DrawRules", "off");
    }
    for side in Side::BOTH {
        if let Some(level) = game.player(side).level {
            line(LEVELS[side], &level.to_string());
        }
    }
    if game.start() != game.variant().start() {
        line("SetUp", "1");
        match game.start() {
            Position::Mill(board) => line("FEN", &fen::write(&board)),
            other => line("FEN", &other.to_string()),
        }
    }
    for (name, text) in kept {
        line(&tag_name(name, text, game), &escape::tag(text));
    }
    lines
}

/// A text where `?` stands for none.
fn value(text: &str) -> String {
    match text {
        "" => "?".to_owned(),
        _ if is_placeholder(text) => escape::literal_tag(text),
        _ => escape::tag(text),
    }
}

fn player_name(Player { name, level }: &Player) -> String {
    match level.map(computer_name) {
        Some(computer) if name.is_empty() => computer,
        Some(computer) if *name == computer => escape::literal_tag(name),
        _ => value(name),
    }
}

/// A `.ron` file can give a kept tag any name, even one that would change the game.
fn tag_name(name: &str, text: &str, game: &Match) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "_+#=:-".contains(c);
    let safe: String = name.chars().map(|c| if is_safe(c) { c } else { '_' }).collect();
    let is_ours = is_derived(&safe)
        || (game.time_control().is_some() && safe.eq_ignore_ascii_case("TimeControl"));
    let usable =
        safe.starts_with(char::is_alphanumeric) && !is_ours && !variants::is_foreign(&safe, text);
    if usable { safe } else { format!("X{safe}") }
}
