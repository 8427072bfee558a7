//! The one place where the engine is picked for the game.

use super::mill::{MillEngine, Tables};
use super::obridjie::ObridjieEngine;
use super::{Budget, GameEngine, Info, SearchLimit, Stop, Value, Wdl};
use crate::game::History;
use crate::rules::{Game, Move, Position, Side};

/// The search for a proof where a result cannot be looked up.
const PROOF: Budget = Budget::Nodes(2_000_000);

/// The engine for every game. It is cheap to make: a game's tables come with its first search.
/// One may serve any number of matches and analyses, in any order and under any rules.
pub struct Engine {
    obridjie: ObridjieEngine,
    mill: MillEngine,
}

impl Engine {
    /// An engine that probes these endgame tables, and the solutions beside them, in Mølle.
    pub fn new(tables: Tables) -> Engine {
        Engine::with_mill(MillEngine::new(tables))
    }

    /// The same with another engine for Mølle, to try other weights.
    pub fn with_mill(mill: MillEngine) -> Engine {
        Engine { obridjie: ObridjieEngine::default(), mill }
    }

    /// The tables and solutions that it probes in Mølle.
    pub fn tables(&self) -> &Tables {
        self.mill.tables()
    }

    /// See [`MillEngine::set_hash`]. The sowing games need no more than they have.
    pub fn set_hash(&mut self, megabytes: u64) {
        self.mill.set_hash(megabytes);
    }

    /// The value of every legal move in the game at hand: a result is proved only if it holds
    /// under the draw rules. The move that level 8 would choose, or its equal, comes first.
    pub fn values_in(
        &mut self,
        history: &History,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        match history.position.game() {
            Game::Obridjie => self.obridjie.values_in(history, budget, stop),
            Game::Mill => self.mill.values_in(history, None, budget, stop),
        }
    }

    /// The same, to judge the move `played`. In Mølle the search is spent on that move and the best
    /// one, so the estimates of the others are rougher.
    pub fn values_around(
        &mut self,
        history: &History,
        played: Move,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        match history.position.game() {
            Game::Obridjie => self.obridjie.values_in(history, budget, stop),
            Game::Mill => self.mill.values_in(history, Some(played), budget, stop),
        }
    }

    /// The result of every legal move under perfect play, where it is proved, the best first.
    /// Empty if `stop` came before anything was known.
    pub fn verdicts(&mut self, position: &Position, stop: &Stop) -> Vec<(Move, Option<Wdl>)> {
        let mut verdicts = self.mill.look_up(position);
        if verdicts.is_empty() || verdicts.iter().any(|(_, result)| result.is_none()) {
            let values = self.values(position, PROOF, stop).into_iter();
            verdicts = values.map(|(mv, value)| (mv, value.wdl())).collect();
        }
        verdicts.sort_by_key(|(_, result)| -result.map_or(0, Wdl::sign));
        verdicts
    }

    fn of(&mut self, game: Game) -> &mut dyn GameEngine {
        match game {
            Game::Obridjie => &mut self.obridjie,
            Game::Mill => &mut self.mill,
        }
    }
}

impl GameEngine for Engine {
    fn choose_among(
        &mut self,
        history: &History,
        only: &[Move],
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        self.of(history.position.game()).choose_among(history, only, limit, stop, report)
    }

    fn values(&mut self, position: &Position, budget: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        self.of(position.game()).values(position, budget, stop)
    }

    fn best_line(
        &mut self,
        position: &Position,
        first: Move,
        turns: usize,
        stop: &Stop,
    ) -> Vec<Move> {
        self.of(position.game()).best_line(position, first, turns, stop)
    }

    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        self.of(history.position.game()).accepts_end(history, side, stop)
    }

    fn reset(&mut self, seed: u64) {
        Game::ALL.into_iter().for_each(|game| self.of(game).reset(seed));
    }

    fn set_threads(&mut self, threads: usize) {
        Game::ALL.into_iter().for_each(|game| self.of(game).set_threads(threads));
    }
}
