//! From the turns of a record to a match, by playing them under given rules.

use super::ending;
use super::numbering::Numbering;
use super::record::Transcript;
use super::token::{Score, Token, names_point};
use super::turns::{Entries, TurnEntry};
use super::written::WrittenTurn;
use crate::formats::{Cause, Kept, Notice, ReadError, comment, escape};
use crate::game::{Match, NodeId};
use crate::rules::{Move, MoveError, Position, Reason};

/// The main line or a variation, as far as it has been played.
struct PlayedLine {
    at: NodeId,
    /// The last turn, or in a variation that has no move yet the turn that it replaces.
    last_turn: Option<WrittenTurn>,
    /// Whether a move of this line has led to `at`.
    has_move: bool,
    /// What stands before the first move of a variation, and is meant for that move.
    early_comment: String,
    /// The last turn lacks its capture and was not played. This is the error if the line goes on.
    half_turn: Option<ReadError>,
    /// The place of the next move among its siblings, if variations of it have come before it.
    next_place: Option<usize>,
}

impl PlayedLine {
    fn new(at: NodeId, replaced: Option<WrittenTurn>) -> PlayedLine {
        PlayedLine {
            at,
            last_turn: replaced,
            has_move: false,
            early_comment: String::new(),
            half_turn: None,
            next_place: None,
        }
    }

    /// Whether what follows is said of the move that led to `at`.
    fn is_at_move(&self) -> bool {
        self.has_move && self.half_turn.is_none()
    }

    fn whole_turn(&self, turn: WrittenTurn) -> WrittenTurn {
        match self.last_turn {
            Some(replaced) if !self.has_move => turn.in_place_of(replaced),
            _ => turn,
        }
    }
}

pub struct Playthrough {
    game: Match,
    line: PlayedLine,
    /// The lines that variations have interrupted, the main line first.
    outer: Vec<PlayedLine>,
    numbering: Numbering,
    /// The move number whose turn is still to come, and its line. Empty rows have only that.
    next_number: Option<(u32, usize)>,
    is_set_up: bool,
    score: Option<Score>,
    follows_prose: bool,
    notices: Vec<Notice>,
}

impl Playthrough {
    pub fn new(
        start: Position,
        draw_rules: bool,
        transcript: &Transcript<'_>,
        entries: &Entries<'_>,
    ) -> Playthrough {
        let mut numbering = Numbering::default();
        if entries.has_removals_apart {
            numbering.loosen();
        }
        let mut game = Match::with_draw_rules(start, draw_rules);
        transcript.tags.apply(&mut game, is_timed(entries));
        Playthrough {
            game,
            line: PlayedLine::new(NodeId::ROOT, None),
            outer: Vec::new(),
            numbering,
            next_number: None,
            is_set_up: transcript.tags.get("FEN").is_some(),
            score: None,
            follows_prose: false,
            notices: Vec::new(),
        }
    }

    /// The ending at which the present line stands.
    pub fn ended_by(&self) -> Option<Reason> {
        self.game.tree()[self.line.at].outcome.map(|outcome| outcome.reason)
    }

