//! The engine as the rest of the program sees it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::helpers::with_helpers;
use super::history::{allows_a_draw, draws_at_once, has_repeated, mill_position, past};
use super::memory::{Memory, SearchPurpose};
use super::network::Network;
use super::perfect::MoveChooser;
use super::root::{self, BestTurn, candidates};
use super::search::{SearchTask, Searcher};
use super::solution::Probe;
use super::style::Style;
use super::symmetry::shape;
use super::tables::{Tablebase, Tables};
use super::values::Focus;
use super::{hash, line, perfect};
use crate::engine::{Budget, GameEngine, Info, SearchLimit, Stop, Value, Wdl};
use crate::game::{History, Level};
use crate::rules::mill::{self, MoverView, PackedMove};
use crate::rules::{Move, Position, Side};

/// With this many pieces or fewer, a search needs the small tables.
const NEAR_TABLES: u8 = 9;
/// While fewer pieces than this have been placed, near equals count as equal.
const OPENING_PIECES: u8 = 4;
/// With less, nearly every game begins with the four crossings of the middle ring.
const OPENING_MARGIN: i32 = 35;
/// A lead of up to this many hundredths of a piece is not worth playing on for.
const NO_LEAD: i32 = 15;
const OFFER_NODES: u64 = 200_000;
/// What one turn of a line may cost where the last search did not reach it.
const LINE_NODES: u64 = 3_000;
/// Where every result is known the search only ranks the moves, and needs no more nodes than this.
const RANKING_NODES: u64 = 150_000;
const MOST_THREADS: usize = 64;

/// Plays and analyses Mølle under any rules.
pub struct MillEngine {
    tables: Tables,
    network: Option<Arc<Network>>,
    memory: Memory,
    random: fastrand::Rng,
    threads: usize,
    /// The size of a long search's hash table.
    hash_bits: u32,
}

impl MillEngine {
    /// The megabytes of a long search's hash table, unless they are set, and the most that they can be.
    pub const USUAL_HASH: u64 = 16;
    pub const MOST_HASH: u64 = 1024;

    /// An engine that uses `tables`. It allocates nothing until it searches.
    pub fn new(tables: Tables) -> MillEngine {
        MillEngine {
            tables,
            network: None,
            memory: Memory::default(),
            random: fastrand::Rng::new(),
            threads: 1,
            hash_bits: hash::bits_within(MillEngine::USUAL_HASH),
        }
    }

    /// The same with other weights than the tuned ones, for the trainer.
    pub fn with_network(tables: Tables, network: Arc<Network>) -> MillEngine {
        MillEngine { network: Some(network), ..MillEngine::new(tables) }
    }

    /// The tables and solutions that it probes.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Gives a long search the largest hash table that fits into this many megabytes.
    pub fn set_hash(&mut self, megabytes: u64) {
        self.hash_bits = hash::bits_within(megabytes.clamp(1, MillEngine::MOST_HASH));
        self.memory = Memory::default();
        self.memory.reserve(self.hash_bits);
    }

    /// Makes everything ready for a search with a hash table of `bits`, and runs it.
    fn run<T>(
        &mut self,
        position: &mill::Position,
        history: Option<&History>,
        (style, purpose, bits): (Style, SearchPurpose, u32),
        stop: &Stop,
        search: impl FnOnce(SearchTask, &MoverView, usize) -> T,
    ) -> T {
        let (rules, board) = (position.rules(), position.mover_view());
        let after = |time: Option<Duration>| Instant::now().checked_add(time?);
        let mut deadline = after(style.time);
        let small = board.material() <= NEAR_TABLES;
        // Values are to be exact in the small endings, so they wait, and not on their budget.
        let is_analysis = purpose == SearchPurpose::Analysis;
        let patience = if is_analysis { None } else { after(style.time.map(|time| time / 4 * 3)) };
        let set = style.tables.then(|| self.tables.prepare(rules, small, stop, patience));
        if is_analysis {
            deadline = after(style.time);
        }
        let tablebase = match &set {
            None => Tablebase::default(),
            Some(set) if is_analysis && style.time.is_none() => set.steady_tablebase(small),
            Some(set) => set.tablebase(),
        };

        let network = &self.network.clone().unwrap_or_else(|| Network::tuned(rules));
        let past = &history.map_or_else(Vec::new, |history| past(history, position));
        let draw_rules = history.is_some_and(|history| history.draw_rules);
        let quiet = draw_rules.then(|| position.quiet_turns().min(rules.quiet.into()) as i32);
        if draw_rules && has_repeated(past) {
            // A win that an earlier search found may lead through a board that would now draw.
            self.memory.forget(|known| known == purpose);
        }
        let hash = self.memory.table(rules, purpose, bits);
        let task =
            SearchTask { rules, style, network, tablebase, hash, stop, deadline, past, quiet };
        search(task, &board, if style.is_counted() { 0 } else { self.threads - 1 })
    }

