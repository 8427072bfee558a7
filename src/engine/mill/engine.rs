//! The engine as the rest of the program sees it.

use std::collections::HashSet;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::board::{Board, Turn};
use super::hash::{Bound, HashTable};
use super::network::Network;
use super::root::{self, Candidate, Choice};
use super::search::{Searcher, Task};
use super::style::Style;
use super::symmetry::shape;
use super::tables::{Shelf, Tables};
use crate::engine::{Budget, GameEngine, Info, Limit, Stop, Value};
use crate::game::History;
use crate::rules::mill::{self, QUIET_LIMIT};
use crate::rules::{Move, Position, Preset, Rules, Side};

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
/// A search to this depth is over at once.
const SHALLOW: u32 = 6;
const MOST_THREADS: usize = 64;

/// What the scores in the hash table depend on, beside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Terms {
    preset: Preset,
    /// With its limits left out.
    style: Style,
    draw_rules: bool,
}

/// Plays and analyses Mølle under either preset.
pub struct MillEngine {
    tables: Tables,
    network: Option<Arc<Network>>,
    hash: Option<(HashTable, Terms)>,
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
    let reach = position.quiet_turns().min(QUIET_LIMIT) as usize;
    let recent = &history.earlier[history.earlier.len().saturating_sub(reach)..];
    recent
        .iter()
        .filter_map(mill_position)
        .chain([position])
        .map(|at| Board::of(at).key())
        .collect()
}

fn candidates(board: &Board, preset: Preset) -> Vec<Candidate> {
    board.turns(preset).into_iter().map(|turn| Candidate { turn, liking: 0 }).collect()
}

/// The turn that the tables or the last search hold to be best.
fn expected(task: &Task, board: &Board, ply: i32) -> Option<Turn> {
    root::look_up(task, board, &candidates(board, task.preset)).map(|choice| choice.turn).or_else(
        || {
            let entry = task.hash.get(task.key(board, ply))?;
            (entry.bound == Bound::Exact).then_some(entry.turn)
        },
    )
}

fn info(task: &Task, board: &Board, choice: Choice) -> Info {
    let mut line = Vec::new();
    let (mut board, mut next) = (*board, Some(choice.turn));
    while let Some(turn) = next.filter(|_| line.len() < choice.depth as usize) {
        line.push(Move::Mill(turn.to_move()));
        board = board.after(turn);
        next = expected(task, &board, line.len() as i32);
    }
    Info { depth: choice.depth, nodes: choice.nodes, value: choice.value, line }
}

/// Runs `main`, while `helpers` more threads fill the hash table for it.
fn with_helpers<T>(task: Task, board: &Board, helpers: usize, main: impl FnOnce() -> T) -> T {
    let done = Stop::default();
    thread::scope(|scope| {
        for helper in 1..=helpers {
            let task = Task { stop: &done, ..task };
            let help = move || {
                let mut turns = candidates(board, task.preset);
                fastrand::Rng::with_seed(helper as u64).shuffle(&mut turns);
                Searcher::new(task).deepen(board, &mut turns, &mut |_| ());
            };
            // A thread that the system refuses only makes the search slower.
            drop(thread::Builder::new().spawn_scoped(scope, help));
        }
        let result = main();
        done.set();
        result
    })
}

