//! The small interface behind which each game has its own engine.

use std::time::Duration;

use super::Value;
use crate::game::{History, Level};
use crate::jobs::Stop;
use crate::rules::{Move, Position, Side};

/// How hard to look for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchLimit {
    /// Full strength for this long.
    Time(Duration),
    /// This many turns ahead.
    Depth(u32),
    /// As this level plays. It answers within two seconds.
    Level(Level),
    /// Full strength for about this many nodes.
    Nodes(u64),
}

/// How much work the values of a position may cost where they cannot be exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// This long.
    Time(Duration),
    /// About this many nodes, with the same result on every run.
    Nodes(u64),
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Info {
    /// The turns looked ahead.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The value of the best move.
    pub value: Value,
    /// The best move, and the play expected after it.
    pub line: Vec<Move>,
}

/// The engine of one game. Given a position of another game, or one with no move, it has no answer.
pub trait GameEngine: Send {
    /// The move to play. Once `stop` is set it returns the best legal move found so far.
    fn choose(
        &mut self,
        history: &History,
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        self.choose_among(history, &[], limit, stop, report)
    }

    /// As [`GameEngine::choose`], among `only` these legal moves. None stands for all.
    fn choose_among(
        &mut self,
        history: &History,
        only: &[Move],
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move>;

    /// The value of every legal move, the best first, with the history left out of account.
    /// Empty if `stop` came before anything was known.
    fn values(&mut self, position: &Position, budget: Budget, stop: &Stop) -> Vec<(Move, Value)>;

    /// `first` and the best play after it, `turns` turns at most. Quick after [`Self::values`].
    fn best_line(
        &mut self,
        position: &Position,
        first: Move,
        turns: usize,
        stop: &Stop,
    ) -> Vec<Move>;

    /// Whether ending by agreement now costs `side` nothing.
    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool;

    /// Forgets earlier games, and restarts the choice among equal moves from `seed`.
    fn reset(&mut self, seed: u64);

    /// How many threads a search may use; one unless set.
    fn set_threads(&mut self, threads: usize);
}