    /// The value of every legal move in this game, under its draw rules. The move that the chooser
    /// would play comes first. Empty if `stop` came before anything was known.
    ///
    /// With `played`, the search is spent on that move and the best one.
    pub fn values_in(
        &mut self,
        history: &History,
        played: Option<Move>,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        let mut values = self.analyse(&history.position, Some(history), played, budget, stop);
        let mut free_values = None;
        for (mv, value) in values.iter_mut().filter(|(_, value)| !value.is_exact()) {
            if draws_at_once(history, *mv) {
                *value = Value::Draw;
            } else if allows_a_draw(history, *mv) {
                // The opponent can have a draw, and gets no more if the move would win otherwise.
                let free =
                    free_values.get_or_insert_with(|| self.values(&history.position, budget, stop));
                if free.iter().any(|(other, value)| other == mv && value.wdl() >= Some(Wdl::Draw)) {
                    *value = Value::Draw;
                }
            }
        }
        values.sort_by_key(|(_, value)| -value.rank());
        values
    }

    /// The value of every legal move, the best first. Without a `history` the draw rules are left
    /// aside.
    fn analyse(
        &mut self,
        position: &Position,
        history: Option<&History>,
        played: Option<Move>,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        let is_known = self.look_up(position).iter().all(|(_, result)| result.is_some());
        let Some(position) = mill_position(position) else {
            return Vec::new();
        };
        let style = match budget {
            Budget::Time(time) => Style::of(SearchLimit::Time(time)),
            Budget::Nodes(nodes) => {
                self.memory.forget(|purpose| purpose == SearchPurpose::Analysis);
                Style::nodes(nodes.min(if is_known { RANKING_NODES } else { u64::MAX - 1 }))
            }
        };
        let kind = (style.impartial(), SearchPurpose::Analysis, style.hash_bits(self.hash_bits));
        let probe = &self.probe(position);
        self.run(position, history, kind, stop, |task, board, helpers| {
            // The wait for the tables may have been cut short, and the values would be others.
            if stop.is_set() {
                return Vec::new();
            }
            let (early, turns) = (task.with_half_the_time(), candidates(board, task.rules));
            let chooser = history.is_some().then(|| MoveChooser::new(&early, probe, board, &turns));
            let focus = match (played, &chooser) {
                (Some(Move::Mill(played)), Some(chooser)) => {
                    Some(Focus { played: PackedMove::of(played), shortlist: chooser.shortlist() })
                }
                _ => None,
            };
            let mut values =
                with_helpers(task, board, helpers, || Searcher::new(task).value_all(board, focus));
            if let Some(chooser) = chooser {
                chooser.rank(&mut values);
            } else {
                for (turn, value) in &mut values {
                    *value = perfect::proved(*value, perfect::result(probe, board, *turn));
                }
                values.sort_by_key(|(_, value)| -value.rank());
            }
            values.into_iter().map(|(turn, value)| (Move::Mill(turn.to_move()), value)).collect()
        })
    }

    /// The result of every move that the solution or the shipped opening knows, with no search.
    pub fn look_up(&self, position: &Position) -> Vec<(Move, Option<Wdl>)> {
        let Some(position) = mill_position(position) else {
            return Vec::new();
        };
        let (probe, board) = (self.probe(position), position.mover_view());
        let known =
            |turn| (Move::Mill(PackedMove::to_move(turn)), perfect::result(&probe, &board, turn));
        board.turns(position.rules()).into_iter().map(known).collect()
    }

    fn probe(&self, position: &mill::Position) -> Probe {
        self.tables.solutions().probe(position.rules())
    }

    /// As [`GameEngine::choose`], in any style, and by search alone: it asks neither the solution
    /// nor the shipped opening.
    pub fn play(
        &mut self,
        history: &History,
        style: Style,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        self.play_with(None, history, &[], style, stop, report)
    }

