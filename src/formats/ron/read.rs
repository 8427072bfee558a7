//! Reading a file by playing its moves through the rules.

use std::time::Duration;

use ron::extensions::Extensions;

use super::locate::line_of;
use super::schema::{self, ENDINGS, NEWEST, Text};
use super::shape::{above, stated_version};
use crate::formats::{Allowed, Cause, Limit, ReadError, excerpt, read_variant, time};
use crate::game::{Details, Level, Match, NodeId, Note, Player, TimeControl};
use crate::rules::{MoveError, Position, Side, VariantError};

pub fn read(text: &str) -> Result<Match, ReadError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let file: schema::Game<'_> = options.from_str(text).map_err(|error| {
        let message = error.code.to_string();
        let limit =
            [Limit::Moves, Limit::Tags].into_iter().find(|limit| limit.to_string() == message);
        match (stated_version(text).filter(|&version| version > NEWEST), limit) {
            (Some(version), _) => Cause::Newer(version).into(),
            (None, Some(limit)) => Cause::Limit(limit).into(),
            (None, None) => match above(text).filter(|&(.., game)| error.span.end.line <= game) {
                Some((prose, line, _)) => Cause::Above(excerpt(prose, 40)).at(line),
                None => Cause::syntax(&message).at(error.span.end.line),
            },
        }
    })?;
    match file.version {
        1..=NEWEST => Source(text).build(file),
        0 => Err(Source(text).number("", "version", 0, Allowed::Range(1, NEWEST as usize))),
        newer => Err(Cause::Newer(newer).into()),
    }
}

/// The game's own moves or a variation, as built so far.
struct Line {
    /// The node before the first move, then one for each move.
    nodes: Vec<NodeId>,
    depth: usize,
    /// Where its fields stand in the file, as [`line_of`] takes it.
    path: String,
}

impl Line {
    fn after_turn(&self, game: &Match, turn: usize) -> Option<NodeId> {
        self.nodes.get(turn.checked_sub(game.tree()[self.nodes[0]].ply)?).copied()
    }

    /// The turns that it has, and the one before them, each plus `offset`.
    fn turns(&self, game: &Match, offset: usize) -> Allowed {
        let first = game.tree()[self.nodes[0]].ply + offset;
        Allowed::Range(first, first + self.nodes.len() - 1)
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
        game.set_player(Side::First, self.player("first.", file.first)?);
        game.set_player(Side::Second, self.player("second.", file.second)?);
        let date = file.date.as_ref().map(|text| {
            let day = text.0.parse().ok().or_else(|| time::read_date(text.0.trim()));
            day.ok_or_else(|| self.text("date", text, Allowed::Date))
        });
        let date = date.transpose()?;
        *game.details_mut() = Details { title: file.title, date, tags: file.tags };
        if let Some(text) = &file.time_control {
            let wrong = || self.text("time_control", text, Allowed::TimeControl);
            game.set_time_control(TimeControl::parse(&text.0).ok_or_else(wrong)?);
        }

        for (before, text) in file.moves.iter().enumerate() {
            let played = game.position().parse_move(&text.0).and_then(|mv| game.play(mv));
            played.map_err(|error| self.bad_move(before + 1, text, error))?;
        }
        if let Some(text) = &file.ending {
            self.end(&mut game, text)?;
        }
        let mut lines = vec![Line { nodes: game.line().to_vec(), depth: 0, path: String::new() }];
        self.set_clocks(&mut game, &lines[0], &file.clocks)?;
        self.annotate(&mut game, &lines[0], file.notes)?;
        for variation in file.variations {
            lines.push(self.vary(&mut game, &lines, variation)?);
        }
        if let Some(most) = (0..file.undone).find(|_| !game.undo()) {
            return Err(self.number("", "undone", file.undone, Allowed::Range(0, most)));
        }
        if let Some(text) = &file.thinking {
            let so_far = self.time(&game, "thinking", text)?;
            game.set_thinking(so_far);
        }
        Ok(game)
    }

    fn start(&self, file: &schema::Game<'_>) -> Result<Position, ReadError> {
        let variant = read_variant(&file.game.0).map_err(|why| match why {
            VariantError::UnknownGame(_) => self.error(&file.game, Cause::variant(&file.game.0)),
            _ => self.error(&file.game, Cause::Rules(why)),
        })?;
        file.start.as_ref().map_or(Ok(variant.start()), |text| {
            variant.parse_position(&text.0).map_err(|why| self.error(text, Cause::Position(why)))
        })
    }

