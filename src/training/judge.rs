//! Whether a move keeps the result, and if not, why. Only what is proved counts.

use crate::engine::causes::{MoveCause, why_bad};
use crate::engine::lines::{LONGEST, Line};
use crate::engine::{Budget, Engine, GameEngine, Stop, Value, Wdl};
use crate::game::History;
use crate::rules::{Move, Position};

/// Results come from the solver, the tables and the solution. The search adds the short wins, and
/// ranks the moves that have the same result.
const BUDGET: Budget = Budget::Nodes(100_000);

/// The values of all moves in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best first. There is at least one.
    values: Vec<(Move, Value)>,
}

impl Judgement {
    /// `None` if there is no move, or once `stop` is set.
    pub fn new(engine: &mut Engine, history: &History, stop: &Stop) -> Option<Judgement> {
        let values = engine.values_in(history, BUDGET, stop);
        (!values.is_empty() && !stop.is_set()).then_some(Judgement { values })
    }

    pub fn values(&self) -> &[(Move, Value)] {
        &self.values
    }

    /// The best result that some move is proved to reach.
    pub fn result(&self) -> Option<Wdl> {
        self.values.iter().filter_map(|(_, value)| value.wdl()).max()
    }

    pub fn result_of(&self, mv: Move) -> Option<Wdl> {
        self.values.iter().find(|(known, _)| *known == mv)?.1.wdl()
    }

    /// The moves that have this result, or whose result is not proved, the best first.
    pub fn moves_with(&self, result: Option<Wdl>) -> Vec<Move> {
        self.values.iter().filter(|(_, value)| value.wdl() == result).map(|&(mv, _)| mv).collect()
    }

    /// The best of the moves that reach [`Self::result`], unless that is a loss.
    pub fn best(&self) -> (Move, Value) {
        let result = self.result().filter(|&result| result > Wdl::Loss);
        let proved =
            self.values.iter().find(|(_, value)| result.is_some() && value.wdl() == result);
        *proved.unwrap_or(&self.values[0])
    }

    /// Whether a move is proved to have a worse result than another.
    pub fn worsens(&self, mv: Move) -> bool {
        self.result_of(mv).is_some_and(|result| Some(result) < self.result())
    }
}

/// What a wrong move leads to, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// Where the move was made.
    pub position: Position,
    pub played: Move,
    /// Its result, if that is known.
    pub result: Option<Wdl>,
    /// The move and the best play after it, as far as it takes to show the opponent's gain.
    pub line: Vec<Move>,
    pub cause: Option<MoveCause>,
}

impl Refutation {
    /// `line` is the best play that begins with `played`.
    pub fn new(
        position: Position,
        (played, result): (Move, Option<Wdl>),
        better: Move,
        line: &[Move],
    ) -> Refutation {
        let cause = why_bad(&position, played, better, line.get(1..).unwrap_or_default());
        let shown = Line::to_gain(position, line, !position.turn()).steps;
        let replies = shown.into_iter().skip(1).map(|(_, mv)| mv);
        Refutation {
            position,
            played,
            result,
            line: [played].into_iter().chain(replies).collect(),
            cause,
        }
    }

    /// Asks the engine for the line, and for the result if that is not given.
    pub fn find(
        engine: &mut Engine,
        position: Position,
        (played, result): (Move, Option<Wdl>),
        better: Move,
        stop: &Stop,
    ) -> Refutation {
        let judgement = Judgement::new(engine, &History::new(position), stop);
        let result = result.or_else(|| judgement?.result_of(played));
        let line = engine.best_line(&position, played, LONGEST, stop);
        Refutation::new(position, (played, result), better, &line)
    }
}
