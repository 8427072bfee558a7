//! From a record to a match, by playing it under given rules.

use super::census::names_point;
use super::numbering::Numbering;
use super::record::{Item, Kind, Prose, Record, Spot, Taken, Written};
use super::{clock, ending, escape, tags};
use crate::formats::{Cause, Kept, Notice, ReadError};
use crate::game::{Match, NodeId};
use crate::rules::mill::{self, Points};
use crate::rules::{Move, MoveError, Position, Reason};

/// The main line or a variation, as far as it has been read.
struct Line {
    at: NodeId,
    /// The last turn, or in a variation that has no move yet the turn that it replaces.
    written: Option<Written>,
    /// Whether a move has led to `at` in this line.
    moved: bool,
    /// What stands before the first move of a variation, and is meant for that move.
    early: String,
    /// What is wrong with the last turn if the line goes on: it lacks its capture, and was not played.
    half_turn: Option<ReadError>,
    /// The place that the next move has among its siblings, if variations of it have come before it.
    place: Option<usize>,
}

impl Line {
    fn new(at: NodeId, replaced: Option<Written>) -> Line {
        Line {
            at,
            written: replaced,
            moved: false,
            early: String::new(),
            half_turn: None,
            place: None,
        }
    }

    /// Whether what follows is said of the move that led to `at`.
    fn is_at_move(&self) -> bool {
        self.moved && self.half_turn.is_none()
    }

    /// The whole turn, where a variation gives only other pieces to take. One piece in place of
    /// two stands for the second.
    fn with_move(&self, written: Written) -> Written {
        match (written, self.written.filter(|_| !self.moved)) {
            (Written::Take(other), Some(Written::Piece { from, to, take })) => {
                let first = take.spots().next().filter(|_| take.spots().count() == 2);
                let take = first.and_then(|first| Taken::one(first).then(other)).unwrap_or(other);
                Written::Piece { from, to, take }
            }
            _ => written,
        }
    }
}

pub struct Replay {
    game: Match,
    line: Line,
    outer: Vec<Line>,
    numbering: Numbering,
    set_up: bool,
    /// Whether the record has neither tags nor numbers.
    bare: bool,
    notices: Vec<Notice>,
}

impl Replay {
    pub fn new(start: Position, draw_rules: bool, record: &Record<'_>, bare: bool) -> Replay {
        let mut numbering = Numbering::default();
        if record.removals_apart {
            numbering.loosen();
        }
        let mut game = Match::with_draw_rules(start, draw_rules);
        tags::read(record, &mut game);
        let mut replay = Replay {
            game,
            line: Line::new(NodeId::ROOT, None),
            outer: Vec::new(),
            numbering,
            set_up: record.tag("FEN").is_some(),
            bare,
            notices: Vec::new(),
        };
        let title = record.title();
        let doubtful = title.filter(|title| names_point(title.text));
        replay.notices.extend(doubtful.map(|title| Notice { line: title.line, kept: Kept::Title }));
        replay.prose(&record.heading[usize::from(title.is_some())..]);
        replay
    }

    /// The ending at which the present line stands.
    pub fn ended_by(&self) -> Option<Reason> {
        self.game.tree()[self.line.at].outcome.map(|outcome| outcome.reason)
    }

