//! The names of our games, as people type them.

use super::error::rule_words;
use crate::rules::obridjie::SowingRules;
use crate::rules::{Game, Preset, Variant, VariantError};

/// The names of Nine Men's Morris, as [`key`] gives them.
const MILL: [&str; 16] = [
    "ninemensmorris",
    "ninemenmorris",
    "ninemansmorris",
    "9mensmorris",
    "standard9mm",
    "9mm",
    "nmm",
    "morris",
    "mill",
    "mills",
    "mil",
    "molle",
    "moelle",
    "muhle",
    "muehle",
    "merels",
];
/// The names of its relatives.
const RELATIVES: [(&str, Preset); 8] = [
    ("Lasker Morris", Preset::Lasker),
    ("Lasker Mill", Preset::Lasker),
    ("Lasker Mühle", Preset::Lasker),
    ("Lasker-mølle", Preset::Lasker),
    ("Twelve Men's Morris", Preset::Twelve),
    ("Twelve Men Morris", Preset::Twelve),
    ("Twelve Men", Preset::Twelve),
    ("12 Men's Morris", Preset::Twelve),
];
/// A name is at the top, however much prose follows.
const MOST_CHARS: usize = 1000;

/// The words of a name, without case, accents or apostrophes, each between spaces.
pub(super) fn words(name: &str) -> String {
    let mut words = String::from(" ");
    for c in name.chars().take(MOST_CHARS).flat_map(char::to_lowercase).chain([' ']) {
        match c {
            'ø' | 'ö' => words.push('o'),
            'ü' => words.push('u'),
            'é' | 'ẹ' => words.push('e'),
            '\'' | '’' | '´' | '‘' | 'ʼ' | '`' | '\u{300}'..='\u{36F}' => {}
            _ if c.is_alphanumeric() => words.push(c),
            _ if !words.ends_with(' ') => words.push(' '),
            _ => {}
        }
    }
    words
}

pub(super) fn key(name: &str) -> String {
    words(name).replace(' ', "")
}

pub(super) fn is_mill(key: &str) -> bool {
    MILL.contains(&key)
}

/// The relative of Nine Men's Morris that has this name, as [`key`] gives it.
pub(super) fn relative_named(name: &str) -> Option<Preset> {
    RELATIVES.iter().find(|(known, _)| key(known) == name).map(|&(_, preset)| preset)
}

/// The relative of Nine Men's Morris that a text names, perhaps among other words.
pub(super) fn relative_in(text: &str) -> Option<Preset> {
    let text = words(text);
    RELATIVES.iter().find(|(known, _)| text.contains(&words(known))).map(|&(_, preset)| preset)
}

pub(super) fn sowing_named(key: &str) -> Option<SowingRules> {
    let name = if key == "obridjic" { "obridjie" } else { key };
    name.parse().ok()
}

/// Reads the words of the protocol's `game` in any case and spelling: `Mill Tournament`,
/// `mill mølle`, `J'erin`, `Nine Men's Morris`. A preset may stand without `mill`.
pub(crate) fn read_variant(text: &str) -> Result<Variant, VariantError> {
    let words = rule_words(text.split_whitespace()).to_lowercase().replace(['ø', 'ö'], "o");
    let error = match words.parse() {
        Err(error @ VariantError::UnknownGame(_)) => error,
        read => return read,
    };
    if let Some(rules) = sowing_named(&key(text)) {
        return Ok(Variant::sowing(rules));
    }
    if let Some(preset) = relative_named(&key(text)) {
        return Ok(preset.variant());
    }
    if is_mill(&key(text)) {
        return Ok(Game::Mill.default_variant());
    }
    let mill = |rules: &str| rules.parse().and_then(Variant::mill);
    match words.split_once(' ') {
        Some((first, rules)) if is_mill(&key(first)) => mill(&words).or_else(|_| mill(rules)),
        _ => mill(&words),
    }
    .map_err(|_| error)
}
