//! Reading a file by playing its moves through the rules.

use std::time::Duration;

use ron::extensions::Extensions;

use super::schema::{self, ENDINGS, HEADING, NEWEST, Text};
use crate::formats::error::rule_words;
use crate::formats::{Cause, Limit, ReadError, time};
use crate::game::{Details, Level, Match, NodeId, Note, Player, TimeControl};
use crate::rules::{MoveError, Position, Side, Variant, VariantError};

/// Whether the text is meant as one of our files, however damaged.
pub fn is_ron(text: &str) -> bool {
    let start = text.trim_start();
    if start.starts_with(HEADING) {
        return true;
    }
    let code = start
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with("//"))
        .unwrap_or_default();
    let opens = code.trim_start_matches(char::is_alphabetic).starts_with('(')
        || code.starts_with("/*")
        || code.starts_with("#![");
    code == "(" || (opens && (stated_version(text).is_some() || text.contains("moves:")))
}

pub fn read(text: &str) -> Result<Match, ReadError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let file: schema::Game<'_> = options.from_str(text).map_err(|error| {
        let message = error.code.to_string();
        let limit =
            [Limit::Moves, Limit::Tags].into_iter().find(|limit| limit.to_string() == message);
        match (stated_version(text).filter(|&version| version > NEWEST), limit) {
            (Some(version), _) => Cause::Newer(version).into(),
            (None, Some(limit)) => Cause::Limit(limit).into(),
            (None, None) => Cause::syntax(&message).at(error.span.end.line),
        }
    })?;
    match file.version {
        1..=NEWEST => Source(text).build(file),
        0 => Err(senseless("version", 0)),
        newer => Err(Cause::Newer(newer).into()),
    }
}

