//! Finding the rules that make a record legal, where it leaves them open.

use super::numbering::unfold_columns;
use super::play::Playthrough;
use super::record::Transcript;
use super::turns::{self, Entries, TurnEntry};
use super::written::WrittenTurn;
use crate::formats::variants::StatedRules;
use crate::formats::{Cause, Imported, ReadError, read_position, read_position_under};
use crate::rules::obridjie::SowingRules;
use crate::rules::{
    Blocked, Double, Game, MillRules, MoveError, Position, Preset, Reason, Side, Take, Variant,
};

/// The rules under which a record is tried, on whichever board it turns out to be.
#[derive(Clone, Copy)]
struct RulesAttempt {
    sowing: SowingRules,
    mill: MillRules,
    draw_rules: bool,
}

impl Transcript<'_> {
    /// Plays the game through the rules that it names, or else the first that make it legal.
    pub fn import(self) -> Result<Imported, ReadError> {
        let stated = StatedRules::read(&self.tags, self.title.map(|title| title.text))?;
        if let Some(error) = self.refusal {
            return Err(error);
        }
        let set_up = self.tags.get("FEN").and_then(|tag| read_position(tag.raw).ok());
        let second_begins = set_up.is_some_and(|start| start.turn() == Side::Second);
        let mut entries = turns::join(&self.tokens, second_begins)?;
        unfold_columns(&mut entries.list);

        let mut attempt = RulesAttempt {
            sowing: stated.sowing.or(stated.sowing_in_title).unwrap_or_default(),
            mill: stated.mill.or(stated.mill_hint).unwrap_or(Preset::Tournament.rules()),
            draw_rules: self.tags.text("DrawRules").is_none_or(|text| text != "off"),
        };
        let mut error_under_title = None;
        loop {
            let start = self.start(&entries, stated, attempt)?;
            let guessed_preset = start.game() == Game::Mill && stated.mill.is_none();
            let mut playthrough = Playthrough::new(start, attempt.draw_rules, &self, &entries);
            let Err(error) = playthrough.run(&entries.list) else {
                let (game, notices) = playthrough.finish(&self);
                return Ok(Imported { game, guessed_preset, notices });
            };
            let ended_by = playthrough.ended_by();
            let is_named_by_title = start.game() == Game::Obridjie && stated.sowing.is_none();
            if attempt.draw_rules
                && matches!(ended_by, Some(Reason::Repetition | Reason::NoCapture))
            {
                attempt.draw_rules = false;
            } else if guessed_preset && let Some(rules) = loosened(attempt.mill, &error, ended_by) {
                attempt.mill = rules;
            } else if is_named_by_title && attempt.sowing != SowingRules::default() {
                // Jerin is also a person's name.
                (attempt.sowing, error_under_title) = (SowingRules::default(), Some(error));
            } else {
                return Err(error_under_title.unwrap_or(error));
            }
        }
    }

    fn start(
        &self,
        entries: &Entries<'_>,
        stated: StatedRules,
        attempt: RulesAttempt,
    ) -> Result<Position, ReadError> {
        let sowing = Variant::sowing(attempt.sowing);
        let mill = Variant::mill(attempt.mill).map_err(Cause::Rules)?;
        let Some(tag) = self.tags.get("FEN") else {
            return match stated.game.or_else(|| game_by_notation(entries)) {
                Some(Game::Obridjie) => Ok(sowing.start()),
                Some(Game::Mill) => Ok(mill.start()),
                None if stated.mill.is_some() => Ok(mill.start()),
                None => Err(Cause::NotAGame.into()),
            };
        };
        let position = read_position_under(tag.raw, &[sowing, mill])
            .map_err(|why| Cause::Position(why).at(tag.line))?;
        if stated.game.is_some_and(|game| game != position.game()) {
            return Err(Cause::unexpected(tag.raw).at(tag.line));
        }
        Ok(position)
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

/// The game that the first move is of.
fn game_by_notation(entries: &Entries<'_>) -> Option<Game> {
    entries.list.iter().find_map(|(entry, _)| match entry {
        TurnEntry::Turn(WrittenTurn::Pit(_)) => Some(Game::Obridjie),
        TurnEntry::Turn(_) => Some(Game::Mill),
        _ => None,
    })
}