    fn end(&self, game: &mut Match, text: &Text<'_>) -> Result<(), ReadError> {
        let known = ENDINGS.into_iter().find(|&(_, name)| name.eq_ignore_ascii_case(text.0.trim()));
        let all = || Allowed::OneOf(ENDINGS.map(|(_, name)| format!("`{name}`")).join(", "));
        let (ending, _) = known.ok_or_else(|| self.text("ending", text, all()))?;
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
            let surplus = || self.text("clocks", text, Allowed::TimePerMove);
            let &id = line.nodes.get(place + 1).ok_or_else(surplus)?;
            game.set_clock(id, self.time(game, "clocks", text)?);
        }
        Ok(())
    }

    fn time(
        &self,
        game: &Match,
        field: &'static str,
        text: &Text<'_>,
    ) -> Result<Duration, ReadError> {
        if game.time_control().is_none() {
            return Err(self.error(text, Cause::syntax("it has times, but no `time_control`")));
        }
        time::read(&text.0).ok_or_else(|| self.text(field, text, Allowed::Time))
    }

    fn vary(
        &self,
        game: &mut Match,
        lines: &[Line],
        variation: schema::Variation<'_>,
    ) -> Result<Line, ReadError> {
        let schema::Variation { id, from, turn, moves, clocks, notes } = variation;
        let path = format!("variations.{}.", lines.len() - 1);
        if id != lines.len() {
            return Err(self.number(&path, "id", id, Allowed::Place(lines.len())));
        }
        let parent = lines
            .get(from)
            .ok_or_else(|| self.number(&path, "from", from, Allowed::Range(0, id - 1)))?;
        Limit::Depth.check(parent.depth + 1)?;
        let mut at = turn
            .checked_sub(1)
            .and_then(|before| parent.after_turn(game, before))
            .ok_or_else(|| self.number(&path, "turn", turn, parent.turns(game, 1)))?;
        let mut line = Line { nodes: vec![at], depth: parent.depth + 1, path };
        for (text, turn) in moves.iter().zip(turn..) {
            let position = game.tree()[at].position;
            at = (position.parse_move(&text.0).and_then(|mv| game.add_variation(at, mv)))
                .map_err(|error| self.bad_move(turn, text, error))?;
            line.nodes.push(at);
        }
        self.set_clocks(game, &line, &clocks)?;
        self.annotate(game, &line, notes)?;
        Ok(line)
    }

    fn annotate(
        &self,
        game: &mut Match,
        line: &Line,
        notes: Vec<schema::Note>,
    ) -> Result<(), ReadError> {
        for (place, schema::Note { turn, glyph, comment }) in notes.into_iter().enumerate() {
            let wrong = |allowed| {
                self.number(&format!("{}notes.{place}.", line.path), "turn", turn, allowed)
            };
            let id = line.after_turn(game, turn).ok_or_else(|| wrong(line.turns(game, 0)))?;
            if game.tree()[id].note != Note::default() {
                return Err(wrong(Allowed::FreeTurn));
            }
            *game.note_mut(id) = Note { comment, glyph };
        }
        Ok(())
    }

    fn player(&self, path: &str, player: schema::Player) -> Result<Player, ReadError> {
        let levels = || Allowed::Range(Level::MIN.number().into(), Level::MAX.number().into());
        let level = player.level.map(|number| {
            let level = u8::try_from(number).ok().and_then(Level::new);
            level.ok_or_else(|| self.number(path, "level", number, levels()))
        });
        Ok(Player { name: player.name, level: level.transpose()? })
    }

    fn bad_move(&self, turn: usize, text: &Text<'_>, error: MoveError) -> ReadError {
        self.error(text, Cause::bad_move(turn, &text.0, error))
    }

    fn text(&self, field: &'static str, text: &Text<'_>, allowed: Allowed) -> ReadError {
        self.error(text, Cause::field(field, &text.0, allowed))
    }

    fn number(
        &self,
        path: &str,
        field: &'static str,
        given: impl ToString,
        allowed: Allowed,
    ) -> ReadError {
        let line = line_of(self.0, &format!("{path}{field}"));
        ReadError { cause: Cause::field(field, &given.to_string(), allowed), line }
    }

    fn error(&self, text: &Text<'_>, cause: Cause) -> ReadError {
        let offset = text.0.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr());
        ReadError { cause, line: self.0.get(..offset).map(|before| before.split('\n').count()) }
    }
}
