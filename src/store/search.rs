//! Finding saved games, and putting them in order.

use std::cmp::Reverse;

use super::files::load;
use super::parallel::in_parallel;
use super::scores::family;
use super::summary::{Entry, Summary, folded, texts};
use crate::jobs::Stop;
use crate::rules::Variant;

/// Which games are wanted, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each of these must be part of a game's title, names, date, tags or comments, in any case.
    pub words: String,
    /// A [`family`].
    pub game: Option<Variant>,
    pub finished: Option<bool>,
    pub order: Order,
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

/// The places in `entries` of the games that are wanted. It reads the files whose text is too long
/// for a [`Summary`], so call it on a thread. Once stopped, it gives too few.
pub fn search(entries: &[Entry], query: &Query, stop: &Stop) -> Vec<usize> {
    let words = folded(&query.words);
    let words: Vec<&str> = words.split_whitespace().collect();
    let summary = |place: usize| entries[place].summary.as_ref().ok();
    let fits = |&place: &usize| match summary(place) {
        Some(summary) => {
            query.game.is_none_or(|game| game == family(summary.position.variant()))
                && query.finished.is_none_or(|finished| finished == summary.outcome.is_some())
        }
        None => query.game.is_none() && query.finished.is_none(),
    };
    let mut places: Vec<usize> = (0..entries.len()).filter(fits).collect();
    if !words.is_empty() {
        places = in_parallel(&places, |&place| {
            (!stop.is_set() && has_all(&entries[place], &words)).then_some(place)
        });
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

fn has_all(entry: &Entry, words: &[&str]) -> bool {
    let Ok(summary) = &entry.summary else {
        let name = folded(&entry.path.file_name().unwrap_or_default().to_string_lossy());
        return words.iter().all(|word| name.contains(word));
    };
    let date = summary.date.map(|date| date.to_string()).unwrap_or_default();
    let within = |text: &str| words.iter().all(|word| text.contains(word) || date.contains(word));
    match &summary.text {
        Some(text) => within(text),
        None => load(&entry.path).is_ok_and(|game| within(&folded(&texts(&game).join(" ")))),
    }
}
