//! How a record says that its game ended.

use super::token::Score;
use crate::formats::tags::Tags;
use crate::game::{Ending, Match};
use crate::rules::{Outcome, Reason};

/// Ends an unfinished board as the record states, by the `score` after its moves or else by its
/// tags. Returns the remarks that keep what the match cannot hold.
pub fn apply(score: Option<Score>, tags: &Tags<'_>, game: &mut Match) -> Vec<String> {
    let in_tag = tags.get("Result").and_then(|tag| Score::parse(tag.raw));
    let score = [score, in_tag].into_iter().flatten().find(|&score| score != Score::Unfinished);
    let termination = tags.text("Termination").unwrap_or_default();
    let stated = reason(&termination);
    let mut remarks = Vec::new();
    if let Some(score) = score {
        if let Some(ending) = ending(score, stated, game) {
            // This fails only if the board is finished, and then the board decides.
            let _ = game.end(ending);
        }
        if game.outcome().map(Outcome::score) != Some(score.name()) {
            remarks.push(format!("The record gives the result as {}.", score.name()));
        }
    }
    let says_more = match stated {
        Some(Reason::Time) => !matches!(game.ending(), Some(Ending::Time(_))),
        Some(_) => false,
        None => !["normal", "unterminated"].contains(&termination.to_lowercase().as_str()),
    };
    if says_more {
        remarks.push(termination);
    }
    remarks
}

/// The reason that a value of `Termination` names.
fn reason(termination: &str) -> Option<Reason> {
    let words = termination.to_lowercase();
    if words == "time forfeit" || words.trim_end_matches('.').ends_with(" on time") {
        return Some(Reason::Time);
    }
    words.parse().ok()
}

fn ending(score: Score, stated: Option<Reason>, game: &Match) -> Option<Ending> {
    let as_counted = score == game.position().leader().map_or(Score::Draw, Score::Win);
    match (score, stated) {
        (Score::Win(winner), Some(Reason::Time)) => Some(Ending::Time(!winner)),
        (Score::Win(_), Some(Reason::Agreed)) if as_counted => Some(Ending::Agreed),
        (Score::Win(winner), _) => Some(Ending::Resigned(!winner)),
        (_, Some(Reason::Time)) => None,
        _ => as_counted.then_some(Ending::Agreed),
    }
}
