//! How a record says that its game ended.

use super::record::Record;
use super::words::Score;
use crate::game::{Ending, Match};
use crate::rules::{Outcome, Reason};

/// What PGN calls [`Reason::Time`].
const TIME_FORFEIT: &str = "time forfeit";

/// The value of `Termination`.
pub fn termination(reason: Reason) -> &'static str {
    if reason == Reason::Time { TIME_FORFEIT } else { reason.name() }
}

/// The reason that a value of `Termination` names.
fn reason(termination: &str) -> Option<Reason> {
    match termination.to_ascii_lowercase().as_str() {
        TIME_FORFEIT => Some(Reason::Time),
        other => other.parse().ok(),
    }
}

/// Ends an unfinished board as the record states. Returns the remarks that keep what cannot be.
pub fn apply(record: &Record<'_>, termination: String, game: &mut Match) -> Vec<String> {
    let result = record.tag("Result").and_then(|tag| Score::parse(tag.raw));
    let score = record.score.filter(|&score| score != Score::Open).or(result);
    let stated = reason(&termination);
    let mut remarks = Vec::new();
    if let Some(score) = score.filter(|&score| score != Score::Open) {
        if let Some(ending) = ending(score, stated, game) {
            // This fails only if the board is finished, and then the board decides.
            let _ = game.end(ending);
        }
        if game.outcome().map(Outcome::score) != Some(score.name()) {
            remarks.push(format!("The record gives the result as {}.", score.name()));
        }
    }
    let adds_nothing = match stated {
        Some(Reason::Time) => matches!(game.ending(), Some(Ending::Time(_))),
        Some(_) => true,
        None => {
            ["normal", "unterminated"].iter().any(|word| word.eq_ignore_ascii_case(&termination))
        }
    };
    remarks.extend((!adds_nothing).then_some(termination));
    remarks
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