    fn play_with(
        &mut self,
        probe: Option<&Probe>,
        history: &History,
        only: &[Move],
        style: Style,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let position = mill_position(&history.position)?;
        let board = position.mover_view();
        let placed = 2 * position.rules().pieces - board.own.hand - board.other.hand;
        let is_opening = placed < OPENING_PIECES;
        let spread = style.margin.max(OPENING_MARGIN * i32::from(is_opening));
        let mut turns = candidates(&board, position.rules());
        turns.retain(|found| only.is_empty() || only.contains(&Move::Mill(found.turn.to_move())));
        self.random.shuffle(&mut turns);
        if is_opening {
            // The network is not quite symmetric, and would always pick the same mirror image.
            let mut seen = HashSet::new();
            turns.retain(|candidate| seen.insert(shape(&board.after(candidate.turn))));
        }
        turns.iter_mut().for_each(|turn| turn.bonus = self.random.i32(0..=spread));
        let purpose = SearchPurpose::play(style, history.draw_rules);
        let is_hasty = self.random.u32(..100) < style.haste;
        let style = Style {
            depth: style.depth.saturating_sub(is_hasty.into()).max(1),
            contempt: style.contempt * i32::from(history.draw_rules),
            ..style
        };

        let turn = self.run(
            position,
            Some(history),
            (style, purpose, style.hash_bits(self.hash_bits)),
            stop,
            |task, board, helpers| {
                let early = task.with_half_the_time();
                let mut result = None;
                if let Some(probe) = probe {
                    let chooser = MoveChooser::new(&early, probe, board, &turns);
                    chooser.narrow(&mut turns);
                    result = chooser.result();
                }
                let mut report = |choice: BestTurn| {
                    let value = perfect::proved(choice.value, result);
                    report(line::info(&task, board, BestTurn { value, ..choice }));
                };
                if let Some(choice) = root::look_up(&task, board, &turns) {
                    report(choice);
                    return choice.turn;
                }
                if let (Some(probe), Some(result)) = (probe, result) {
                    perfect::press(&early, probe, board, result, &mut turns);
                }
                with_helpers(task, board, helpers, || {
                    Searcher::new(task).deepen(board, &mut turns, &mut report);
                });
                turns[0].turn
            },
        );
        Some(Move::Mill(turn.to_move()))
    }
}

impl GameEngine for MillEngine {
    fn choose_among(
        &mut self,
        history: &History,
        only: &[Move],
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let is_perfect = !matches!(limit, SearchLimit::Level(level) if level != Level::MAX);
        let position = mill_position(&history.position)?;
        let probe = is_perfect.then(|| self.probe(position));
        self.play_with(probe.as_ref(), history, only, Style::of(limit), stop, report)
    }

    fn values(&mut self, position: &Position, budget: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        self.analyse(position, None, None, budget, stop)
    }

    fn best_line(
        &mut self,
        position: &Position,
        first: Move,
        turns: usize,
        stop: &Stop,
    ) -> Vec<Move> {
        let Some(position) = mill_position(position) else {
            return Vec::new();
        };
        let probe = self.probe(position);
        // The table of the last search knows most of the line, so it stays.
        let style = Style::nodes(LINE_NODES).impartial();
        let bits =
            self.memory.bits(SearchPurpose::Analysis).unwrap_or(style.hash_bits(self.hash_bits));
        self.run(position, None, (style, SearchPurpose::Analysis, bits), stop, |task, board, _| {
            line::follow(task, &probe, board, first, turns)
        })
    }

    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        let values = self.values_in(history, None, Budget::Nodes(OFFER_NODES), stop);
        values.first().is_some_and(|&(_, value)| {
            let own = if history.position.turn() == side { value } else { value.flipped() };
            own.rank() <= NO_LEAD.into()
        })
    }

    fn reset(&mut self, seed: u64) {
        self.memory.forget(|_| true);
        self.random.seed(seed);
    }

    fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, MOST_THREADS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn a_long_search_has_the_hash_table_that_was_asked_for() {
        let mut engine = MillEngine::new(Tables::new(None));
        let start = Game::Mill.default_variant().start();
        for (megabytes, bits) in [(0, 15), (3, 16), (32, 20)] {
            engine.set_hash(megabytes);
            engine.values(&start, Budget::Time(Duration::ZERO), &Stop::default());
            assert_eq!(engine.memory.bits(SearchPurpose::Analysis), Some(bits));
        }
    }
}
