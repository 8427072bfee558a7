//! Reading a file by playing its moves through the rules.

use std::time::Duration;

use ron::extensions::Extensions;

use super::locate::line_of;
use super::schema::{
    ENDINGS, GameFile, NEWEST, NoteEntry, PlayerEntry, SourceText, VariationEntry,
};
use super::shape::{prose_above, stated_version};
use crate::formats::{Allowed, Cause, Limit, ReadError, excerpt, read_variant, time};
use crate::game::{Details, Drawing, Ending, Level, Match, NodeId, Note, Player};
use crate::rules::{MoveError, Position, Side, VariantError};

pub fn read(text: &str) -> Result<Match, ReadError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let file: GameFile<'_> = options.from_str(text).map_err(|error| explain(text, &error))?;
    match file.version {
        1..=NEWEST => FileText(text).build(file),
        0 => Err(FileText(text).bad_number("", "version", 0, Allowed::Range(1, NEWEST as usize))),
        newer => Err(Cause::Newer(newer).into()),
    }
}

/// Why a text could not be parsed, by the most helpful cause that fits.
fn explain(text: &str, error: &ron::error::SpannedError) -> ReadError {
    if let Some(version) = stated_version(text)
        && version > NEWEST
    {
        return Cause::Newer(version).into();
    }
    let message = error.code.to_string();
    for limit in [Limit::Moves, Limit::Tags] {
        if limit.to_string() == message {
            return Cause::Limit(limit).into();
        }
    }
    let line = error.span.end.line;
    match prose_above(text) {
        Some(prose) if line <= prose.game_line => {
            Cause::Above(excerpt(prose.text, 40)).at(prose.line)
        }
        _ => Cause::syntax(&message).at(line),
    }
}

/// Before version 3 an analysis board was saved as a game without players or moves.
fn is_old_analysis_board(file: &GameFile<'_>) -> bool {
    let between_people = file.first.level.is_none() && file.second.level.is_none();
    let unplayed = file.moves.is_empty() && file.ending.is_none() && file.time_control.is_none();
    file.version < 3 && between_people && unplayed && !file.variations.is_empty()
}

/// The game's own moves or a variation, as built so far.
struct BuiltLine {
    /// The node before the first move, then one for each move.
    nodes: Vec<NodeId>,
    depth: usize,
    /// Where its fields stand in the file, as [`line_of`] takes it.
    path: String,
}

impl BuiltLine {
    fn after_turn(&self, game: &Match, turn: usize) -> Option<NodeId> {
        self.nodes.get(turn.checked_sub(game.tree()[self.nodes[0]].ply)?).copied()
    }

    /// The turns of its nodes, each plus `offset`.
    fn turns(&self, game: &Match, offset: usize) -> Allowed {
        let first = game.tree()[self.nodes[0]].ply + offset;
        Allowed::Range(first, first + self.nodes.len() - 1)
    }
}

/// The whole text of a file, in which an error looks up its line.
struct FileText<'a>(&'a str);