/// The version, found without parsing, as a later format may have any shape.
fn stated_version(text: &str) -> Option<u64> {
    text.split("version").skip(1).find_map(|rest| {
        let value = rest.trim_start().strip_prefix(':')?.trim_start();
        value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

fn senseless(field: &str, value: usize) -> ReadError {
    Cause::Unexpected(format!("{field}: {value}")).into()
}

/// The game's own moves or a variation, as built so far.
struct Line {
    /// The node before the first move, then one for each move.
    nodes: Vec<NodeId>,
    depth: usize,
}

impl Line {
    fn after_turn(&self, game: &Match, turn: usize) -> Option<NodeId> {
        self.nodes.get(turn.checked_sub(game.tree()[self.nodes[0]].ply)?).copied()
    }

    fn annotate(&self, game: &mut Match, notes: Vec<schema::Note>) -> Result<(), ReadError> {
        for schema::Note { turn, glyph, comment } in notes {
            let id = self
                .after_turn(game, turn)
                .filter(|&id| game.tree()[id].note == Note::default())
                .ok_or_else(|| senseless("turn", turn))?;
            *game.note_mut(id) = Note { comment, glyph };
        }
        Ok(())
    }
}

/// The whole text of a file.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn build(&self, file: schema::Game<'_>) -> Result<Match, ReadError> {
        let tried: usize = file.variations.iter().map(|variation| variation.moves.len()).sum();
        Limit::Moves.check(file.moves.len() + tried)?;
        Limit::Tags.check(file.tags.len())?;
        let mut game = Match::with_draw_rules(self.start(&file)?, file.draw_rules.unwrap_or(true));
        game.set_player(Side::First, player(file.first)?);
        game.set_player(Side::Second, player(file.second)?);
        let date = match &file.date {
            Some(date) => Some(date.0.parse().map_err(|_| self.unexpected(date))?),
            None => None,
        };
        *game.details_mut() = Details { title: file.title, date, tags: file.tags };
        if let Some(text) = &file.time_control {
            game.set_time_control(
                TimeControl::parse(&text.0).ok_or_else(|| self.unexpected(text))?,
            );
        }

        for (before, text) in file.moves.iter().enumerate() {
            let played = game.position().parse_move(&text.0).and_then(|mv| game.play(mv));
            played.map_err(|error| self.bad_move(before + 1, text, error))?;
        }
        if let Some(text) = &file.ending {
            self.end(&mut game, text)?;
        }
        let mut lines = vec![Line { nodes: game.line().to_vec(), depth: 0 }];
        self.set_clocks(&mut game, &lines[0], &file.clocks)?;
        lines[0].annotate(&mut game, file.notes)?;
        for variation in file.variations {
            lines.push(self.vary(&mut game, &lines, variation)?);
        }
        if !(0..file.undone).all(|_| game.undo()) {
            return Err(senseless("undone", file.undone));
        }
        if let Some(text) = &file.thinking {
            let so_far = self.time(&game, text)?;
            game.set_thinking(so_far);
        }
        Ok(game)
    }

    fn start(&self, file: &schema::Game<'_>) -> Result<Position, ReadError> {
        let variant = rule_words(file.game.0.split_whitespace()).parse::<Variant>().map_err(
            |why| match why {
                VariantError::UnknownGame(_) => {
                    self.error(&file.game, Cause::variant(&file.game.0))
                }
                _ => self.error(&file.game, Cause::Rules(why)),
            },
        )?;
        file.start.as_ref().map_or(Ok(variant.start()), |text| {
            variant.parse_position(&text.0).map_err(|why| self.error(text, Cause::Position(why)))
        })
    }

    fn end(&self, game: &mut Match, text: &Text<'_>) -> Result<(), ReadError> {
        let known = ENDINGS.into_iter().find(|&(_, name)| name == text.0);
        let (ending, _) = known.ok_or_else(|| self.unexpected(text))?;
        let turn = game.line().len();
        game.end(ending).map_err(|error| self.bad_move(turn, text, error))
    }

    fn set_clocks(
        &self,
        game: &mut Match,
        line: &Line,
        clocks: &[Text<'_>],
    ) -> Result<(), ReadError> {
        for (place, text) in clocks.iter().enumerate().filter(|(_, text)| !text.0.is_empty()) {
            let &id = line.nodes.get(place + 1).ok_or_else(|| self.unexpected(text))?;
            game.set_clock(id, self.time(game, text)?);
        }
        Ok(())
    }

    fn time(&self, game: &Match, text: &Text<'_>) -> Result<Duration, ReadError> {
        if game.time_control().is_none() {
            return Err(self.error(text, Cause::syntax("it has times, but no `time_control`")));
        }
        time::read(&text.0).ok_or_else(|| self.unexpected(text))
    }

    fn vary(
        &self,
        game: &mut Match,
        lines: &[Line],
        variation: schema::Variation<'_>,
    ) -> Result<Line, ReadError> {
        let schema::Variation { id, from, turn, moves, clocks, notes } = variation;
        if id != lines.len() {
            return Err(senseless("id", id));
        }
        let parent = lines.get(from).ok_or_else(|| senseless("from", from))?;
        Limit::Depth.check(parent.depth + 1)?;
        let mut at = turn
            .checked_sub(1)
            .and_then(|before| parent.after_turn(game, before))
            .ok_or_else(|| senseless("turn", turn))?;
        let mut line = Line { nodes: vec![at], depth: parent.depth + 1 };
        for (text, turn) in moves.iter().zip(turn..) {
            let position = game.tree()[at].position;
            at = (position.parse_move(&text.0).and_then(|mv| game.add_variation(at, mv)))
                .map_err(|error| self.bad_move(turn, text, error))?;
            line.nodes.push(at);
        }
        self.set_clocks(game, &line, &clocks)?;
        line.annotate(game, notes)?;
        Ok(line)
    }

    fn bad_move(&self, turn: usize, text: &Text<'_>, error: MoveError) -> ReadError {
        self.error(text, Cause::bad_move(turn, &text.0, error))
    }

    fn unexpected(&self, text: &Text<'_>) -> ReadError {
        self.error(text, Cause::unexpected(&text.0))
    }

    fn error(&self, text: &Text<'_>, cause: Cause) -> ReadError {
        let offset = text.0.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr());
        ReadError { cause, line: self.0.get(..offset).map(|before| before.split('\n').count()) }
    }
}

fn player(schema::Player { name, level }: schema::Player) -> Result<Player, ReadError> {
    let level = match level {
        Some(number) => Some(Level::new(number).ok_or_else(|| senseless("level", number.into()))?),
        None => None,
    };
    Ok(Player { name, level })
}
