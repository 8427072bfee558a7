//! Finding saved games, and putting them in order.

use std::cmp::Reverse;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::files::load;
use super::scores::family;
use super::summary::{Entry, Summary, folded, texts};
use crate::game::Kind;
use crate::jobs::Stop;
use crate::rules::{Side, Variant};

/// Which games are wanted, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each of these must be part of what a game's row shows, or of its tags or comments, in any case.
    pub words: String,
    pub rules: Option<RulesFilter>,
    pub standing: Option<Standing>,
    /// The side that the user played: the person's against the computer, or that with `own_name`.
    pub own_side: Option<Side>,
    pub own_name: String,
    /// The names of the two players, in either order.
    pub between: Option<[String; 2]>,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RulesFilter {
    /// A [`family`], under any of its rules.
    Family(Variant),
    Exactly(Variant),
}

/// How a record stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    UnderWay,
    Finished,
    WonBy(Side),
    Drawn,
    Study,
}

/// Games that an order cannot place come last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    /// The one last changed first.
    #[default]
    Recent,
    /// By the day on which they began.
    Newest,
    Oldest,
    /// By title, or else by the players' names.
    Name,
    /// The most turns first.
    Longest,
}

impl Query {
    fn has_filters(&self) -> bool {
        self.rules.is_some()
            || self.standing.is_some()
            || self.own_side.is_some()
            || self.between.is_some()
    }

    fn passes_filters(&self, game: &Summary) -> bool {
        let variant = game.position.variant();
        let winner = game.outcome.map(|outcome| outcome.winner);
        let name = |side: Side| folded(game.players[side].name.trim());
        let has_rules = self.rules.is_none_or(|rules| match rules {
            RulesFilter::Family(wanted) => family(variant) == wanted,
            RulesFilter::Exactly(wanted) => variant == wanted,
        });
        let has_standing = self.standing.is_none_or(|standing| match standing {
            Standing::UnderWay => game.is_under_way(),
            Standing::Finished => winner.is_some(),
            Standing::WonBy(side) => winner == Some(Some(side)),
            Standing::Drawn => winner == Some(None),
            Standing::Study => game.kind == Kind::Study,
        });
        let has_side = self.own_side.is_none_or(|side| match game.against_computer() {
            Some((person, _)) => person == side,
            None => !name(side).is_empty() && name(side) == folded(self.own_name.trim()),
        });
        let has_players = self.between.as_ref().is_none_or(|names| {
            names.iter().all(|wanted| Side::BOTH.map(name).contains(&folded(wanted)))
        });
        has_rules && has_standing && has_side && has_players
    }
}

/// The places in `entries` of the games that are wanted. `shown` gives the text of a game's row.
/// It reads the files whose text is too long for a [`Summary`], so call it on a thread. Once
/// stopped, it gives too few.
pub fn search(
    entries: &[Entry],
    query: &Query,
    shown: impl Fn(&Entry) -> String,
    stop: &Stop,
) -> Vec<usize> {
    let words = folded(&query.words);
    let words: Vec<&str> = words.split_whitespace().collect();
    let summary = |place: usize| entries[place].summary.as_ref().ok();
    let passes = |&place: &usize| match summary(place) {
        Some(summary) => query.passes_filters(summary),
        None => !query.has_filters(),
    };
    let mut places: Vec<usize> = (0..entries.len()).filter(passes).collect();
    if !words.is_empty() {
        let wanted = places.iter().take_while(|_| !stop.is_set());
        let rows: Vec<(usize, String)> =
            wanted.map(|&place| (place, shown(&entries[place]))).collect();
        places = rows
            .par_iter()
            .filter(|(place, row)| !stop.is_set() && has_all(&entries[*place], row, &words))
            .map(|&(place, _)| place)
            .collect();
    }
    let date = |place: usize| summary(place).and_then(|summary| summary.date);
    match query.order {
        Order::Recent => places.sort_by_key(|&place| Reverse(entries[place].modified)),
        Order::Newest => places.sort_by_key(|&place| Reverse(date(place))),
        Order::Oldest => places.sort_by_key(|&place| (date(place).is_none(), date(place))),
        Order::Name => places.sort_by_cached_key(|&place| {
            let name = summary(place).map(name).unwrap_or_default();
            (name.is_empty(), name)
        }),
        Order::Longest => places.sort_by_key(|&place| Reverse(summary(place).map(|s| s.turns))),
    }
    places
}

fn name(Summary { title, players, .. }: &Summary) -> String {
    folded(format!("{title} {} {}", players.0[0].name, players.0[1].name).trim())
}

fn has_all(entry: &Entry, row: &str, words: &[&str]) -> bool {
    let row = folded(row);
    let within = |text: &str| words.iter().all(|word| row.contains(word) || text.contains(word));
    match &entry.summary {
        _ if within("") => true,
        Ok(Summary { text: Some(text), .. }) => within(text),
        Ok(_) => load(&entry.path).is_ok_and(|game| within(&folded(&texts(&game).join(" ")))),
        Err(_) => false,
    }
}
