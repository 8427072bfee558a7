//! The match as played, kept apart from the analysis around it.

use std::time::Duration;

use super::{Date, Ending, History, NodeId, Note, Player, TimeControl, Tree};
use crate::rules::{BySide, Move, MoveError, Outcome, Position, Side, Variant};

/// What a record is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Two players made its moves, which analysis never changes.
    Game,
    /// It is analysis only, and its first line is its main line.
    Study,
}

/// What is known of a match besides its players and moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The name that the user gave it, if any.
    pub title: String,
    /// The day on which it began.
    pub date: Option<jiff::civil::Date>,
    /// An imported record's other PGN tags, kept for export.
    pub tags: Vec<(String, String)>,
}

impl Details {
    /// The value of a kept tag, such as `Site`, or an empty text.
    pub fn tag(&self, name: &str) -> &str {
        self.tags.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    /// An empty value removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter().position(|(known, _)| known == name) {
            Some(place) if value.is_empty() => drop(self.tags.remove(place)),
            Some(place) => value.clone_into(&mut self.tags[place].1),
            None if value.is_empty() => {}
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }
}

/// One game between two players: its start, its moves and how it ended, with any variations and
/// comments. Every move in it is legal.
///
/// ```
/// use sowmill::{Date, Match, Player, Side, Variant};
///
/// let mut game = Match::new(Variant::Obridjie.start());
/// game.set_title("Sunday");
/// game.set_date(Date::new(2026, 5, 3));
/// game.set_player(Side::First, Player::person("Åse"));
/// game.play(game.position().parse_move("D")?)?;
/// game.resign(Side::Second)?;
///
/// let read: Match = game.to_pgn().parse()?;
/// assert_eq!((read.title(), read.date()), ("Sunday", game.date()));
/// assert_eq!(read.outcome().unwrap().to_string(), "1-0 resigned");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) tree: Tree,
    kind: Kind,
    players: BySide<Player>,
    details: Details,
    /// The root and the moves played, those undone included. Each is its parent's first child.
    line: Vec<NodeId>,
    ending: Option<Ending>,
    /// The steps that can be redone. The ending counts as one.
    undone: usize,
    pub(super) time_control: Option<TimeControl>,
    pub(super) thinking: Duration,
    /// Whether the players of a timed game agreed to allow hints, analysis and undo.
    pub(super) help_allowed: bool,
}

impl Match {
    /// A match between two unnamed people, about to begin from `start`.
    pub fn new(start: Position) -> Match {
        Match::with_draw_rules(start, true)
    }

    /// The game and its rules.
    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    /// The position in which the match began.
    pub fn start(&self) -> Position {
        self.tree[NodeId::ROOT].position
    }

    /// The position as the match stands.
    pub fn position(&self) -> Position {
        self.tree[self.head()].position
    }

    /// The moves played so far.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.played().iter().filter_map(|&id| self.tree[id].mv)
    }

    /// The result, once the match is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let head = &self.tree[self.head()];
        head.outcome.or_else(|| Some(self.standing_ending()?.outcome(&head.position)))
    }

    /// Who plays a side.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[side]
    }

    /// Changes who plays a side.
    pub fn set_player(&mut self, side: Side, player: Player) {
        self.players[side] = player;
    }

    /// The name of the match, which is empty if it has none.
    pub fn title(&self) -> &str {
        &self.details.title
    }

    /// Names the match. Any text will do.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.details.title = title.into();
    }

    /// The day on which the match began, if that is known.
    pub fn date(&self) -> Option<Date> {
        self.details.date.map(Date)
    }

    /// Changes the day on which the match began.
    pub fn set_date(&mut self, date: Option<Date>) {
        self.details.date = date.map(|date| date.0);
    }

    /// Makes a move. Moves that were undone stay as a variation, with the ending that they had.
    ///
    /// # Errors
    ///
    /// If the move is not legal, or the match is over. The match then stays as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check_unfinished()?;
        let next = self.tree.add(self.head(), mv)?;
        self.drop_undone();
        self.tree.put_at(next, 0);
        self.line.push(next);
        // The move may have been made before, and at another time.
        self.tree.node_mut(next).clock = None;
        self.thinking = Duration::ZERO;
        self.update_study_line();
        Ok(())
    }

    /// Ends the match with a loss for `side`.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] if it is over already.
    pub fn resign(&mut self, side: Side) -> Result<(), MoveError> {
        self.end(Ending::Resigned(side))
    }

    /// Ends the match by agreement: a draw in Mølle, counted as it stands in Obridjie.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] if it is over already.
    pub fn agree(&mut self) -> Result<(), MoveError> {
        self.end(Ending::Agreed)
    }

    /// Takes back the last move, or an ending such as a resignation. False if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.undone += 1;
            self.thinking = Duration::ZERO;
        }
        possible
    }

    /// Restores what [`undo`](Match::undo) took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let possible = self.undone > 0;
        if possible {
            self.undone -= 1;
            self.thinking = Duration::ZERO;
        }
        possible
    }

    fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.outcome().is_some() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    /// Moves the ending, if there is one, into the note of the move after which it came.
    fn set_ending_aside(&mut self) {
        if let Some(ending) = self.ending.take() {
            let last = self.line[self.line.len() - 1];
            self.note_mut(last).former_ending = Some(ending);
        }
    }

    /// Makes a study's line follow its tree again, after the tree has changed.
    pub(super) fn update_study_line(&mut self) {
        if self.kind == Kind::Study {
            self.set_ending_aside();
            self.undone = 0;
            self.line = self.tree.main_line(NodeId::ROOT).collect();
        }
    }
}

