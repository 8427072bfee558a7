//! Players, results and values in words.

use std::path::Path;

use super::words::t;
use crate::game::{Level, Player};
use crate::rules::obridjie::SowingRules;
use crate::rules::{Blocked, Double, MillRules, Take};
use crate::rules::{BySide, Game, Outcome, Position, Preset, Side, Variant};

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

/// The game's own name: Obridjie, Whyo, J’erin or Mølle.
pub fn name(variant: Variant) -> String {
    if variant.sowing_rules().is_some() { rules(variant) } else { game(variant.game()) }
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
        quiet = rules.quiet
    )
}

/// Why a record that names no rules is read by these.
pub fn guessed_rules(variant: Variant) -> String {
    t!("notice-read-as", rules = key(variant))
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

fn given_name(player: &Player) -> Option<String> {
    Some(short(&player.name, 24)).filter(|name| !name.is_empty())
}

pub fn names(game: Game, players: &BySide<Player>) -> Names {
    BySide::from_fn(|which| given_name(&players[which]).unwrap_or_else(|| side(game, which)))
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

fn winner(outcome: Outcome, names: &Names) -> String {
    match outcome.winner {
        Some(winner) => t!("result-win", name = &names[winner]),
        None => t!("result-draw"),
    }
}

/// Who won, with the score if the game has one.
pub fn result(outcome: Outcome, position: &Position, names: &Names) -> String {
    let leader = outcome.winner.unwrap_or(Side::First);
    match position {
        Position::Obridjie(board) if position.leader() == outcome.winner => t!(
            "result-score",
            result = winner(outcome, names),
            high = board.store(leader),
            low = board.store(!leader)
        ),
        _ => winner(outcome, names),
    }
}

/// Why the game ended.
pub fn reason(outcome: Outcome, position: &Position, names: &Names) -> String {
    // Only a board with no seed left can have ended by a rule for the last seeds.
    let swept = matches!(position, Position::Obridjie(board) if board.seeds_left() == 0);
    t!(
        format!("reason-{}", outcome.reason.name()),
        swept = if swept { key(position.variant()) } else { "no" },
        quiet = position.quiet_limit().unwrap_or(0),
        last = &names[!position.turn()],
        game = position.game().name(),
        mover = &names[position.turn()],
        loser = &names[!outcome.winner.unwrap_or(Side::First)]
    )
}
