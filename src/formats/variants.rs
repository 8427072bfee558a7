//! What the tags and the title of a record say of its game and rules.

use super::error::rule_words;
use super::escape::read_tag;
use super::names::{is_mill, key, relative_in, relative_named, sowing_named, words};
use super::sanmill::beyond_sanmill;
use super::tags::{Tag, Tags};
use super::{Cause, ReadError};
use crate::game::Match;
use crate::rules::obridjie::SowingRules;
use crate::rules::{Game, MillRules, Preset, Variant, VariantError};

/// What programs write for rules that have no name. The moves must tell.
const UNNAMED: [&str; 5] = ["", "custom", "standard", "normal", "fromposition"];
/// Games whose records look like ours.
const OTHERS: [&str; 15] = [
    "Ten Men's Morris",
    "Six Men's Morris",
    "Three Men's Morris",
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

#[derive(Clone, Copy, Default)]
pub struct StatedRules {
    pub game: Option<Game>,
    pub mill: Option<MillRules>,
    /// A preset that is named among other words, which may say that the rules differed from it.
    pub mill_hint: Option<MillRules>,
    pub sowing: Option<SowingRules>,
    /// The sowing game that the title names, if it names just one.
    pub sowing_in_title: Option<SowingRules>,
}

/// The value of the `Variant` tag of an export.
pub fn tag_value(game: &Match) -> &'static str {
    match game.variant() {
        Variant::Obridjie => "Obridjie",
        Variant::Whyo => "Whyo",
        Variant::Jerin => "J'erin",
        // Sanmill would read a named variant by its standard rules.
        Variant::Mill(_) if beyond_sanmill(game).is_some() => "Custom",
        Variant::Mill(_) => match game.variant().mill_rules().and_then(MillRules::relative) {
            Some(Preset::Lasker) => "Lasker Morris",
            Some(Preset::Twelve) => "Twelve Men's Morris",
            Some(_) => "Nine Men's Morris",
            None => "Custom",
        },
    }
}

/// Whether a tag other than `Variant` names a game that we do not play.
pub fn is_foreign(name: &str, value: &str) -> bool {
    match name.to_ascii_lowercase().as_str() {
        "gametype" if value.trim_start().starts_with(|c: char| c.is_ascii_digit()) => {
            value.trim().split(',').next() != Some(PLAYOK_MILL)
        }
        "gametype" | "game" | "preset" | "rules" => {
            let value = words(value);
            OTHERS.iter().any(|other| value.contains(&words(other)))
        }
        _ => false,
    }
}

impl StatedRules {
    /// Refuses a record that names a game or rules which we do not play.
    pub fn read(tags: &Tags<'_>, title: Option<&str>) -> Result<StatedRules, ReadError> {
        let mut stated = StatedRules::default();
        for tag in &tags.0 {
            stated.read_tag(tag).map_err(|cause| cause.at(tag.line))?;
        }
        let title = title.map(str::to_owned).or_else(|| tags.text("Event")).unwrap_or_default();
        stated.sowing_in_title = sowing_in(&title);
        // Among other words such a name may be a person's, so only the bare name counts.
        let title = key(&title);
        if stated.game.is_none()
            && !title.is_empty()
            && let Some(name) = OTHERS.iter().find(|other| key(other) == title)
        {
            return Err(Cause::variant(name).into());
        }
        if stated.game.is_none()
            && let Some(preset) = relative_named(&title)
        {
            stated.name_relative(preset);
        }
        Ok(stated)
    }

    /// A relative's name means its preset, unless the `Preset` tag gives the rules.
    fn name_relative(&mut self, preset: Preset) {
        self.game = Some(Game::Mill);
        self.mill = self.mill.or(Some(preset.rules()));
    }

    fn read_tag(&mut self, tag: &Tag<'_>) -> Result<(), Cause> {
        let value = read_tag(tag.raw);
        match tag.name.to_ascii_lowercase().as_str() {
            "variant" => self.read_variant(&value)?,
            "gametype" if is_foreign(tag.name, &value) => {
                return Err(Cause::variant(&format!("GameType {value}")));
            }
            _ if is_foreign(tag.name, &value) => return Err(Cause::variant(&value)),
            "game" | "gametype" | "rules" | "preset" if let Some(preset) = relative_in(&value) => {
                self.name_relative(preset);
            }
            "preset" => {
                self.mill = mill_rules(&value).map_err(Cause::Rules)?.or(self.mill);
                let first_word = value.split([' ', '(', ',']).next().unwrap_or_default();
                self.mill_hint = key(first_word).parse().ok().map(Preset::rules);
            }
            "gametype" if value.starts_with(PLAYOK_MILL) => {
                self.game = self.game.or(Some(Game::Mill))
            }
            "game" | "gametype" | "rules" => self.sowing = self.sowing.or(sowing_in(&value)),
            _ => {}
        }
        Ok(())
    }

    fn read_variant(&mut self, name: &str) -> Result<(), Cause> {
        let key = key(name);
        if let Some(sowing) = sowing_named(&key) {
            (self.game, self.sowing) = (Some(Game::Obridjie), Some(sowing));
        } else if let Some(preset) = relative_named(&key) {
            self.name_relative(preset);
        } else if is_mill(&key) {
            self.game = Some(Game::Mill);
        } else if !UNNAMED.contains(&key.as_str()) {
            // As in the protocol: `mill molle flying=off`.
            let rules = match key.strip_prefix("mill").map(str::parse::<Preset>) {
                Some(Ok(preset)) => Some(preset.rules()),
                Some(Err(_)) => mill_rules(name).map_err(Cause::Rules)?,
                None => None,
            };
            let rules = rules.ok_or_else(|| Cause::variant(name))?;
            (self.game, self.mill) = (Some(Game::Mill), self.mill.or(Some(rules)));
        }
        Ok(())
    }
}

/// The sowing game that a text names, if it names just one.
fn sowing_in(text: &str) -> Option<SowingRules> {
    let words = words(text);
    let mut named = words.split(' ').filter_map(sowing_named);
    let first = named.next()?;
    named.all(|other| other == first).then_some(first)
}

/// Reads a preset and its switches as people type them. Other words, such as `club rules`, name
/// none and are no error.
fn mill_rules(text: &str) -> Result<Option<MillRules>, VariantError> {
    if let Ok(preset) = key(text).parse::<Preset>() {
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
