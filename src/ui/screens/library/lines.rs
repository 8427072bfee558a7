//! What a row says of its game.

use std::time::SystemTime;

use jiff::ZonedDateTime;

use crate::game::Kind;
use crate::rules::BySide;
use crate::store::library::{Entry, Summary};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

const DOT: &str = "  ·  ";

/// The heading, how the game stands and when it was played, and the other facts.
pub fn of(entry: &Entry) -> [String; 3] {
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(error) => {
            return [phrases::file_name(&entry.path), t!("library-broken"), faults::of_disk(error)];
        }
    };
    let players = phrases::pairing(summary.position.game(), BySide(summary.players.0.each_ref()));
    let mut facts =
        vec![phrases::variant(summary.position.variant()), t!("turns", turns = summary.turns)];
    if entry.is_online {
        facts.insert(0, t!("library-online"));
    }
    let played = match summary.date {
        // The time of this file is that of the import, and not of the last move.
        Some(date) if summary.tagged && summary.outcome.is_some() => {
            Some(t!("library-played-on", date = date.to_string()))
        }
        date => {
            facts.extend(date.map(|date| date.to_string()));
            when(entry.modified).map(|when| t!("library-last-played", when = when))
        }
    };
    let state: Vec<String> = [standing(summary)].into_iter().chain(played).collect();
    let heading = match phrases::short(&summary.title, 80) {
        title if summary.kind == Kind::Study => {
            if title.is_empty() {
                t!("library-untitled-study")
            } else {
                title
            }
        }
        title if title.is_empty() => players,
        title => {
            facts.insert(0, players);
            title
        }
    };
    [heading, state.join(DOT), facts.join(DOT)]
}

/// The result, or whose turn it is.
fn standing(Summary { position, players, outcome, kind, .. }: &Summary) -> String {
    if *kind == Kind::Study {
        return t!("library-study");
    }
    let (names, turn) = (phrases::names(position.game(), players), position.turn());
    match (*outcome, players[turn].level, players[!turn].level) {
        (Some(outcome), ..) => phrases::result(outcome, position, &names),
        (None, None, Some(_)) => t!("library-your-move"),
        (None, Some(_), None) => t!("library-computer-to-move"),
        (None, ..) => t!("library-to-move", name = &names[turn]),
    }
}

/// Counted in days for a week, and then by its date.
fn when(time: SystemTime) -> Option<String> {
    let time = ZonedDateTime::try_from(time).ok()?;
    let days = std::iter::successors(Some(ZonedDateTime::now().date()), |day| day.yesterday().ok());
    Some(match days.take(7).position(|day| day == time.date()) {
        Some(days) => {
            t!("library-days-ago", days = days, time = time.strftime("%H:%M").to_string())
        }
        None => t!("library-on-date", date = time.date().to_string()),
    })
}