    pub fn run(&mut self, mut entries: &[(TurnEntry<'_>, usize)]) -> Result<(), ReadError> {
        let mut last_turn_line = 0;
        while let Some(&(entry, line)) = entries.first() {
            let (entry, length) = self.with_second_removal(entries).unwrap_or((entry, 1));
            self.add(entry, line)?;
            self.follows_prose = matches!(entry, TurnEntry::Other(Token::Prose(_)));
            if matches!(entry, TurnEntry::Turn(_)) && self.outer.is_empty() {
                last_turn_line = line;
            }
            entries = &entries[length..];
        }
        match self.line.last_turn {
            Some(turn) if self.numbering.is_last_row_too_long(self.turns()) => {
                Err(Cause::ambiguous(&turn.to_string()).at(last_turn_line))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self, transcript: &Transcript<'_>) -> (Match, Vec<Notice>) {
        for remark in ending::apply(self.score, &transcript.tags, &mut self.game) {
            self.append_comment(&remark, ' ');
        }
        if let Some(title) = transcript.title {
            self.game.set_title(title.text);
            if names_point(title.text) {
                self.notices.push(Notice { line: title.number, kept: Kept::Title });
            }
        }
        if let Some(line) = transcript.left_out_line {
            self.notices.push(Notice { line, kept: Kept::Outside });
        }
        self.notices.sort();
        self.notices.dedup();
        let is_study = transcript.tags.text("RecordKind").is_some_and(|kind| kind == "study");
        (if is_study { self.game.into_study() } else { self.game }, self.notices)
    }

    /// `a7xb6 (xc5)` is one turn if two pieces are due, and else a turn and a variation. Gives
    /// that one turn, and the number of its entries.
    fn with_second_removal<'a>(
        &self,
        entries: &[(TurnEntry<'a>, usize)],
    ) -> Option<(TurnEntry<'a>, usize)> {
        let [
            (TurnEntry::Turn(turn @ WrittenTurn::Piece { from, to, take }), _),
            (TurnEntry::Other(Token::Open), _),
            (TurnEntry::Turn(WrittenTurn::Take(more)), _),
            (TurnEntry::Other(Token::Close), _),
            ..,
        ] = *entries
        else {
            return None;
        };
        let refusal = self.position().play(turn.resolve(self.position()).ok()?).err()?;
        let whole = WrittenTurn::Piece { from, to, take: take.then(more)? };
        (refusal == MoveError::MustTakeTwo).then_some((TurnEntry::Turn(whole), 4))
    }

    fn add(&mut self, entry: TurnEntry<'_>, line: usize) -> Result<(), ReadError> {
        if let Some(error) = &self.line.half_turn {
            match entry {
                TurnEntry::Other(Token::Slip("x")) => return Ok(()),
                TurnEntry::Turn(_)
                | TurnEntry::Other(Token::Slip(_))
                | TurnEntry::OpenBeforeMove => {
                    return Err(error.clone());
                }
                _ => {}
            }
        }
        match entry {
            TurnEntry::Number(number) => self.next_number = Some((number, line)),
            TurnEntry::Turn(turn) => {
                self.check_number()?;
                if let Err(why) = self.play_turn(turn) {
                    self.refuse_or_stop(turn, why, line)?;
                }
            }
            TurnEntry::OpenBeforeMove => {
                self.line.next_place.get_or_insert(self.game.tree()[self.line.at].children.len());
                self.begin_variation(PlayedLine::new(self.line.at, None));
            }
            TurnEntry::Other(Token::Slip(word)) => {
                return Err(Cause::bad_move(self.turns() + 1, word, MoveError::Syntax).at(line));
            }
            TurnEntry::Other(token) => self.add_token(token, line),
        }
        Ok(())
    }

    fn add_token(&mut self, token: Token<'_>, line: usize) {
        match token {
            Token::Open => {
                let from = match self.game.tree()[self.line.at].parent {
                    Some(parent) if self.line.is_at_move() => parent,
                    _ => self.line.at,
                };
                self.begin_variation(PlayedLine::new(from, self.line.last_turn));
            }
            Token::Close => {
                if let Some(outer) = self.outer.pop() {
                    let closed = std::mem::replace(&mut self.line, outer);
                    self.append_comment(&closed.early_comment, ' ');
                }
            }
            Token::Score(score) => self.score = Some(score),
            Token::Glyph(glyph) => self.add_glyph(glyph),
            Token::Comment(raw) => self.add_pgn_comment(raw.to_owned()),
            Token::Remark(text) => self.append_comment(text.trim(), ' '),
            Token::Prose(text) if self.follows_prose => self.append_comment(text, '\n'),
            Token::Prose(text) => {
                self.notices.push(Notice { line, kept: Kept::Prose });
                self.append_comment(text, ' ');
            }
            // The other tokens have become turns and numbers.
            _ => {}
        }
    }

    fn begin_variation(&mut self, variation: PlayedLine) {
        self.outer.push(std::mem::replace(&mut self.line, variation));
    }

    fn check_number(&mut self) -> Result<(), ReadError> {
        if self.outer.is_empty()
            && let Some((number, line)) = self.next_number.take()
            && !self.numbering.fits(number, self.turns(), self.is_set_up)
        {
            return Err(Cause::unexpected(&format!("{number}.")).at(line));
        }
        Ok(())
    }

    fn play_turn(&mut self, turn: WrittenTurn) -> Result<(), MoveError> {
        if let Some(pass) = self.position().forced_pass() {
            self.numbering.loosen();
            if turn != WrittenTurn::Pass {
                self.play(pass)?;
            }
        }
        if self.ended_by().is_some() {
            return Err(MoveError::GameOver);
        }
        let turn = self.line.whole_turn(turn);
        self.play(turn.resolve(self.position())?)?;
        (self.line.has_move, self.line.last_turn) = (true, Some(turn));
        let early_comment = std::mem::take(&mut self.line.early_comment);
        self.append_comment(&early_comment, ' ');
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.line.at = if self.outer.is_empty() {
            self.game.play(mv).map(|()| self.game.head())?
        } else {
            self.game.add_variation(self.line.at, mv)?
        };
        if let Some(place) = self.line.next_place.take()
            && self.game.place(self.line.at) > Some(place)
        {
            self.game.restore_variation(self.line.at, place);
        }
        Ok(())
    }

    /// A line may stop between a mill and its capture. Any other illegal turn is an error.
    fn refuse_or_stop(
        &mut self,
        turn: WrittenTurn,
        why: MoveError,
        line: usize,
    ) -> Result<(), ReadError> {
        let error = Cause::bad_move(self.turns() + 1, &turn.to_string(), why).at(line);
        if !matches!(why, MoveError::MustTake | MoveError::MustTakeTwo) {
            return Err(error);
        }
        let turn = self.line.whole_turn(turn);
        (self.line.half_turn, self.line.last_turn) = (Some(error), Some(turn));
        self.notices.push(Notice { line, kept: Kept::HalfTurn });
        self.append_comment(
            &format!("The record has {turn} here, and stops before the capture."),
            ' ',
        );
        Ok(())
    }

    /// A move has one glyph. A second, or one that belongs to no move, is kept in the comment.
    fn add_glyph(&mut self, glyph: u8) {
        let has_owner =
            self.line.half_turn.is_none() && (self.line.has_move || self.outer.is_empty());
        let note = self.game.note_mut(self.line.at);
        if !has_owner || *note.glyph.get_or_insert(glyph) != glyph {
            self.append_comment(&format!("${glyph}"), ' ');
        }
    }

    fn add_pgn_comment(&mut self, mut raw: String) {
        let at = self.line.at;
        let awaits_clock = self.game.time_control().is_some()
            && self.line.is_at_move()
            && self.game.tree()[at].clock.is_none();
        if awaits_clock && let Some(left) = comment::take_clock(&mut raw) {
            self.game.set_clock(at, left);
        }
        let drawings = comment::take_drawings(&mut raw, self.game.start().game());
        self.game.note_mut(at).drawings.extend(drawings);
        self.append_comment(&escape::read_comment(&raw), ' ');
    }

    fn append_comment(&mut self, text: &str, separator: char) {
        let comment = if self.line.has_move || self.outer.is_empty() {
            &mut self.game.note_mut(self.line.at).comment
        } else {
            &mut self.line.early_comment
        };
        if !comment.is_empty() && !text.is_empty() {
            comment.push(separator);
        }
        comment.push_str(text);
    }

    fn position(&self) -> &Position {
        &self.game.tree()[self.line.at].position
    }

    fn turns(&self) -> usize {
        self.game.tree()[self.line.at].ply
    }
}

/// A record whose moves have no times is no timed game, whatever its tags say.
fn is_timed(entries: &Entries<'_>) -> bool {
    let has_moves = entries.list.iter().any(|(entry, _)| matches!(entry, TurnEntry::Turn(_)));
    let has_times = entries.list.iter().any(|&(entry, _)| match entry {
        TurnEntry::Other(Token::Comment(raw)) => comment::take_clock(&mut raw.to_owned()).is_some(),
        _ => false,
    });
    has_times || !has_moves
}
