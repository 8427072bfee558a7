//! The solver and the levels behind the interface that all engines share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::forced_capture::gain_in_game;
use super::lookahead::{Lookahead, Sight};
use super::perfect::BestMoves;
use super::repetition::SeenTwice;
use super::solver::{Proofs, Solver};
use super::step::{final_lead, steps};
use super::stop_condition::StopCondition;
use super::traps::keep_trickiest;
use crate::engine::{Budget, GameEngine, Info, SearchLimit, Stop, Value};
use crate::game::History;
use crate::rules::{Move, Position, Rules, Side};

/// A level answers within two seconds, with room to spare for a busy machine.
const LEVEL_TIME: Duration = Duration::from_millis(1800);
/// Looking further than this costs more than solving the position.
const DEEPEST_LOOK: u32 = 12;
/// How far to look before solving, so as to have a sound move if time runs out.
const FALLBACK_LOOK: u32 = 6;

/// Plays and analyses Obridjie.
pub struct ObridjieEngine {
    proofs: Arc<Proofs>,
    random: fastrand::Rng,
    /// How long a level may think.
    level_time: Option<Duration>,
}

impl Default for ObridjieEngine {
    /// An engine that shares what it proves with the others of this process.
    fn default() -> ObridjieEngine {
        ObridjieEngine::new(Proofs::shared())
    }
}

impl ObridjieEngine {
    /// An engine that starts from an empty cache of its own, for measurements.
    pub fn isolated() -> ObridjieEngine {
        ObridjieEngine::new(Proofs::empty())
    }

    /// The same engine with no clock on its levels, so that a busy machine cannot change a move.
    pub fn without_clock(self) -> ObridjieEngine {
        ObridjieEngine { level_time: None, ..self }
    }

    fn new(proofs: Arc<Proofs>) -> ObridjieEngine {
        ObridjieEngine { proofs, random: fastrand::Rng::new(), level_time: Some(LEVEL_TIME) }
    }

    /// The exact value of every move, the best first, minding the positions already seen.
    /// Empty if `stop` came first.
    pub fn values_in(&self, history: &History, stop: &Stop) -> Vec<(Move, Value)> {
        let Position::Obridjie(board) = history.position else { return Vec::new() };
        let twice = SeenTwice::of(history);
        let mut solver = self.solver(stop);
        let values = steps(&board).map(|step| {
            let gain = gain_in_game(&mut solver, &step, &twice)?;
            Some((Move::Obridjie(step.pit), Value::Final(final_lead(&board, gain))))
        });
        let mut values: Vec<(Move, Value)> = values.collect::<Option<_>>().unwrap_or_default();
        values.sort_by_key(|(_, value)| -value.rank());
        values
    }

    fn solver<'a>(&'a self, stop: &'a Stop) -> Solver<'a> {
        Solver::new(&self.proofs, StopCondition { stop, deadline: None })
    }
}

impl GameEngine for ObridjieEngine {
    fn choose(
        &mut self,
        history: &History,
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let Position::Obridjie(board) = history.position else { return None };
        let (sight, time) = match limit {
            SearchLimit::Time(time) => (None, Some(time)),
            SearchLimit::Depth(turns) => {
                ((turns <= DEEPEST_LOOK).then_some(Sight::Turns(turns)), None)
            }
            SearchLimit::Level(level) => (Sight::of(level, &mut self.random), self.level_time),
        };
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let until = StopCondition { stop, deadline };
        let twice = SeenTwice::of(history);
        let looks = match sight.unwrap_or(Sight::Turns(FALLBACK_LOOK)) {
            Sight::Turns(turns) => (1..=turns.max(1)).map(|n| (n, Sight::Turns(n))).collect(),
            laps => vec![(1, laps)],
        };
        let mut lookahead = Lookahead { twice: &twice, until, nodes: 0 };
        let mut choice = None;
        for (depth, sight) in looks {
            let Some((gain, moves)) = lookahead.best(&board, sight) else { return choice };
            choice = self.random.choice(moves).map(|step| Move::Obridjie(step.pit));
            let value = Value::Estimate(100 * final_lead(&board, gain));
            report(Info { depth, nodes: lookahead.nodes, value, line: Vec::from_iter(choice) });
        }
        if sight.is_none() && until.check().is_some() {
            let mut solver = Solver::new(&self.proofs, until);
            let Some(mut best) = BestMoves::find(&mut solver, &board, &twice) else {
                return choice;
            };
            if final_lead(&board, best.gain) < 0 {
                keep_trickiest(&mut solver, &mut best.moves, &twice);
            }
            let step = self.random.choice(best.moves)?;
            choice = Some(Move::Obridjie(step.pit));
            report(Info {
                depth: DEEPEST_LOOK + 1,
                nodes: lookahead.nodes + solver.nodes,
                value: Value::Final(final_lead(&board, best.gain)),
                line: Vec::from_iter(choice),
            });
        }
        choice
    }

    /// Always exact, whatever the budget.
    fn values(&mut self, position: &Position, _: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        self.values_in(&History::new(*position), stop)
    }

    /// The line ends early where nothing can be captured any more, or a position comes back.
    fn best_line(
        &mut self,
        position: &Position,
        first: Move,
        turns: usize,
        stop: &Stop,
    ) -> Vec<Move> {
        let Position::Obridjie(board) = *position else { return Vec::new() };
        let mut solver = self.solver(stop);
        let mut seen = vec![board];
        let mut line = Vec::new();
        let mut next = steps(&board).find(|step| Move::Obridjie(step.pit) == first);
        while let Some(step) = next.filter(|_| line.len() < turns) {
            line.push(Move::Obridjie(step.pit));
            let over = step.endless || seen.contains(&step.next) || !step.next.can_capture();
            if over || line.len() == turns {
                break;
            }
            seen.push(step.next);
            // Of equal moves, one that captures shows the point soonest.
            next = BestMoves::find(&mut solver, &step.next, &SeenTwice::default())
                .and_then(|best| best.moves.into_iter().min_by_key(|step| -step.gain));
        }
        line
    }

    /// It costs nothing if counting now gives `side` as good a result as perfect play would.
    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        let Position::Obridjie(board) = history.position else { return false };
        let Some(&(_, best)) = self.values_in(history, stop).first() else {
            return board.outcome().is_some();
        };
        let played_out = if side == board.turn() { best } else { best.flipped() };
        i64::from(board.lead(side).signum()) >= played_out.rank().signum()
    }

    fn reset(&mut self, seed: u64) {
        self.random.seed(seed);
    }

    /// One thread solves any position in about the time that a move may take.
    fn set_threads(&mut self, _: usize) {}
}
