//! Finding the rules that make a record legal, where it leaves them open.

use super::record::{Kind, Record};
use super::replay::Replay;
use super::variants::{self, Stated};
use crate::formats::{Cause, Imported, Limit, ReadError, read_position_under};
use crate::rules::obridjie::SowingRules;
use crate::rules::{
    Blocked, Double, Game, MillRules, MoveError, Position, Preset, Reason, Take, Variant,
};

/// The rules under which a record is tried, on whichever board it turns out to be.
#[derive(Clone, Copy)]
struct Attempt {
    sowing: SowingRules,
    mill: MillRules,
    draw_rules: bool,
}

/// Adds the game that a record holds, or the games, where only their ends keep them apart.
pub fn games(mut record: Record<'_>, games: &mut Vec<Result<Imported, ReadError>>) {
    let bare = record.tags.is_empty()
        && !record.items.iter().any(|item| matches!(item.kind, Kind::Number(_)));
    let mut from = 0;
    while games.len() <= Limit::Games.most() {
        match import(&record, from, bare) {
            Ok((imported, Some(next))) => {
                games.push(Ok(imported));
                record.heading.clear();
                from = next;
            }
            last => return games.push(last.map(|(imported, _)| imported)),
        }
    }
}

/// The game that begins at an item, and where the next one does.
fn import(
    record: &Record<'_>,
    from: usize,
    bare: bool,
) -> Result<(Imported, Option<usize>), ReadError> {
    let stated = variants::stated(record)?;
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let mut attempt = Attempt {
        sowing: stated.sowing.or(stated.in_title).unwrap_or_default(),
        mill: stated.mill.unwrap_or(Preset::Tournament.rules()),
        draw_rules: record.text("DrawRules").is_none_or(|text| text != "off"),
    };
    let mut error_by_title = None;
    loop {
        let start = start(record, from, stated, attempt)?;
        let guessed_preset = start.game() == Game::Mill && stated.mill.is_none();
        let mut replay = Replay::new(start, attempt.draw_rules, record, bare);
        let error = match replay.run(&record.items[from..]) {
            Ok(next) => {
                let (game, notices) = replay.finish(record, next.is_none());
                return Ok((
                    Imported { game, guessed_preset, notices },
                    next.map(|next| from + next),
                ));
            }
            Err(error) => error,
        };
        let ended_by = replay.ended_by();
        let by_title = start.game() == Game::Obridjie && stated.sowing.is_none();
        if attempt.draw_rules && matches!(ended_by, Some(Reason::Repetition | Reason::NoCapture)) {
            attempt.draw_rules = false;
        } else if guessed_preset && let Some(rules) = loosened(attempt.mill, &error, ended_by) {
            attempt.mill = rules;
        } else if by_title && attempt.sowing != SowingRules::default() {
            // Jerin is also a person's name.
            (attempt.sowing, error_by_title) = (SowingRules::default(), Some(error));
        } else {
            let unnamed = guessed_preset && record.tag("FEN").is_none();
            let other = variants::by_placements(record).filter(|_| unnamed);
            let other = other.map(|name| Cause::variant(name).into());
            return Err(other.or(error_by_title).unwrap_or(error));
        }
    }
}

/// Other rules, if they might allow what these have refused.
fn loosened(rules: MillRules, error: &ReadError, ended_by: Option<Reason>) -> Option<MillRules> {
    let refusal = if let Cause::Move(bad) = &error.cause { Some(bad.error) } else { None };
    let next = match (refusal, ended_by) {
        (Some(MoveError::OnlyOne), _) => MillRules { double: Double::Two, ..rules },
        (Some(MoveError::Protected), _) | (_, Some(Reason::Blocked)) => {
            MillRules { take: Take::Any, blocked: Blocked::Pass, ..rules }
        }
        _ => rules,
    };
    (next != rules).then_some(next)
}

fn start(
    record: &Record<'_>,
    from: usize,
    stated: Stated,
    attempt: Attempt,
) -> Result<Position, ReadError> {
    let mill = Variant::mill(attempt.mill).map_err(Cause::Rules)?;
    let offered = [Variant::sowing(attempt.sowing), mill];
    let Some(tag) = record.tag("FEN") else {
        let game = (stated.game.or_else(|| variants::by_notation(&record.items[from..])))
            .or(stated.mill.map(|_| Game::Mill));
        let variant = offered.into_iter().find(|variant| Some(variant.game()) == game);
        return Ok(variant.ok_or(Cause::NotAGame)?.start());
    };
    let position =
        read_position_under(tag.raw, &offered).map_err(|why| Cause::Position(why).at(tag.line))?;
    if stated.game.is_some_and(|game| game != position.game()) {
        return Err(Cause::unexpected(tag.raw).at(tag.line));
    }
    Ok(position)
}
