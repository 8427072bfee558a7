//! Which game a record is of: by its tags, its title, or else its moves.

use super::escape::read_tag;
use super::record::{Item, Kind, Record, Written};
use crate::formats::error::rule_words;
use crate::formats::names::{is_mill, key, sowing_named, words};
use crate::formats::{Cause, ReadError};
use crate::rules::obridjie::SowingRules;
use crate::rules::{Game, MillRules, Preset, Variant, VariantError};

/// What programs write for rules that have no name. The moves must tell.
const UNNAMED: [&str; 5] = ["", "custom", "standard", "normal", "fromposition"];
/// Games whose records look like ours, as they may stand in a title.
const OTHERS: [&str; 21] = [
    "Twelve Men's Morris",
    "Twelve Men",
    "12 Men's Morris",
    "Ten Men's Morris",
    "Six Men's Morris",
    "Three Men's Morris",
    "Lasker Morris",
    "Lasker Mill",
    "Lasker Mühle",
    "Russian Mill",
    "Morabaraba",
    "Dooz",
    "Oware",
    "Awari",
    "Awale",
    "Wari",
    "Ayo Olopon",
    "Kalah",
    "Kalaha",
    "Congkak",
    "Sungka",
];
/// The first part of PlayOK's `GameType` for Nine Men's Morris.
const PLAYOK_MILL: &str = "70";

/// What a record says of its rules.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub game: Option<Game>,
    pub mill: Option<MillRules>,
    pub sowing: Option<SowingRules>,
    /// The sowing game that its title names, if that names just one.
    pub in_title: Option<SowingRules>,
}

/// The value of the `Variant` tag.
pub fn name(variant: Variant) -> &'static str {
    match variant {
        Variant::Obridjie => "Obridjie",
        Variant::Whyo => "Whyo",
        Variant::Jerin => "J'erin",
        Variant::Mill(_) => "Nine Men's Morris",
    }
}

fn other_in(text: &str) -> Option<&'static str> {
    static KEYS: std::sync::LazyLock<[String; OTHERS.len()]> =
        std::sync::LazyLock::new(|| OTHERS.map(words));
    let text = words(text);
    let named = KEYS.iter().position(|other| text.contains(other));
    // Alone it is the game; in a sentence it may be the man.
    named.map(|place| OTHERS[place]).or((text == " lasker ").then_some("Lasker Morris"))
}

/// Whether a tag other than `Variant` names a game that we do not play.
pub fn is_foreign(name: &str, value: &str) -> bool {
    match name.to_ascii_lowercase().as_str() {
        "gametype" if value.trim_start().starts_with(|c: char| c.is_ascii_digit()) => {
            value.trim().split(',').next() != Some(PLAYOK_MILL)
        }
        "gametype" | "game" | "preset" | "rules" => other_in(value).is_some(),
        _ => false,
    }
}

/// The sowing game that some texts name, if they name just one.
fn sowing_in(texts: &[String]) -> Option<SowingRules> {
    let all: String = texts.iter().map(|text| words(text)).collect();
    let mut named = all.split(' ').filter_map(sowing_named);
    named.next().filter(|&first| named.all(|other| other == first))
}

/// Reads a preset and its switches as people type them. Other words, such as `club rules`, name
/// none and are no error.
fn mill_rules(text: &str) -> Result<Option<MillRules>, VariantError> {
    if let Some(preset) = key(text).parse::<Preset>().ok() {
        return Ok(Some(preset.rules()));
    }
    let words = rule_words(text.split(|c: char| c.is_whitespace() || ",;()".contains(c)));
    let words = words.to_lowercase().replace(['ø', 'ö'], "o").replace(" =", "=").replace("= ", "=");
    match words.strip_prefix("mill ").unwrap_or(&words).parse() {
        Err(VariantError::UnknownPreset(_) | VariantError::UnknownSwitch(_))
            if !text.contains('=') =>
        {
            Ok(None)
        }
        rules => rules.map(Some),
    }
}

impl Stated {
    fn hear_variant(&mut self, name: &str) -> Result<(), Cause> {
        let key = key(name);
        if let Some(sowing) = sowing_named(&key) {
            (self.game, self.sowing) = (Some(Game::Obridjie), Some(sowing));
        } else if is_mill(&key) {
            self.game = Some(Game::Mill);
        } else if !UNNAMED.contains(&key.as_str()) {
            // As in the protocol: `mill molle flying=off`.
            let rules = match key.strip_prefix("mill").map(|rest| rest.parse::<Preset>().ok()) {
                Some(Some(preset)) => Some(preset.rules()),
                Some(None) => mill_rules(name).map_err(Cause::Rules)?,
                None => None,
            };
            let rules = rules.ok_or_else(|| Cause::variant(name))?;
            (self.game, self.mill) = (Some(Game::Mill), self.mill.or(Some(rules)));
        }
        Ok(())
    }
}

/// Refuses a record that names a game or rules which we do not play.
pub fn stated(record: &Record<'_>) -> Result<Stated, ReadError> {
    let mut stated = Stated::default();
    let mut titles: Vec<String> =
        record.heading.iter().take(20).map(|prose| prose.text.to_owned()).collect();
    for tag in &record.tags {
        let is = |name: &str| tag.name.eq_ignore_ascii_case(name);
        let value = read_tag(tag.raw);
        if is("Variant") {
            stated.hear_variant(&value).map_err(|cause| cause.at(tag.line))?;
        } else if is_foreign(tag.name, &value) {
            let label = if is("GameType") { "GameType " } else { "" };
            return Err(Cause::variant(&format!("{label}{value}")).at(tag.line));
        } else if is("Preset") {
            let rules = mill_rules(&value).map_err(|why| Cause::Rules(why).at(tag.line))?;
            stated.mill = rules.or(stated.mill);
        } else if is("GameType") && tag.raw.starts_with(PLAYOK_MILL) {
            stated.game = stated.game.or(Some(Game::Mill));
        } else if is("Game") || is("GameType") || is("Rules") {
            stated.sowing = stated.sowing.or(sowing_in(&[value]));
        } else if is("Event") {
            titles.push(value);
        }
    }
    stated.in_title = sowing_in(&titles);
    let ours = |title: &String| {
        ["obridji", " whyo ", " jerin ", "nine men"].iter().any(|name| words(title).contains(name))
    };
    match titles.iter().find_map(|title| other_in(title)) {
        Some(name) if stated.game.is_none() && !titles.iter().any(ours) => {
            Err(Cause::variant(name).into())
        }
        _ => Ok(stated),
    }
}

/// The game that the first move is of.
pub fn by_notation(items: &[Item<'_>]) -> Option<Game> {
    items.iter().find_map(|item| match item.kind {
        Kind::Turn(Written::Pit(_)) => Some(Game::Obridjie),
        Kind::Turn(_) => Some(Game::Mill),
        _ => None,
    })
}

/// The game that a record is of by the number of pieces placed, if our rules have refused it.
pub fn by_placements(record: &Record<'_>) -> Option<&'static str> {
    let (mut depth, mut placed, mut moved_first): (isize, usize, bool) = (0, 0, false);
    let mut moved = false;
    for item in &record.items {
        match item.kind {
            Kind::Open | Kind::Onward => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Turn(Written::Piece { from: None, .. }) if depth == 0 => {
                placed += 1;
                moved_first |= moved;
            }
            Kind::Turn(Written::Piece { .. }) if depth == 0 => moved = true,
            _ => {}
        }
    }
    match (placed, moved_first) {
        (21..=24, false) => Some("Twelve Men's Morris"),
        (20, _) => Some("Lasker Morris"),
        _ => None,
    }
}
