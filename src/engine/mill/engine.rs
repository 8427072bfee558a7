//! The engine as the rest of the program sees it.

use std::collections::HashSet;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::line;
use super::memory::{Memory, Purpose};
use super::network::Network;
use super::root::{self, Choice, candidates};
use super::search::{Searcher, Task};
use super::style::Style;
use super::symmetry::shape;
use super::tables::{Tablebase, Tables};
use crate::engine::{Budget, GameEngine, Info, SearchLimit, Stop, Value};
use crate::game::History;
use crate::rules::mill::{self, MoverView};
use crate::rules::{Move, Position, Rules, Side};

/// With this many pieces or fewer, a search needs the small tables.
const NEAR_TABLES: u8 = 9;
/// While the hands hold this many pieces or more, near equals count as equal.
const OPENING_HANDS: u8 = 15;
/// With less, nearly every game begins with the four crossings of the middle ring.
const OPENING_INDIFFERENCE: i32 = 35;
/// A lead of up to this many hundredths of a piece is not worth playing on for.
const NO_LEAD: i32 = 15;
const OFFER_NODES: u64 = 200_000;
/// What one turn of a line may cost where the last search did not reach it.
const LINE_NODES: u64 = 3_000;
const MOST_THREADS: usize = 64;

/// Plays and analyses Mølle under any rules.
pub struct MillEngine {
    tables: Tables,
    network: Option<Arc<Network>>,
    memory: Memory,
    random: fastrand::Rng,
    threads: usize,
}

fn mill_position(position: &Position) -> Option<&mill::Position> {
    match position {
        Position::Mill(position) if position.outcome().is_none() => Some(position),
        _ => None,
    }
}

/// The keys of the boards that could still come back, the present one last.
fn past(history: &History, position: &mill::Position) -> Vec<u64> {
    let reach = position.quiet_turns().min(position.rules().quiet.into()) as usize;
    let recent = &history.earlier[history.earlier.len().saturating_sub(reach)..];
    recent
        .iter()
        .filter_map(mill_position)
        .chain([position])
        .map(|at| at.mover_view().key())
        .collect()
}

/// Whether a move ends the game by repetition or for want of a capture.
fn draws_at_once(history: &History, mv: Move) -> bool {
    let Ok((next, None)) = history.position.play(mv) else { return false };
    let recent = history.earlier.iter().rev().take(next.quiet_turns().unwrap_or(0) as usize);
    let occurrences = recent.filter(|earlier| earlier.identity() == next.identity()).count();
    history.draw_rules && (next.is_quiet_too_long() || occurrences >= 2)
}

/// Stops the helpers however the main search ends, also by a panic.
struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.set();
    }
}

/// Runs `main`, while `helpers` more threads fill the hash table for it. If one of them
/// panics, so does this.
fn with_helpers<T>(task: Task, board: &MoverView, helpers: usize, main: impl FnOnce() -> T) -> T {
    let done = Stop::default();
    thread::scope(|scope| {
        let _guard = StopOnDrop(&done);
        for helper in 1..=helpers {
            let task = Task { stop: &done, ..task };
            let help = move || {
                let mut turns = candidates(board, task.rules);
                fastrand::Rng::with_seed(helper as u64).shuffle(&mut turns);
                Searcher::new(task).deepen(board, &mut turns, &mut |_| ());
            };
            // A thread that the system refuses only makes the search slower.
            drop(thread::Builder::new().spawn_scoped(scope, help));
        }
        main()
    })
}

impl MillEngine {
    /// An engine that uses `tables`. It allocates nothing until it searches.
    pub fn new(tables: Tables) -> MillEngine {
        MillEngine {
            tables,
            network: None,
            memory: Memory::default(),
            random: fastrand::Rng::new(),
            threads: 1,
        }
    }

    /// The same with other weights than the tuned ones, for the tuner.
    pub fn with_network(tables: Tables, network: Arc<Network>) -> MillEngine {
        MillEngine { network: Some(network), ..MillEngine::new(tables) }
    }