impl FileText<'_> {
    fn build(&self, file: GameFile<'_>) -> Result<Match, ReadError> {
        let tried: usize = file.variations.iter().map(|variation| variation.moves.len()).sum();
        Limit::Moves.check(file.moves.len() + tried)?;
        Limit::Tags.check(file.tags.len())?;
        let is_study = file.study || is_old_analysis_board(&file);
        let mut game = Match::with_draw_rules(self.start(&file)?, file.draw_rules.unwrap_or(true));
        game.set_player(Side::First, self.player("first.", file.first)?);
        game.set_player(Side::Second, self.player("second.", file.second)?);
        let date = file.date.as_ref().map(|text| {
            let day = text.0.parse().ok().or_else(|| time::read_date(text.0.trim()));
            day.ok_or_else(|| self.bad_text("date", text, Allowed::Date))
        });
        let date = date.transpose()?;
        *game.details_mut() = Details { title: file.title, date, tags: file.tags };
        if let Some(text) = &file.time_control {
            let wrong = || self.bad_text("time_control", text, Allowed::TimeControl);
            game.set_time_control(text.0.parse().ok().ok_or_else(wrong)?);
        }
        game.set_help_allowed(file.help_allowed);

        for (before, text) in file.moves.iter().enumerate() {
            let played = game.position().parse_move(&text.0).and_then(|mv| game.play(mv));
            played.map_err(|error| self.bad_move(before + 1, text, error))?;
        }
        if let Some(text) = &file.ending {
            let ended = game.end(self.ending("ending", text)?);
            ended.map_err(|error| self.bad_move(game.line().len(), text, error))?;
        }
        let mut lines =
            vec![BuiltLine { nodes: game.line().to_vec(), depth: 0, path: String::new() }];
        self.set_clocks(&mut game, &lines[0], &file.clocks)?;
        self.annotate(&mut game, &lines[0], file.notes)?;
        for variation in file.variations {
            lines.push(self.add_variation(&mut game, &lines, variation)?);
        }
        for steps in 0..file.undone {
            if !game.undo() {
                return Err(self.bad_number("", "undone", file.undone, Allowed::Range(0, steps)));
            }
        }
        if let Some(text) = &file.thinking {
            let so_far = self.time(&game, "thinking", text)?;
            game.set_thinking(so_far);
        }
        Ok(if is_study { game.into_study() } else { game })
    }

    fn start(&self, file: &GameFile<'_>) -> Result<Position, ReadError> {
        let variant = read_variant(&file.game.0).map_err(|why| match why {
            VariantError::UnknownGame(_) => self.error(&file.game, Cause::variant(&file.game.0)),
            _ => self.error(&file.game, Cause::Rules(why)),
        })?;
        file.start.as_ref().map_or(Ok(variant.start()), |text| {
            variant.parse_position(&text.0).map_err(|why| self.error(text, Cause::Position(why)))
        })
    }

    fn ending(&self, field: &'static str, text: &SourceText<'_>) -> Result<Ending, ReadError> {
        for (ending, name) in ENDINGS {
            if name.eq_ignore_ascii_case(text.0.trim()) {
                return Ok(ending);
            }
        }
        let names = ENDINGS.map(|(_, name)| format!("`{name}`")).join(", ");
        Err(self.bad_text(field, text, Allowed::OneOf(names)))
    }

    fn set_clocks(
        &self,
        game: &mut Match,
        line: &BuiltLine,
        clocks: &[SourceText<'_>],
    ) -> Result<(), ReadError> {
        for (place, text) in clocks.iter().enumerate().filter(|(_, text)| !text.0.is_empty()) {
            let surplus = || self.bad_text("clocks", text, Allowed::TimePerMove);
            let &id = line.nodes.get(place + 1).ok_or_else(surplus)?;
            game.set_clock(id, self.time(game, "clocks", text)?);
        }
        Ok(())
    }

    fn time(
        &self,
        game: &Match,
        field: &'static str,
        text: &SourceText<'_>,
    ) -> Result<Duration, ReadError> {
        if game.time_control().is_none() {
            return Err(self.error(text, Cause::syntax("it has times, but no `time_control`")));
        }
        time::read(&text.0).ok_or_else(|| self.bad_text(field, text, Allowed::Time))
    }

    fn add_variation(
        &self,
        game: &mut Match,
        lines: &[BuiltLine],
        variation: VariationEntry<'_>,
    ) -> Result<BuiltLine, ReadError> {
        let VariationEntry { id, from, turn, moves, clocks, notes } = variation;
        let path = format!("variations.{}.", lines.len() - 1);
        if id != lines.len() {
            return Err(self.bad_number(&path, "id", id, Allowed::Place(lines.len())));
        }
        let parent = lines
            .get(from)
            .ok_or_else(|| self.bad_number(&path, "from", from, Allowed::Range(0, id - 1)))?;
        Limit::Depth.check(parent.depth + 1)?;
        let mut at = turn
            .checked_sub(1)
            .and_then(|before| parent.after_turn(game, before))
            .ok_or_else(|| self.bad_number(&path, "turn", turn, parent.turns(game, 1)))?;
        let mut line = BuiltLine { nodes: vec![at], depth: parent.depth + 1, path };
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
        line: &BuiltLine,
        notes: Vec<NoteEntry<'_>>,
    ) -> Result<(), ReadError> {
        for (place, entry) in notes.into_iter().enumerate() {
            let turn = entry.turn;
            let wrong = |allowed| {
                self.bad_number(&format!("{}notes.{place}.", line.path), "turn", turn, allowed)
            };
            let id = line.after_turn(game, turn).ok_or_else(|| wrong(line.turns(game, 0)))?;
            if game.tree()[id].note != Note::default() {
                return Err(wrong(Allowed::FreeTurn));
            }
            *game.note_mut(id) = self.note(game, entry)?;
        }
        Ok(())
    }

    fn note(&self, game: &Match, entry: NoteEntry<'_>) -> Result<Note, ReadError> {
        let mut note = Note { comment: entry.comment, glyph: entry.glyph, ..Note::default() };
        for text in &entry.drawings {
            let drawing = Drawing::parse(&text.0, game.variant().game());
            note.drawings
                .push(drawing.ok_or_else(|| self.bad_text("drawings", text, Allowed::Drawing))?);
        }
        if let Some(text) = &entry.former_ending {
            note.former_ending = Some(self.ending("former_ending", text)?);
        }
        Ok(note)
    }

    fn player(&self, path: &str, player: PlayerEntry) -> Result<Player, ReadError> {
        let levels = || Allowed::Range(Level::MIN.number().into(), Level::MAX.number().into());
        let level = player.level.map(|number| {
            let level = u8::try_from(number).ok().and_then(Level::new);
            level.ok_or_else(|| self.bad_number(path, "level", number, levels()))
        });
        Ok(Player { name: player.name, level: level.transpose()? })
    }

    fn bad_move(&self, turn: usize, text: &SourceText<'_>, error: MoveError) -> ReadError {
        self.error(text, Cause::bad_move(turn, &text.0, error))
    }

    fn bad_text(&self, field: &'static str, text: &SourceText<'_>, allowed: Allowed) -> ReadError {
        self.error(text, Cause::field(field, &text.0, allowed))
    }

    fn bad_number(
        &self,
        path: &str,
        field: &'static str,
        given: impl ToString,
        allowed: Allowed,
    ) -> ReadError {
        let line = line_of(self.0, &format!("{path}{field}"));
        ReadError { cause: Cause::field(field, &given.to_string(), allowed), line }
    }

    fn error(&self, text: &SourceText<'_>, cause: Cause) -> ReadError {
        let offset = text.0.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr());
        ReadError { cause, line: self.0.get(..offset).map(|before| before.split('\n').count()) }
    }
}