/// For the program's own files and screens.
#[doc(hidden)]
impl Match {
    /// A match in which `repetition` and `no-capture` may be switched off.
    pub fn with_draw_rules(start: Position, draw_rules: bool) -> Match {
        Match {
            tree: Tree::new(start, draw_rules),
            kind: Kind::Game,
            players: BySide::default(),
            details: Details::default(),
            line: vec![NodeId::ROOT],
            ending: None,
            undone: 0,
            time_control: None,
            thinking: Duration::ZERO,
            help_allowed: false,
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether this is a game in which a move can still be made.
    pub fn is_under_way(&self) -> bool {
        self.kind == Kind::Game && self.outcome().is_none()
    }

    /// The same record as a study.
    pub fn into_study(mut self) -> Match {
        self.kind = Kind::Study;
        self.update_study_line();
        self
    }

    pub fn players(&self) -> &BySide<Player> {
        &self.players
    }

    pub fn set_players(&mut self, players: BySide<Player>) {
        self.players = players;
    }

    /// The turns played.
    pub fn turns(&self) -> usize {
        self.played().len() - 1
    }

    /// The number that PGN gives to the move that led to a node.
    pub fn move_number(&self, id: NodeId) -> usize {
        (self.tree[id].ply + usize::from(self.start().turn() == Side::Second)).div_ceil(2)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    pub fn note_mut(&mut self, id: NodeId) -> &mut Note {
        &mut self.tree.node_mut(id).note
    }

    /// The root, then a node for each move of the match as it stands.
    pub fn played(&self) -> &[NodeId] {
        let undone_moves = self.undone.saturating_sub(usize::from(self.ending.is_some()));
        &self.line[..self.line.len() - undone_moves]
    }

    /// The node at which the match stands.
    pub fn head(&self) -> NodeId {
        self.line[self.turns()]
    }

    /// The position as the match stands, with its past.
    pub fn history(&self) -> History {
        self.tree.history(self.head())
    }

    /// Like [`played`](Match::played), with the moves that can be redone.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// Whether a node belongs to [`line`](Match::line), and not to a variation.
    pub fn is_on_line(&self, id: NodeId) -> bool {
        self.line.get(self.tree[id].ply) == Some(&id)
    }

    /// The ending after [`line`](Match::line), even if it is undone.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The ending after [`played`](Match::played), unless it is undone.
    pub fn standing_ending(&self) -> Option<Ending> {
        if self.undone == 0 { self.ending } else { None }
    }

    /// The steps that can be redone. An [`Ending`] counts as one.
    pub fn undone(&self) -> usize {
        self.undone
    }

    pub fn can_undo(&self) -> bool {
        self.undone < self.line.len() - 1 + usize::from(self.ending.is_some())
    }

    /// Makes an undo final, so that nothing can be redone. What was undone stays as a variation.
    pub fn drop_undone(&mut self) {
        if self.undone > 0 {
            let standing = self.played().len();
            self.set_ending_aside();
            self.line.truncate(standing);
            self.undone = 0;
        }
    }

    /// Removes the ending as if it had never come, for when a move crossed it on its way.
    pub fn cancel_ending(&mut self) {
        if self.standing_ending().is_some() {
            self.ending = None;
        }
    }

    /// How the match ends at a node, or ended there before that was undone.
    pub fn outcome_at(&self, id: NodeId) -> Option<Outcome> {
        let node = &self.tree[id];
        let ending =
            if id == self.head() { self.standing_ending() } else { node.note.former_ending };
        node.outcome.or_else(|| Some(ending?.outcome(&node.position)))
    }

    pub fn end(&mut self, ending: Ending) -> Result<(), MoveError> {
        self.check_unfinished()?;
        self.drop_undone();
        self.ending = Some(ending);
        let note = self.note_mut(self.head());
        if note.former_ending == Some(ending) {
            note.former_ending = None;
        }
        Ok(())
    }

    /// A new match, without players, notes or clocks, that has the moves up to `id`.
    pub fn branch(&self, id: NodeId) -> Match {
        let backwards: Vec<Move> =
            self.tree.ancestors(id).filter_map(|id| self.tree[id].mv).collect();
        let mut branch = Match::with_draw_rules(self.start(), self.tree.draw_rules());
        for &mv in backwards.iter().rev() {
            if branch.play(mv).is_err() {
                break;
            }
        }
        branch
    }

    /// The protocol's `status` line for a node.
    pub fn status(&self, id: NodeId) -> String {
        let node = &self.tree[id];
        let outcome = if id == self.head() { self.outcome() } else { node.outcome };
        let mut legal = match outcome {
            None => node.position.legal_moves().iter().map(Move::to_string).collect(),
            Some(_) => Vec::new(),
        };
        legal.sort();
        let result = outcome.map_or("*".to_owned(), |outcome| outcome.to_string());
        format!("position {} | legal {} | result {result}", node.position, legal.join(" "))
    }
}