    /// Makes everything ready for a search with a hash table of `bits`, and runs it.
    fn run<T>(
        &mut self,
        position: &mill::Position,
        history: Option<&History>,
        (style, purpose, bits): (Style, Purpose, u32),
        stop: &Stop,
        search: impl FnOnce(Task, &MoverView, usize) -> T,
    ) -> T {
        let (rules, board) = (position.rules(), position.mover_view());
        let after = |time: Option<Duration>| Instant::now().checked_add(time?);
        let mut deadline = after(style.time);
        let small = board.material() <= NEAR_TABLES;
        // Values are to be exact in the small endings, so they wait, and not on their budget.
        let is_analysis = purpose == Purpose::Analysis;
        let patience = after(style.time.filter(|_| !is_analysis).map(|time| time / 4 * 3));
        let set = style.tables.then(|| self.tables.prepare(rules, small, stop, patience));
        if is_analysis {
            deadline = after(style.time);
        }
        let tablebase = match &set {
            None => Tablebase::default(),
            Some(set) if is_analysis && style.time.is_none() => set.steady_tablebase(small),
            Some(set) => set.tablebase(),
        };

        let hash = self.memory.table(rules, purpose, bits);
        let network = &self.network.clone().unwrap_or_else(|| Network::tuned(rules));
        let past = &history.map_or_else(Vec::new, |history| past(history, position));
        let draw_rules = history.is_some_and(|history| history.draw_rules);
        let quiet = draw_rules.then(|| position.quiet_turns().min(rules.quiet.into()) as i32);
        let task = Task { rules, style, network, tablebase, hash, stop, deadline, past, quiet };
        search(task, &board, if style.is_counted() { 0 } else { self.threads - 1 })
    }

    /// As [`GameEngine::values`], but a move that ends the match by a draw rule is a draw.
    pub fn values_in(
        &mut self,
        history: &History,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<(Move, Value)> {
        let mut values = self.values(&history.position, budget, stop);
        for (_, value) in values.iter_mut().filter(|(mv, _)| draws_at_once(history, *mv)) {
            *value = Value::Draw;
        }
        values.sort_by_key(|(_, value)| -value.rank());
        values
    }

    /// As [`GameEngine::choose`], in any style.
    pub fn play(
        &mut self,
        history: &History,
        style: Style,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let position = mill_position(&history.position)?;
        let board = position.mover_view();
        let is_opening = board.own.hand + board.other.hand >= OPENING_HANDS;
        let spread = style.indifference.max(OPENING_INDIFFERENCE * i32::from(is_opening));
        let mut turns = candidates(&board, position.rules());
        self.random.shuffle(&mut turns);
        if is_opening {
            // The network is not quite symmetric, and would always pick the same mirror image.
            let mut seen = HashSet::new();
            turns.retain(|candidate| seen.insert(shape(&board.after(candidate.turn))));
        }
        turns.iter_mut().for_each(|turn| turn.liking = self.random.i32(0..=spread));
        let purpose = Purpose::play(style, history.draw_rules);
        let is_hasty = self.random.u32(..100) < style.haste;
        let style = Style {
            depth: style.depth.saturating_sub(is_hasty.into()).max(1),
            contempt: style.contempt * i32::from(history.draw_rules),
            ..style
        };

        let turn = self.run(
            position,
            Some(history),
            (style, purpose, style.hash_bits()),
            stop,
            |task, board, helpers| {
                let mut report = |choice: Choice| report(line::info(&task, board, choice));
                if let Some(choice) = root::look_up(&task, board, &turns) {
                    report(choice);
                    return choice.turn;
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
    fn choose(
        &mut self,
        history: &History,
        limit: SearchLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        self.play(history, Style::of(limit), stop, report)
    }

    fn values(&mut self, position: &Position, budget: Budget, stop: &Stop) -> Vec<(Move, Value)> {
        let Some(position) = mill_position(position) else {
            return Vec::new();
        };
        let style = match budget {
            Budget::Time(time) => Style::of(SearchLimit::Time(time)),
            Budget::Nodes(nodes) => {
                self.memory.forget(|purpose| purpose == Purpose::Analysis);
                Style::nodes(nodes.min(u64::MAX - 1))
            }
        };
        let kind = (style.impartial(), Purpose::Analysis, style.hash_bits());
        self.run(position, None, kind, stop, |task, board, helpers| {
            // The wait for the tables may have been cut short, and the values would be others.
            if stop.is_set() {
                return Vec::new();
            }
            let values =
                with_helpers(task, board, helpers, || Searcher::new(task).value_all(board));
            values.into_iter().map(|(turn, value)| (Move::Mill(turn.to_move()), value)).collect()
        })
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
        // The table of the last search knows most of the line, so it stays.
        let style = Style::nodes(LINE_NODES).impartial();
        let bits = self.memory.bits(Purpose::Analysis).unwrap_or(style.hash_bits());
        self.run(position, None, (style, Purpose::Analysis, bits), stop, |task, board, _| {
            line::follow(task, board, first, turns)
        })
    }

    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        let style = Style::nodes(OFFER_NODES).impartial();
        let mut found = None;
        self.play(history, style, stop, &mut |info| found = Some(info.value));
        found.is_some_and(|value| {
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
