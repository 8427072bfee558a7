//! The solver, the estimator and the levels behind the interface that all engines share.

use std::time::Duration;

use super::deepening;
use super::estimator::Estimator;
use super::forced_capture::gain_in_game;
use super::lookahead::{Lookahead, Sight};
use super::perfect::{BestMoves, keep_progressing};
use super::proofs::{AllProofs, Proofs, is_solved};
use super::repetition::SeenTwice;
use super::solver::Solver;
use super::step::{Step, final_lead, steps};
use super::stop_condition::StopCondition;
use super::traps::keep_trickiest;
use crate::engine::{Budget, GameEngine, Info, SearchLimit, Stop, Value};
use crate::game::History;
use crate::rules::{Move, Position, Rules, Side, obridjie};

/// A level answers within two seconds, with room to spare for a busy machine.
const LEVEL_TIME: Duration = Duration::from_millis(1800);
/// Looking further than this costs more than the solver or the estimator does.
const DEEPEST_LOOK: u32 = 12;
/// How far to look first, so as to have a sound move if time runs out.
const FALLBACK_LOOK: u32 = 6;
/// The estimator's nodes for a move of the top level, for a turn of a best line, and for the answer
/// to an offer.
const LEVEL_NODES: u64 = 5_000_000;
const LINE_NODES: u64 = 50_000;
const OFFER_NODES: u64 = 1_000_000;

/// Plays and analyses Obridjie, Whyo and J'erin. All that it keeps between searches is proved and
/// belongs to one game, so one engine can serve any number of matches in any order.
pub struct ObridjieEngine {
    proofs: AllProofs,
    random: fastrand::Rng,
    /// How long a level may think.
    level_time: Option<Duration>,
}

/// The strongest search that there is for a position.
enum StrongestSearch<'a> {
    Exact(Solver<'a>),
    Estimate(Estimator<'a>),
}

/// How moves of equal value are ordered. The quickest way to a capture can cost more than the values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ties {
    AnyOrder,
    ProgressFirst,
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

    fn new(proofs: AllProofs) -> ObridjieEngine {
        ObridjieEngine { proofs, random: fastrand::Rng::new(), level_time: Some(LEVEL_TIME) }
    }

    /// The value of every move, the best first, minding the positions already seen. In a solved
    /// game it is exact whatever the budget. Empty if `stop` came first. Of equal moves, those that
    /// a perfect player picks from come first.
    pub fn values_in(&self, history: &History, budget: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        self.analyse(history, Ties::ProgressFirst, budget, stop)
    }

    fn analyse(
        &self,
        history: &History,
        ties: Ties,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        let Position::Obridjie(board) = history.position else { return Vec::new() };
        let twice = SeenTwice::of(history);
        let until = match budget {
            _ if is_solved(board.rules()) => StopCondition::new(stop),
            Budget::Time(time) => StopCondition::new(stop).within(Some(time)),
            Budget::Nodes(nodes) => StopCondition::new(stop).with_nodes(nodes),
        };
        let mut values = match search(&self.proofs, &board, &twice, until, until.nodes) {
            _ if stop.is_set() => Vec::new(),
            StrongestSearch::Estimate(mut estimator) => deepening::values(&mut estimator, &board),
            StrongestSearch::Exact(mut solver) => {
                exact_values(&mut solver, &board, &twice, ties, stop).unwrap_or_default()
            }
        };
        values.sort_by_key(|(_, value)| -value.rank());
        values.into_iter().map(|(pit, value)| (Move::Obridjie(pit), value)).collect()
    }

    /// The next move of a best line.
    fn best_step(&self, board: &obridjie::Position, stop: &Stop) -> Option<Step> {
        let twice = SeenTwice::default();
        let (all, mut moves) = (steps(board).collect(), Vec::new());
        match search(&self.proofs, board, &twice, StopCondition::new(stop), LINE_NODES) {
            _ if stop.is_set() => {}
            StrongestSearch::Exact(mut solver) => {
                moves = BestMoves::find(&mut solver, board, all, &twice)?.moves
            }
            StrongestSearch::Estimate(mut estimator) => {
                deepening::best_moves(&mut estimator, board, all, u8::MAX, |_, _, _, best| {
                    moves = best
                });
                moves.truncate(1);
            }
        }
        // Of equal moves, one that captures shows the point soonest.
        moves.into_iter().min_by_key(|step| -step.gain)
    }
}

/// The value of every move by the solver.
fn exact_values(
    solver: &mut Solver<'_>,
    board: &obridjie::Position,
    twice: &SeenTwice,
    ties: Ties,
    stop: &Stop,
) -> Option<Vec<(obridjie::Pit, Value)>> {
    let (mut values, mut gains) = (Vec::new(), Vec::new());
    for step in steps(board) {
        let value = match gain_in_game(solver, &step, twice) {
            Some(gain) => {
                gains.push((step, gain));
                Value::Final(final_lead(board, gain))
            }
            None if stop.is_set() => return None,
            // The budget did not stretch to the history, which seldom changes a value.
            None => Value::Lead(100 * final_lead(board, solver.step_gain(&step)?)),
        };
        values.push((step.pit, value));
    }
    if ties == Ties::ProgressFirst
        && let Some(best) = gains.iter().map(|&(_, gain)| gain).max()
    {
        let mut moves =
            gains.iter().filter(|&&(_, gain)| gain == best).map(|pair| pair.0).collect();
        // If the budget runs out here, all the best moves stay.
        keep_progressing(solver, board, &mut moves, best, twice);
        values.sort_by_key(|&(pit, _)| !moves.iter().any(|step| step.pit == pit));
    }
    Some(values)
}