impl MillEngine {
    /// An engine that uses `tables`. It allocates nothing until it searches.
    pub fn new(tables: Tables) -> MillEngine {
        MillEngine { tables, network: None, hash: None, random: fastrand::Rng::new(), threads: 1 }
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
        (style, bits): (Style, u32),
        stop: &Stop,
        search: impl FnOnce(Task, &Board, usize) -> T,
    ) -> T {
        let (preset, board) = (position.preset(), Board::of(position));
        let after = |time: Option<Duration>| Instant::now().checked_add(time?);
        let mut deadline = after(style.time);
        let small = board.material() <= NEAR_TABLES;
        let shelf = if !style.tables {
            Shelf::default()
        } else if history.is_some() {
            self.tables.prepare(preset, small, stop, after(style.time.map(|time| time / 4 * 3)));
            self.tables.shelf(preset)
        } else {
            // Values are to be exact in the small endings, so they wait, and not on their budget.
            self.tables.prepare(preset, small, stop, None);
            deadline = after(style.time);
            match style.time {
                Some(_) => self.tables.shelf(preset),
                None => self.tables.steady_shelf(preset, small),
            }
        };

        let draw_rules = history.is_some_and(|history| history.draw_rules);
        let terms =
            Terms { preset, style: Style { depth: 0, nodes: 0, time: None, ..style }, draw_rules };
        self.hash.take_if(|(hash, _)| hash.bits() != bits);
        let (hash, old) = self.hash.get_or_insert_with(|| (HashTable::new(bits), terms));
        if std::mem::replace(old, terms) != terms {
            hash.clear();
        }
        hash.grow_older();

        let network = self.network.clone().unwrap_or_else(|| Network::tuned(preset));
        let past = history.map_or_else(Vec::new, |history| past(history, position));
        let quiet = draw_rules.then(|| position.quiet_turns().min(QUIET_LIMIT) as i32);
        let task = Task {
            preset,
            style,
            network: &network,
            shelf,
            hash,
            stop,
            deadline,
            past: &past,
            quiet,
        };
        // More threads would make a count of nodes mean something else on every run.
        let is_counted = style.depth <= SHALLOW || style.nodes != u64::MAX;
        search(task, &board, if is_counted { 0 } else { self.threads - 1 })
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
        let board = Board::of(position);
        let is_opening = board.own.hand + board.other.hand >= OPENING_HANDS;
        let spread = style.indifference.max(OPENING_INDIFFERENCE * i32::from(is_opening));
        let mut turns = candidates(&board, position.preset());
        self.random.shuffle(&mut turns);
        if is_opening {
            // The network is not quite symmetric, and would always pick the same mirror image.
            let mut seen = HashSet::new();
            turns.retain(|candidate| seen.insert(shape(&board.after(candidate.turn))));
        }
        turns.iter_mut().for_each(|turn| turn.liking = self.random.i32(0..=spread));
        let is_hasty = self.random.u32(..100) < style.haste;
        let style = Style {
            depth: style.depth.saturating_sub(is_hasty.into()).max(1),
            contempt: style.contempt * i32::from(history.draw_rules),
            ..style
        };

        let turn = self.run(position, Some(history), sized(style), stop, |task, board, helpers| {
            let mut report = |choice: Choice| report(info(&task, board, choice));
            if let Some(choice) = root::look_up(&task, board, &turns) {
                report(choice);
                return choice.turn;
            }
            with_helpers(task, board, helpers, || {
                Searcher::new(task).deepen(board, &mut turns, &mut report);
            });
            turns[0].turn
        });
        Some(Move::Mill(turn.to_move()))
    }

    fn forget(&mut self) {
        if let Some((hash, _)) = &mut self.hash {
            hash.clear();
        }
    }
}

/// A style and the bits of its hash table. A short search is quicker with a table that stays in
/// the processor's cache.
fn sized(style: Style) -> (Style, u32) {
    match style.nodes {
        _ if style.depth <= SHALLOW => (style, 14),
        ..=50_000 => (style, 14),
        50_001..=500_000 => (style, 15),
        _ => (style, 19),
    }
}

/// Analysis takes a draw for what it is.
fn impartial(style: Style) -> Style {
    Style { contempt: 0, ..style }
}

impl GameEngine for MillEngine {
    fn choose(
        &mut self,
        history: &History,
        limit: Limit,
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
            Budget::Time(time) => Style::of(Limit::Time(time)),
            Budget::Nodes(nodes) => {
                self.forget();
                Style::nodes(nodes.min(u64::MAX - 1))
            }
        };
        self.run(position, None, sized(impartial(style)), stop, |task, board, helpers| {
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
        let (style, bits) = sized(impartial(Style::nodes(LINE_NODES)));
        let bits = self.hash.as_ref().map_or(bits, |(hash, _)| hash.bits());
        self.run(position, None, (style, bits), stop, |task, board, _| {
            let mut line = Vec::new();
            let (mut board, mut seen) = (*board, Vec::new());
            let mut next = board
                .turns(task.preset)
                .into_iter()
                .find(|turn| Move::Mill(turn.to_move()) == first);
            while let Some(turn) = next.filter(|_| line.len() < turns) {
                line.push(Move::Mill(turn.to_move()));
                seen.push(board.key());
                board = board.after(turn);
                // A line that has come full circle has nothing more to show.
                if stop.is_set() || board.is_lost(task.preset) || seen.contains(&board.key()) {
                    break;
                }
                next = expected(&task, &board, 0).or_else(|| {
                    let mut replies = candidates(&board, task.preset);
                    Searcher::new(task).deepen(&board, &mut replies, &mut |_| ());
                    Some(replies[0].turn)
                });
            }
            line
        })
    }

    fn accepts_end(&mut self, history: &History, side: Side, stop: &Stop) -> bool {
        let style =
            Style { time: Some(Duration::from_secs(1)), ..impartial(Style::nodes(OFFER_NODES)) };
        let mut found = None;
        self.play(history, style, stop, &mut |info| found = Some(info.value));
        found.is_some_and(|value| {
            let own = if history.position.turn() == side { value } else { value.flipped() };
            own.rank() <= NO_LEAD.into()
        })
    }

    fn reset(&mut self, seed: u64) {
        self.forget();
        self.random.seed(seed);
    }

    fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, MOST_THREADS);
    }
}
