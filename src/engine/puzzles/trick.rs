//! What the line of a puzzle shows.

use crate::engine::forcing::{blocks, threats};
use crate::rules::Rules;
use crate::rules::mill::{MoverView, PackedMove};
use crate::rules::obridjie::{self, Event, Pit};
use crate::rules::{MillRules, Move, Position};

/// What the last move of a line achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It closes a mill and takes a piece.
    Capture,
    /// It wins the game.
    Victory,
    /// It takes the point on which the opponent would have closed a mill.
    Block,
}

/// The idea behind a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Trick {
    /// Leave the opponent no move.
    ShutIn,
    /// Close a mill, and take the one piece that matters.
    RightPiece,
    /// Give a piece for two.
    Exchange,
    /// Threaten two mills at once.
    Fork,
    /// Open a mill, to close it again.
    Reopening,
    /// Leave the opponent only moves that give way.
    Zugzwang,
    /// Make a threat that cannot be met.
    Threat,
    /// Hold the draw by stopping a mill.
    Block,
    /// Hold the draw by a capture or a threat of one's own.
    Counterattack,
    /// Hold the draw by a quiet move, before the danger shows.
    Precaution,
    /// Sowing: make a four with the last seed, in the own row or in the other.
    Harvest,
    Steal,
    /// Sowing: the same at the end of a relay.
    Relay,
    RelaySteal,
    /// Sowing: let the opponent have a four.
    Sacrifice,
    /// Sowing: take nothing yet.
    Waiting,
}

/// The trick of a sowing move, by what it does.
pub(super) fn of_sowing(mut board: obridjie::Position, pit: Pit, holds_draw: bool) -> Trick {
    let (mover, mut events) = (board.turn(), Vec::new());
    board.sow(pit, &mut events);
    let relay = events.iter().filter(|event| matches!(event, Event::Lift { .. })).count() > 1;
    let takes =
        |side| events.iter().any(|event| matches!(event, Event::Capture { by, .. } if *by == side));
    let steals = matches!(events.last(), Some(Event::Capture { pit, .. }) if pit.owner() != mover);
    match (relay, steals) {
        _ if board.outcome().is_some() => Trick::ShutIn,
        _ if takes(!mover) => Trick::Sacrifice,
        _ if !takes(mover) && holds_draw => Trick::Precaution,
        _ if !takes(mover) => Trick::Waiting,
        (false, false) => Trick::Harvest,
        (false, true) => Trick::Steal,
        (true, false) => Trick::Relay,
        (true, true) => Trick::RelaySteal,
    }
}

/// A line of legal turns, each with the board on which it is made.
pub(super) struct Line {
    rules: MillRules,
    steps: Vec<(MoverView, PackedMove)>,
}

impl Line {
    /// `None` in another game than Mølle, or if a move is not legal.
    pub fn new(position: &Position, moves: &[Move]) -> Option<Line> {
        let Position::Mill(position) = position else { return None };
        let (mut board, rules) = (position.mover_view(), position.rules());
        let mut steps = Vec::new();
        for &mv in moves {
            let turn =
                board.turns(rules).into_iter().find(|turn| Move::Mill(turn.to_move()) == mv)?;
            steps.push((board, turn));
            board = board.after(turn);
        }
        Some(Line { rules, steps })
    }

    pub fn gain(&self) -> Option<Gain> {
        let &(board, turn) = self.steps.last()?;
        if board.after(turn).is_lost(self.rules) {
            Some(Gain::Victory)
        } else if turn.takes() {
            Some(Gain::Capture)
        } else {
            blocks(&board, turn, self.rules).then_some(Gain::Block)
        }
    }

    /// The trick of a line that holds a draw.
    pub fn defence(&self) -> Option<Trick> {
        let &(board, first) = self.steps.first()?;
        Some(match first.takes() {
            false if blocks(&board, first, self.rules) => Trick::Block,
            false if threats(&board.after(first), self.rules).is_empty() => Trick::Precaution,
            _ => Trick::Counterattack,
        })
    }

    /// The trick of a line that wins.
    pub fn attack(&self) -> Option<Trick> {
        let (&(start, first), &(end, last)) = (self.steps.first()?, self.steps.last()?);
        let defences = || self.steps.iter().skip(1).step_by(2);
        let threatened = |board: &MoverView| threats(board, self.rules).size();
        Some(if end.after(last).is_lost(self.rules) && end.after(last).own.material >= 3 {
            Trick::ShutIn
        } else if defences().any(|(_, turn)| turn.takes()) {
            Trick::Exchange
        } else if first.takes() {
            Trick::RightPiece
        } else if defences().any(|(board, _)| threatened(board) >= 2) {
            Trick::Fork
        } else if !(start.own.points.in_mills() & first.origin()).is_empty() {
            Trick::Reopening
        } else if defences().next_back().is_some_and(|(board, _)| threatened(board) == 0) {
            Trick::Zugzwang
        } else {
            Trick::Threat
        })
    }
}