    /// Plays the items, or those before the one with which another game begins.
    pub fn run(&mut self, items: &[Item<'_>]) -> Result<Option<usize>, ReadError> {
        let mut place = 0;
        while let Some(&Item { kind, line }) = items.get(place) {
            if self.bare && self.outer.is_empty() && place > 0 && matches!(kind, Kind::Turn(_)) {
                let (first, last) = (items[0].line, items[place - 1].line);
                let apart = line > last + 1 || (line > last && last == first);
                let over = [Reason::TwoPieces, Reason::NoMove, Reason::Endless].map(Some);
                if apart && over.contains(&self.ended_by()) {
                    return Ok(Some(place));
                }
            }
            let (kind, length) = self.with_second_removal(&items[place..]).unwrap_or((kind, 1));
            self.item(kind, line)?;
            place += length;
        }
        Ok(None)
    }

    /// `a7xb6 (xc5)` is one turn if two pieces are due, and else a turn and a variation. Gives
    /// that one turn, and the number of its items.
    fn with_second_removal<'a>(&self, items: &[Item<'a>]) -> Option<(Kind<'a>, usize)> {
        let kinds = items.first_chunk::<4>()?.each_ref().map(|item| &item.kind);
        let [&Kind::Turn(turn), Kind::Open, &Kind::Turn(Written::Take(more)), Kind::Close] = kinds
        else {
            return None;
        };
        let Written::Piece { from, to, take } = turn else { return None };
        let refusal = self.position().play(self.resolve(turn).ok()?).err()?;
        let whole = Written::Piece { from, to, take: take.then(more)? };
        (refusal == MoveError::MustTakeTwo).then_some((Kind::Turn(whole), kinds.len()))
    }

    fn item(&mut self, kind: Kind<'_>, line: usize) -> Result<(), ReadError> {
        match (kind, &self.line.half_turn) {
            (Kind::Unknown("x"), Some(_)) => return Ok(()),
            (Kind::Turn(_) | Kind::Unknown(_) | Kind::Onward, Some(error)) => {
                return Err(error.clone());
            }
            (Kind::Number(_), Some(_)) => return Ok(()),
            _ => {}
        }
        match kind {
            Kind::Number(number) => {
                if !self.numbering.fits(number, self.turns(), self.set_up) {
                    return Err(Cause::unexpected(&format!("{number}.")).at(line));
                }
            }
            Kind::Turn(written) => {
                if let Err(why) = self.turn(written) {
                    self.refuse(written, why, line)?;
                }
            }
            Kind::Unknown(word) => {
                return Err(Cause::bad_move(self.turns() + 1, word, MoveError::Syntax).at(line));
            }
            Kind::Open => {
                let parent =
                    self.game.tree()[self.line.at].parent.filter(|_| self.line.is_at_move());
                self.branch(Line::new(parent.unwrap_or(self.line.at), self.line.written));
            }
            Kind::Onward => {
                self.line.place.get_or_insert(self.game.tree()[self.line.at].children.len());
                self.branch(Line::new(self.line.at, None));
            }
            Kind::Remark(text) => {
                self.notices.push(Notice { line, kept: Kept::Prose });
                self.comment(&escape::decode(text));
            }
            Kind::Close => {
                if let Some(outer) = self.outer.pop() {
                    let closed = std::mem::replace(&mut self.line, outer);
                    self.comment(&closed.early);
                }
            }
            Kind::Comment(raw) => match self.awaits_clock().then(|| clock::find(raw)).flatten() {
                Some((left, rest)) => {
                    self.game.set_clock(self.line.at, left);
                    self.comment(&escape::decode(&rest));
                }
                None => self.comment(&escape::decode(raw)),
            },
            Kind::Glyph(glyph) => {
                let note = self.game.note_mut(self.line.at);
                let is_free = note.glyph.is_none() && self.line.half_turn.is_none();
                if is_free && (self.line.moved || self.outer.is_empty()) {
                    note.glyph = Some(glyph);
                } else if note.glyph != Some(glyph) || self.line.half_turn.is_some() {
                    self.comment(&format!("${glyph}"));
                }
            }
        }
        Ok(())
    }

    fn branch(&mut self, variation: Line) {
        self.outer.push(std::mem::replace(&mut self.line, variation));
    }

    /// A line may stop between a mill and its capture. Any other illegal turn is an error.
    fn refuse(&mut self, written: Written, why: MoveError, line: usize) -> Result<(), ReadError> {
        let error = Cause::bad_move(self.turns() + 1, &written.to_string(), why).at(line);
        if !matches!(why, MoveError::MustTake | MoveError::MustTakeTwo) {
            return Err(error);
        }
        let written = self.line.with_move(written);
        (self.line.half_turn, self.line.written) = (Some(error), Some(written));
        self.notices.push(Notice { line, kept: Kept::HalfTurn });
        self.comment(&format!("The record has {written} here, and stops before the capture."));
        Ok(())
    }

    /// Keeps lines of prose as one comment.
    fn prose(&mut self, lines: &[Prose<'_>]) {
        self.notices
            .extend(lines.first().map(|first| Notice { line: first.line, kept: Kept::Prose }));
        let text: String = lines.iter().flat_map(|prose| [prose.text, "\n"]).collect();
        self.comment(text.trim_end());
    }

    fn awaits_clock(&self) -> bool {
        let timed = self.game.time_control().is_some();
        timed && self.line.is_at_move() && self.game.tree()[self.line.at].clock.is_none()
    }

    fn position(&self) -> &Position {
        &self.game.tree()[self.line.at].position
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
        if let Some(pass) = self.position().forced_pass() {
            self.numbering.loosen();
            if written != Written::Pass {
                self.play(pass)?;
            }
        }
        if self.ended_by().is_some() {
            return Err(MoveError::GameOver);
        }
        let written = self.line.with_move(written);
        self.play(self.resolve(written)?)?;
        (self.line.moved, self.line.written) = (true, Some(written));
        let early = std::mem::take(&mut self.line.early);
        self.comment(&early);
        Ok(())
    }

    fn resolve(&self, written: Written) -> Result<Move, MoveError> {
        let point = |spot: Spot| spot.point().ok_or(MoveError::Syntax);
        match written {
            Written::Pit(letter) => self.position().parse_move(letter.encode_utf8(&mut [0; 4])),
            Written::Pass => Ok(Move::Mill(mill::Move::Pass)),
            Written::Piece { from, to, take: taken } => {
                let (from, to) = (from.map(point).transpose()?, point(to)?);
                let take: Points = taken.spots().map(point).collect::<Result<_, _>>()?;
                let distinct = take.size() as usize == taken.spots().count();
                distinct
                    .then_some(Move::Mill(mill::Move::Piece { from, to, take }))
                    .ok_or(MoveError::Syntax)
            }
            Written::Take(_) => Err(MoveError::NoMill),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.line.at = if self.outer.is_empty() {
            self.game.play(mv).map(|()| self.game.head())?
        } else {
            self.game.add_variation(self.line.at, mv)?
        };
        if let Some(place) = self.line.place.take()
            && self.game.place(self.line.at) > Some(place)
        {
            self.game.restore_variation(self.line.at, place);
        }
        Ok(())
    }

    /// What stands below the moves belongs to the `last` game of a record.
    pub fn finish(mut self, record: &Record<'_>, last: bool) -> (Match, Vec<Notice>) {
        if last {
            let termination = record.text("Termination").unwrap_or_default();
            for remark in ending::apply(record, termination, &mut self.game) {
                self.comment(&remark);
            }
            self.prose(&record.footing);
        }
        self.notices.sort();
        self.notices.dedup();
        (self.game, self.notices)
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
