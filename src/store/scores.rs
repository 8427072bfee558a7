//! What the finished games add up to: against each level, and between two names.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::summary::{Entry, Summary, folded};
use crate::game::Level;
use crate::rules::{Game, MillRules, Outcome, Preset, Side, Variant};

/// How a player has fared against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    pub fn count(&mut self, outcome: Outcome, player: Side) {
        match outcome.winner {
            Some(winner) if winner == player => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

/// The score between two names. The tally is the first one's, who is not behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub names: [String; 2],
    pub tally: Tally,
}

impl Rivalry {
    /// Whether each word is part of one of the names, in any case.
    pub fn matches(&self, words: &str) -> bool {
        let names = folded(&self.names.join(" "));
        folded(words).split_whitespace().all(|word| names.contains(word))
    }
}

/// The game that some rules belong to. Whyo and Lasker Morris are games of their own, and Mølle is
/// one under all other rules.
pub fn family(variant: Variant) -> Variant {
    match variant.mill_rules().map(MillRules::relative) {
        None => variant,
        Some(Some(relative @ (Preset::Lasker | Preset::Twelve))) => relative.variant(),
        Some(_) => Game::Mill.default_variant(),
    }
}

/// Every [`family`].
pub fn families() -> Vec<Variant> {
    let all = Game::ALL.into_iter().flat_map(Game::named_variants);
    all.filter(|&variant| family(variant) == variant).collect()
}

/// A person's finished games from the usual start against each level, the weakest first, all eight.
/// It counts the games of one [`family`].
pub fn record(entries: &[Entry], variant: Variant) -> Vec<(Level, Tally)> {
    let mut tallies = HashMap::new();
    let summaries = entries.iter().filter_map(|entry| entry.summary.as_ref().ok());

    let counts = |summary: &&Summary| {
        family(summary.position.variant()) == family(variant) && !summary.set_up
    };
    for summary in summaries.filter(counts) {
        if let (Some((person, level)), Some(outcome)) =
            (summary.against_computer(), summary.outcome)
        {
            let tally: &mut Tally = tallies.entry(level).or_default();
            tally.count(outcome, person);
        }
    }
    Level::all().map(|level| (level, tallies.remove(&level).unwrap_or_default())).collect()
}

/// Every two names that have finished a game, of one [`family`] or of any, the most games first.
/// Names that differ only in case are one, spelt as in the first of their games.
pub fn rivalries(entries: &[Entry], game: Option<Variant>) -> Vec<Rivalry> {
    let mut pairs = BTreeMap::new();
    for summary in entries.iter().filter_map(|entry| entry.summary.as_ref().ok()) {
        let Some(outcome) = summary.outcome else { continue };
        if game.is_some_and(|game| game != family(summary.position.variant())) {
            continue;
        }
        let name = |side: Side| summary.players[side].name.trim();
        let mut seats = Side::BOTH.map(|side| (folded(name(side)), side));
        seats.sort_by(|a, b| a.0.cmp(&b.0));
        let [(one, side), (other, _)] = seats;
        if !one.is_empty() && one != other {
            let rivalry = pairs.entry((one, other)).or_insert_with(|| Rivalry {
                names: [side, !side].map(|side| name(side).to_owned()),
                tally: Tally::default(),
            });
            rivalry.tally.count(outcome, side);
        }
    }
    let mut rivalries: Vec<Rivalry> = pairs.into_values().collect();
    for Rivalry { names, tally } in &mut rivalries {
        if tally.wins < tally.losses {
            names.reverse();
            std::mem::swap(&mut tally.wins, &mut tally.losses);
        }
    }
    rivalries.sort_by_key(|rivalry| Reverse(rivalry.tally.games()));
    rivalries
}