/// The solver if `board` is within its reach, or else an estimator with this many nodes.
fn search<'a>(
    proofs: &'a AllProofs,
    board: &obridjie::Position,
    twice: &'a SeenTwice,
    until: StopCondition<'a>,
    nodes: u64,
) -> StrongestSearch<'a> {
    let proofs = &proofs[board.rules() as usize];
    let (endgame, is_solved) = (&proofs.endgame, is_solved(board.rules()));
    // The estimator can do without the table, so it keeps some time for itself.
    let filling = until.share_of_time(if is_solved || endgame.covers(board) { 0.9 } else { 0.5 });
    endgame.solve_up_to(board.seeds_left(), || filling.check(0).is_some());
    if is_solved || endgame.gain(board).is_some() {
        StrongestSearch::Exact(Solver::new(proofs, until))
    } else {
        StrongestSearch::Estimate(Estimator::new(endgame, twice, until.with_nodes(nodes)))
    }
}

impl GameEngine for ObridjieEngine {
    fn choose_among(
        &mut self,
        history: &History,
        only: &[Move],
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let Position::Obridjie(board) = history.position else { return None };
        let (mut time, mut turns, mut nodes) = (None, u8::MAX, u64::MAX);
        // A level counts only the estimator's nodes.
        let mut all_nodes = u64::MAX;
        let sight = match limit {
            SearchLimit::Time(allowed) => {
                time = Some(allowed);
                None
            }
            SearchLimit::Depth(depth) => {
                turns = u8::try_from(depth).unwrap_or(u8::MAX);
                (depth <= DEEPEST_LOOK).then_some(Sight::Turns(depth))
            }
            SearchLimit::Level(level) => {
                (time, nodes) = (self.level_time, LEVEL_NODES);
                Sight::of(level, &mut self.random)
            }
            SearchLimit::Nodes(most) => {
                (nodes, all_nodes) = (most, most);
                None
            }
        };
        let until = StopCondition::new(stop).within(time).with_nodes(all_nodes);
        let is_offered = |step: &Step| only.is_empty() || only.contains(&Move::Obridjie(step.pit));
        let offered = || steps(&board).filter(is_offered).collect::<Vec<_>>();
        let twice = SeenTwice::of(history);
        let mut choice = None;
        let mut pick = |depth, nodes, value, moves: Vec<Step>| {
            choice = self.random.choice(moves).map(|step| Move::Obridjie(step.pit));
            report(Info { depth, nodes, value, line: Vec::from_iter(choice) });
        };
        let looks = match sight.unwrap_or(Sight::Turns(FALLBACK_LOOK)) {
            Sight::Turns(turns) => (1..=turns.max(1)).map(|n| (n, Sight::Turns(n))).collect(),
            laps => vec![(1, laps)],
        };
        let mut lookahead = Lookahead { twice: &twice, until, nodes: 0 };
        for (depth, sight) in looks {
            let Some((gain, moves)) = lookahead.best(&board, offered(), sight) else {
                return choice;
            };
            pick(depth, lookahead.nodes, Value::Lead(100 * final_lead(&board, gain)), moves);
        }
        if sight.is_some() || until.check(0).is_none() {
            return choice;
        }
        match search(&self.proofs, &board, &twice, until, nodes) {
            StrongestSearch::Exact(mut solver) => {
                if let Some(mut best) = BestMoves::find(&mut solver, &board, offered(), &twice) {
                    let lead = final_lead(&board, best.gain);
                    if lead < 0 {
                        keep_trickiest(&mut solver, &mut best.moves, &twice);
                    }
                    let nodes = lookahead.nodes + solver.nodes;
                    pick(DEEPEST_LOOK + 1, nodes, Value::Final(lead), best.moves);
                }
            }
            StrongestSearch::Estimate(mut estimator) => {
                deepening::best_moves(
                    &mut estimator,
                    &board,
                    offered(),
                    turns,
                    |depth, nodes, value, moves| {
                        if u32::from(depth) > FALLBACK_LOOK {
                            pick(depth.into(), lookahead.nodes + nodes, value, moves);
                        }
                    },
                );
            }
        }
        choice
    }

    fn values(&mut self, position: &Position, budget: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        self.analyse(&History::new(*position), Ties::AnyOrder, budget, stop)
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
        let mut seen = vec![board];
        let mut line = Vec::new();
        let mut next = steps(&board).find(|step| Move::Obridjie(step.pit) == first);
        while line.len() < turns
            && let Some(step) = next
        {
            line.push(Move::Obridjie(step.pit));
            let over = step.endless || seen.contains(&step.next) || !step.next.can_capture();
            if over || line.len() == turns {
                break;
            }
            seen.push(step.next);
            next = self.best_step(&step.next, stop);
        }
        line
    }

    /// It costs nothing if counting now gives `side` as good a result as perfect play would. On a
    /// mere estimate it takes a win or a draw, but never a loss.
    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        let Position::Obridjie(board) = history.position else { return false };
        let values = self.values_in(history, Budget::Nodes(OFFER_NODES), stop);
        let Some(&(_, best)) = values.first() else { return board.outcome().is_some() };
        // The opponent need show only one win, but the mover has lost only if every move does.
        let (played_out, is_proved) = if side == board.turn() {
            (best, values.iter().all(|(_, value)| value.is_exact()))
        } else {
            (best.flipped(), best.is_exact())
        };
        let now = i64::from(board.lead(side).signum());
        now >= played_out.rank().signum() && (now >= 0 || is_proved || board.decided().is_some())
    }

    fn reset(&mut self, seed: u64) {
        self.random.seed(seed);
    }

    /// One thread solves a position in about the time that a move may take.
    fn set_threads(&mut self, _: usize) {}
}
