//! An ending, played against the best defence.

use super::explorer::{replies, turns_to_capture};
use super::judge::{Judgement, Refutation};
use crate::engine::{Engine, Stop, Value, Wdl};
use crate::game::Match;
use crate::rules::{Game, Move, Position, Side};

/// A draw in Mølle is held after this many of the player's moves.
pub const MOVES_TO_HOLD: usize = 10;

/// How far it is to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalDistance {
    /// The player wins in this many of their moves.
    WinIn(u32),
    /// Only the turns to the next capture are known, those of both sides counted.
    CaptureIn(u32),
    /// The player ends this many seeds ahead.
    Lead(i32),
    /// The draw is to be held for this many more moves.
    Hold(usize),
}

/// What came of a move in an ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EndingStep {
    /// The move and the reply, if any, are made.
    Kept { reply: Option<Move> },
    /// The result has slipped. The ending stays as it was, to be tried again from there.
    Slipped(Refutation),
}

#[derive(Clone, Debug)]
pub struct EndingPlay {
    game: Match,
    goal: Wdl,
    /// Of the player's next move. `None` once the ending is over.
    judgement: Option<Judgement>,
    outlook: Option<GoalDistance>,
    slips: u32,
}

impl EndingPlay {
    /// The mover is the player. `None` unless they have a proved win or draw.
    pub fn new(engine: &mut Engine, start: Position, stop: &Stop) -> Option<EndingPlay> {
        let game = Match::new(start);
        let judgement = Judgement::new(engine, &game.history(), stop)?;
        let goal = judgement.result().filter(|&goal| goal > Wdl::Loss)?;
        let mut play =
            EndingPlay { game, goal, judgement: Some(judgement), outlook: None, slips: 0 };
        play.outlook = play.look_ahead(engine, stop);
        Some(play)
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn side(&self) -> Side {
        self.game.start().turn()
    }

    pub fn goal(&self) -> Wdl {
        self.goal
    }

    pub fn outlook(&self) -> Option<GoalDistance> {
        self.outlook
    }

    /// How often the result has slipped.
    pub fn slips(&self) -> u32 {
        self.slips
    }

    /// The best move. `None` once the ending is over.
    pub fn hint(&self) -> Option<Move> {
        self.judgement.as_ref().map(|judgement| judgement.best().0)
    }

    /// The player's result, once the game is over, settled or held for long enough.
    pub fn result(&self) -> Option<Wdl> {
        let position = self.game.position();
        let winner = match self.game.outcome() {
            Some(outcome) => outcome.winner,
            None if position.decided().is_some() => position.leader(),
            None if self.moves_to_hold() == Some(0) => None,
            None => return None,
        };
        Some(
            winner.map_or(Wdl::Draw, |side| if side == self.side() { Wdl::Win } else { Wdl::Loss }),
        )
    }

    fn moves_to_hold(&self) -> Option<usize> {
        let is_held = self.goal == Wdl::Draw && self.game.variant().game() == Game::Mill;
        is_held.then(|| MOVES_TO_HOLD.saturating_sub(self.game.turns().div_ceil(2)))
    }

    /// Judges the player's move, and answers it. `None` if the move is not legal, the ending is
    /// over or `stop` is set; nothing has changed then.
    pub fn play(&mut self, engine: &mut Engine, mv: Move, stop: &Stop) -> Option<EndingStep> {
        let (judgement, mut next) = (self.judgement.as_ref()?, self.clone());
        next.game.play(mv).ok()?;
        let result = judgement.result_of(mv).or(next.result());
        if result.is_some_and(|result| result < self.goal && Some(result) < judgement.result()) {
            let (position, (better, _)) = (self.game.position(), judgement.best());
            self.slips += 1;
            return Some(EndingStep::Slipped(Refutation::find(
                engine,
                position,
                (mv, result),
                better,
                stop,
            )));
        }
        let mut reply = None;
        if next.result().is_none() {
            let defence = best_defence(engine, &next.game, stop)?;
            next.game.play(defence).ok()?;
            reply = Some(defence);
        }
        next.judgement = match next.result() {
            None => Some(Judgement::new(engine, &next.game.history(), stop)?),
            Some(_) => None,
        };
        next.outlook = next.look_ahead(engine, stop);
        *self = next;
        Some(EndingStep::Kept { reply })
    }

    fn look_ahead(&self, engine: &Engine, stop: &Stop) -> Option<GoalDistance> {
        match (self.judgement.as_ref()?.best().1, self.moves_to_hold()) {
            (_, Some(moves)) => Some(GoalDistance::Hold(moves)),
            (Value::Win(turns), _) => Some(GoalDistance::WinIn(turns.div_ceil(2))),
            (Value::Final(lead), _) => Some(GoalDistance::Lead(lead)),
            _ => turns_to_capture(engine, &self.game.position(), stop).map(GoalDistance::CaptureIn),
        }
    }
}

/// The move that loses latest or, in a draw, leaves the player the most ways to go wrong without
/// letting a position come back.
fn best_defence(engine: &mut Engine, game: &Match, stop: &Stop) -> Option<Move> {
    let history = game.history();
    let judgement = Judgement::new(engine, &history, stop)?;
    if judgement.result() != Some(Wdl::Draw) {
        return Some(judgement.best().0);
    }
    let drawing = judgement.moves_with(Some(Wdl::Draw));
    let counts = replies(engine, &history.position, &drawing, stop);
    let danger = |index: &usize| {
        let next = history.position.play(drawing[*index]).map(|(next, _)| next.identity());
        let is_new = history.earlier.iter().all(|earlier| Ok(earlier.identity()) != next);
        (is_new, counts[*index].map_or(0, |count| count.percent()))
    };
    (0..drawing.len()).rev().max_by_key(danger).map(|index| drawing[index])
}
