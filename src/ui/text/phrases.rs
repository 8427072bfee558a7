//! Players, results and values in words.

use std::path::Path;

pub use super::endings::{reason, result};
use super::words::t;
use crate::game::{Level, Player};
use crate::rules::obridjie::SowingRules;
use crate::rules::{Blocked, Double, MillRules, Slide, Take};
use crate::rules::{BySide, Game, Preset, Side, Variant};
use crate::store::library;

/// What to call each side in a sentence.
pub type Names = BySide<String>;

pub fn game(game: Game) -> String {
    t!(format!("game-{}", game.name()))
}

/// What a set of rules is called in the catalogues.
fn key(variant: Variant) -> &'static str {
    let preset = variant.preset().map(Preset::name);
    preset.or(variant.sowing_rules().map(SowingRules::name)).unwrap_or("house")
}

/// The game's own name: Obridjie, Whyo, Mølle, Lasker Morris and so on.
pub fn name(variant: Variant) -> String {
    let family = library::family(variant);
    if family == Game::Mill.default_variant() { game(Game::Mill) } else { rules(family) }
}

/// The game with its rules: "Whyo", "Mølle, house rules".
pub fn variant(variant: Variant) -> String {
    match variant.sowing_rules() {
        Some(_) => rules(variant),
        None => t!(format!("variant-{}", key(variant))),
    }
}

/// The rules, where the board is known: "Whyo", "House rules".
pub fn rules(variant: Variant) -> String {
    t!(format!("preset-{}", key(variant)))
}

/// What sets these rules apart, in a sentence or a few.
pub fn rules_help(variant: Variant) -> String {
    by_switches(&format!("preset-{}-help", key(variant)), variant.mill_rules().unwrap_or_default())
}

/// A message that may depend on any switch of Mølle.
pub fn by_switches(id: &str, rules: MillRules) -> String {
    t!(
        id,
        take = if rules.take == Take::Any { "any" } else { "loose" },
        blocked = if rules.blocked == Blocked::Pass { "pass" } else { "lose" },
        double = if rules.double == Double::One { "one" } else { "two" },
        flying = if rules.flying { "on" } else { "off" },
        quiet = rules.quiet,
        pieces = rules.pieces,
        diagonals = if rules.diagonals { "on" } else { "off" },
        slide = if rules.slide == Slide::Late { "late" } else { "early" }
    )
}

/// South, North, White or Black.
pub fn side(game: Game, side: Side) -> String {
    t!(format!("side-{}-{}", game.name(), BySide(["first", "second"])[side]))
}

pub fn sides(game: Game) -> Names {
    BySide::from_fn(|which| side(game, which))
}

pub fn level(level: Level) -> String {
    t!("level", number = level.number(), name = t!(format!("level-{level}")))
}

/// The choices for a seat: a person by this description, then the levels.
pub fn seats(person: String) -> Vec<(Option<Level>, String)> {
    let levels = Level::all().map(|own| (Some(own), t!("seat-computer", level = level(own))));
    std::iter::once((None, person)).chain(levels).collect()
}

/// A user's text on one line, and no longer than a label can hold.
pub fn short(text: &str, length: usize) -> String {
    let mut chars = text.trim().chars();
    let kept = chars.by_ref().take(length).map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = kept.collect();
    short.extend(chars.next().map(|_| '…'));
    short
}

pub fn file_name(path: &Path) -> String {
    short(&path.file_name().unwrap_or_default().to_string_lossy(), 80)
}

/// "860 MB", "1.2 GB".
pub fn size(bytes: u64) -> String {
    match bytes.div_ceil(1_000_000) {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => t!("decimal", whole = megabytes / 1000, tenths = megabytes / 100 % 10) + " GB",
    }
}

pub fn given_name(player: &Player) -> Option<String> {
    let name = Some(short(&player.name, 24)).filter(|name| !name.is_empty())?;
    // Or a friend of that name would make the window say "You win" to the loser.
    Some(if name == t!("you") { format!("“{name}”") } else { name })
}

pub fn names(game: Game, players: &BySide<Player>) -> Names {
    BySide::from_fn(|which| given_name(&players[which]).unwrap_or_else(|| side(game, which)))
}

/// The names for sentences, if the player at this window has the side `own`. Every message with a
/// name in it has a form for this "You".
pub fn names_for(own: Side, game: Game, players: &BySide<Player>) -> Names {
    let mut names = names(game, players);
    names[own] = t!("you");
    if players[!own].level.is_some() && given_name(&players[!own]).is_none() {
        names[!own] = t!("computer");
    }
    names
}

/// "Åse – Computer (level 3)".
pub fn pairing(game: Game, players: BySide<&Player>) -> String {
    let [first, second] = Side::BOTH.map(|which| {
        given_name(players[which]).unwrap_or_else(|| match players[which].level {
            Some(level) => t!("computer-at", level = level.number()),
            None => side(game, which),
        })
    });
    t!("pairing", first = first, second = second)
}
