//! From a record to a match, by playing it under the rules that make it legal.

use super::numbering::Numbering;
use super::record::{Item, Kind, Record, Spot, Written};
use super::variants::{self, Stated};
use super::words::Score;
use super::{escape, tags};
use crate::formats::{Cause, Imported, Limit, ReadError, pasted};
use crate::game::{Match, NodeId};
use crate::rules::mill::{self};
use crate::rules::{Game, Move, MoveError, Outcome, Position, Preset, Reason};

/// Values of `Termination` that add nothing to the result.
const PLAIN_TERMINATIONS: [&str; 10] = [
    "normal",
    "unterminated",
    "no-move",
    "endless",
    "repetition",
    "two-pieces",
    "blocked",
    "no-capture",
    "resigned",
    "agreed",
];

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
    let mut preset = stated.preset.unwrap_or(Preset::Tournament);
    let mut draw_rules = record.text("DrawRules").is_none_or(|text| text != "off");
    loop {
        let start = start(record, from, stated, preset)?;
        let guessed_preset = start.game() == Game::Mill && stated.preset.is_none();
        let mut replay = Replay::new(start, draw_rules, record, bare);
        let error = match replay.run(&record.items[from..]) {
            Ok(next) => {
                let game = replay.finish(record, next.is_none());
                return Ok((Imported { game, guessed_preset }, next.map(|next| from + next)));
            }
            Err(error) => error,
        };
        let by_preset = matches!(&error.cause, Cause::Move(bad) if bad.error == MoveError::Protected)
            || replay.ended_by() == Some(Reason::Blocked);
        if draw_rules && matches!(replay.ended_by(), Some(Reason::Repetition | Reason::NoCapture)) {
            draw_rules = false;
        } else if by_preset && guessed_preset && preset == Preset::Tournament {
            preset = Preset::Molle;
        } else {
            let unnamed = guessed_preset && record.tag("FEN").is_none();
            let other = variants::by_placements(record).filter(|_| unnamed);
            return Err(other.map_or(error, |name| Cause::variant(name).into()));
        }
    }
}

fn start(
    record: &Record<'_>,
    from: usize,
    stated: Stated,
    preset: Preset,
) -> Result<Position, ReadError> {
    let Some(tag) = record.tag("FEN") else {
        let game = (stated.game.or_else(|| variants::by_notation(&record.items[from..])))
            .or(stated.preset.map(|_| Game::Mill));
        return Ok(game.ok_or(Cause::NotAGame)?.variant(preset).start());
    };
    let position = pasted::read_position_under(tag.raw, &[Game::Mill.variant(preset)])
        .map_err(|why| Cause::Position(why).at(tag.line))?;
    if stated.game.is_some_and(|game| game != position.game()) {
        return Err(Cause::unexpected(tag.raw).at(tag.line));
    }
    Ok(position)
}

/// The main line or a variation, as far as it has been read.
struct Line {
    at: NodeId,
    /// For a variation that has no move yet, the move that it replaces.
    replaced: Option<Move>,
    /// Whether a move has led to `at` in this line.
    moved: bool,
    /// What stands before the first move of a variation, and is meant for that move.
    early: String,
}

impl Line {
    fn new(at: NodeId, replaced: Option<Move>) -> Line {
        Line { at, replaced, moved: false, early: String::new() }
    }
}

struct Replay {
    game: Match,
    line: Line,
    outer: Vec<Line>,
    numbering: Numbering,
    set_up: bool,
    /// Whether the record has neither tags nor numbers.
    bare: bool,
}

impl Replay {
    fn new(start: Position, draw_rules: bool, record: &Record<'_>, bare: bool) -> Replay {
        let mut numbering = Numbering::default();
        if record.removals_apart {
            numbering.loosen();
        }
        let mut game = Match::with_draw_rules(start, draw_rules);
        let prose = tags::read(record, &mut game);
        append(&mut game.note_mut(NodeId::ROOT).comment, prose.trim_end());
        Replay {
            game,
            line: Line::new(NodeId::ROOT, None),
            outer: Vec::new(),
            numbering,
            set_up: record.tag("FEN").is_some(),
            bare,
        }
    }

    /// The ending at which the present line stands.
    fn ended_by(&self) -> Option<Reason> {
        self.game.tree()[self.line.at].outcome.map(|outcome| outcome.reason)
    }

    /// Plays the items, or those before the one with which another game begins.
    fn run(&mut self, items: &[Item<'_>]) -> Result<Option<usize>, ReadError> {
        for (place, &Item { kind, line }) in items.iter().enumerate() {
            if self.bare && self.outer.is_empty() && place > 0 && matches!(kind, Kind::Turn(_)) {
                let (first, last) = (items[0].line, items[place - 1].line);
                let apart = line > last + 1 || (line > last && last == first);
                let over = [Reason::TwoPieces, Reason::NoMove, Reason::Endless].map(Some);
                if apart && over.contains(&self.ended_by()) {
                    return Ok(Some(place));
                }
            }
            self.item(kind).map_err(|cause| cause.at(line))?;
        }
        Ok(None)
    }

    fn item(&mut self, kind: Kind<'_>) -> Result<(), Cause> {
        match kind {
            Kind::Number(number) => {
                if !self.numbering.fits(number, self.turns(), self.set_up) {
                    return Err(Cause::unexpected(&format!("{number}.")));
                }
            }
            Kind::Turn(written) => self
                .turn(written)
                .map_err(|why| Cause::bad_move(self.turns() + 1, &written.to_string(), why))?,
            Kind::Unknown(word) => {
                return Err(Cause::bad_move(self.turns() + 1, word, MoveError::Syntax));
            }
            Kind::Open => {
                let last = &self.game.tree()[self.line.at];
                let line = match last.parent.filter(|_| self.line.moved) {
                    Some(parent) => Line::new(parent, last.mv),
                    None => Line::new(self.line.at, self.line.replaced),
                };
                self.outer.push(std::mem::replace(&mut self.line, line));
            }
            Kind::Close => {
                if let Some(outer) = self.outer.pop() {
                    let closed = std::mem::replace(&mut self.line, outer);
                    self.comment(&closed.early);
                }
            }
            Kind::Comment(raw) => self.comment(&escape::decode(raw)),
            Kind::Glyph(glyph) => {
                let note = self.game.note_mut(self.line.at);
                if note.glyph.is_none() && (self.line.moved || self.outer.is_empty()) {
                    note.glyph = Some(glyph);
                } else if note.glyph != Some(glyph) {
                    self.comment(&format!("${glyph}"));
                }
            }
        }
        Ok(())
    }

    fn turns(&self) -> usize {
        self.game.tree()[self.line.at].ply
    }

    fn comment(&mut self, text: &str) {
        if self.line.moved || self.outer.is_empty() {
            append(&mut self.game.note_mut(self.line.at).comment, text);
        } else {
            append(&mut self.line.early, text);
        }
    }

    fn turn(&mut self, written: Written) -> Result<(), MoveError> {
        if let Some(pass) = self.game.tree()[self.line.at].position.forced_pass() {
            self.numbering.loosen();
            if written != Written::Pass {
                self.play(pass)?;
            }
        }
        if self.ended_by().is_some() {
            return Err(MoveError::GameOver);
        }
        self.play(self.resolve(written)?)?;
        (self.line.moved, self.line.replaced) = (true, None);
        let early = std::mem::take(&mut self.line.early);
        self.comment(&early);
        Ok(())
    }

    fn resolve(&self, written: Written) -> Result<Move, MoveError> {
        let point = |spot: Spot| spot.point().ok_or(MoveError::Syntax);
        let maybe = |spot: Option<Spot>| spot.map(point).transpose();
        let (from, to, take) = match written {
            Written::Pit(letter) => {
                let position = &self.game.tree()[self.line.at].position;
                return position.parse_move(letter.encode_utf8(&mut [0; 4]));
            }
            Written::Pass => return Ok(Move::Mill(mill::Move::Pass)),
            Written::Piece { from, to, take } => (maybe(from)?, point(to)?, maybe(take)?),
            Written::Take(spot) => match self.line.replaced {
                Some(Move::Mill(mill::Move::Piece { from, to, .. })) => {
                    (from, to, Some(point(spot)?))
                }
                _ => return Err(MoveError::NoMill),
            },
        };
        Ok(Move::Mill(mill::Move::Piece { from, to, take: take.into_iter().collect() }))
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.line.at = if self.outer.is_empty() {
            self.game.play(mv).map(|()| self.game.head())?
        } else {
            self.game.add_variation(self.line.at, mv)?
        };
        Ok(())
    }

    /// What stands below the moves belongs to the `last` game of a record.
    fn finish(mut self, record: &Record<'_>, last: bool) -> Match {
        if last {
            let tagged = record.text("Result").and_then(|text| Score::parse(&text));
            let termination = record.text("Termination").unwrap_or_default();
            if let Some(score) = record.score.filter(|&score| score != Score::Open).or(tagged) {
                self.end(score, termination.eq_ignore_ascii_case("agreed"));
            }
            if !PLAIN_TERMINATIONS.iter().any(|plain| plain.eq_ignore_ascii_case(&termination)) {
                self.comment(&termination);
            }
            self.comment(record.footing.trim_end());
        }
        self.game
    }

    /// Ends an unfinished board as stated. A result that cannot be is kept as a comment.
    fn end(&mut self, score: Score, agreed: bool) {
        let counted = self.game.position().leader().map_or(Score::Draw, Score::Win);
        // Either fails only if the board is finished, and then the board decides.
        let _ = match score {
            Score::Open => return,
            _ if score == counted && (agreed || score == Score::Draw) => self.game.agree(),
            Score::Win(winner) => self.game.resign(!winner),
            Score::Draw => Ok(()),
        };
        if self.game.outcome().map(Outcome::score) != Some(score.name()) {
            self.comment(&format!("The record gives the result as {}.", score.name()));
        }
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
