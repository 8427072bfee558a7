//! The value of every board with few seeds, where play goes round in circles most.

use std::sync::{Mutex, OnceLock};

use super::step::{Fours, steps};
use crate::rules::obridjie::{Position, SEEDS, Setup, SowingRules};
use crate::rules::{BySide, Side};

/// `WAYS[pits][seeds]` is the number of ways to lay fewer than `seeds` seeds into `pits + 1` pits.
static WAYS: [[u32; 32]; 11] = {
    let mut ways = [[0; 32]; 11];
    let mut cell = 0;
    while cell < 11 * 32 {
        let (pits, seeds) = (cell / 32, cell % 32);
        if seeds > 0 {
            let fewer_pits = if pits == 0 { 1 } else { ways[pits - 1][seeds] };
            ways[pits][seeds] = ways[pits][seeds - 1] + fewer_pits;
        }
        cell += 1;
    }
    ways
};

/// How many boards are listed at a time.
const SLICE: usize = 1 << 12;

/// The mover's gain under perfect play, on every board with up to so many seeds.
pub struct EndgameTable {
    rules: SowingRules,
    /// By the number of fours and the `rank` of the board.
    layers: Vec<OnceLock<Vec<i8>>>,
    /// The first layer that is missing, as far as it has come.
    unfinished: Mutex<Option<SeedLayer>>,
}

impl EndgameTable {
    /// A table with nothing solved yet. The cost grows steeply with `seeds`, and 28 is the most
    /// that can be indexed.
    pub fn new(rules: SowingRules, seeds: u8) -> EndgameTable {
        let layers = vec![OnceLock::new(); usize::from(seeds / 4) + 1];
        EndgameTable { rules, layers, unfinished: Mutex::new(None) }
    }

    /// A table with everything solved.
    pub fn build(rules: SowingRules, seeds: u8) -> EndgameTable {
        let table = EndgameTable::new(rules, seeds);
        table.solve_up_to(seeds, || true);
        table
    }

    /// Whether the table has room for the position, solved or not.
    pub fn covers(&self, position: &Position) -> bool {
        usize::from(position.seeds_left() / 4) < self.layers.len()
    }

    /// Solves the boards with up to `seeds` seeds, the emptiest first. It asks `go_on` every few
    /// milliseconds, and the next call continues what this one leaves.
    pub fn solve_up_to(&self, seeds: u8, go_on: impl Fn() -> bool) {
        for (solved, seeds) in self.layers.iter().zip((0..=seeds).step_by(4)) {
            while solved.get().is_none() {
                if !go_on() {
                    return;
                }
                let mut unfinished = self.unfinished.lock().expect("solving a layer failed before");
                if solved.get().is_some() {
                    break;
                }
                let layer = unfinished.get_or_insert_with(|| SeedLayer::new(self.rules, seeds));
                if !layer.list_more(self) && !layer.revise() {
                    solved.get_or_init(|| std::mem::take(&mut layer.gains));
                    *unfinished = None;
                }
            }
        }
    }

    /// What the mover gains from here on, if the table holds the position.
    #[inline]
    pub fn gain(&self, position: &Position) -> Option<Fours> {
        let layer = self.layers.get(usize::from(position.seeds_left() / 4))?.get()?;
        Some(layer[rank(position)].into())
    }
}

/// The boards with one number of seeds. Each starts at nothing, the worth of going round for ever,
/// and is revised until none changes. A value thus leaves zero only when one side can force a way
/// out of the circles.
struct SeedLayer {
    unlisted: Box<dyn Iterator<Item = Position> + Send>,
    gains: Vec<i8>,
    unsettled: Vec<Unsettled>,
    /// The ranks that the quiet moves of the unsettled boards lead to, board after board.
    quiet: Vec<u32>,
}

/// A board whose value depends on others of its layer.
struct Unsettled {
    rank: u32,
    /// The best of its moves that leave the layer.
    exit: i8,
    quiet_moves: u8,
}

impl SeedLayer {
    fn new(rules: SowingRules, seeds: u8) -> SeedLayer {
        let unlisted = Box::new(boards(rules, seeds).fuse());
        SeedLayer { unlisted, gains: Vec::new(), unsettled: Vec::new(), quiet: Vec::new() }
    }

    /// Plays the moves of some more boards. False if none was left.
    fn list_more(&mut self, emptier: &EndgameTable) -> bool {
        let listed = self.gains.len();
        for position in self.unlisted.by_ref().take(SLICE) {
            let first = self.quiet.len();
            let mut exit = None;
            for step in steps(&position) {
                match if step.endless { Some(0) } else { emptier.gain(&step.next) } {
                    Some(reply) => exit = exit.max(Some((step.gain - reply) as i8)),
                    None => self.quiet.push(rank(&step.next) as u32),
                }
            }
            let (rank, quiet_moves) = (self.gains.len() as u32, (self.quiet.len() - first) as u8);
            if quiet_moves > 0 {
                self.unsettled.push(Unsettled { rank, exit: exit.unwrap_or(i8::MIN), quiet_moves });
            }
            self.gains.push(if quiet_moves == 0 { exit.unwrap_or(0) } else { 0 });
        }
        self.gains.len() > listed
    }

    /// Revises every board once. False if none changed.
    fn revise(&mut self) -> bool {
        let mut changed = false;
        let mut quiet = self.quiet.iter();
        for board in &self.unsettled {
            let moves = quiet.by_ref().take(board.quiet_moves.into());
            let best = moves.map(|&next| -self.gains[next as usize]).fold(board.exit, i8::max);
            changed |= std::mem::replace(&mut self.gains[board.rank as usize], best) != best;
        }
        changed
    }
}

/// The place of a board among [`boards`] with as many seeds.
#[inline]
fn rank(position: &Position) -> usize {
    let mut seeds = 0;
    let rows = position.mover_rows();
    let places = WAYS.iter().enumerate().map(|(pit, ways)| {
        seeds += usize::from((rows[pit / 6] >> (8 * (pit % 6))) as u8);
        ways[seeds % 32]
    });
    places.sum::<u32>() as usize
}

/// Every way to lay out `seeds` seeds, a multiple of four, with South to move.
pub fn boards(rules: SowingRules, seeds: u8) -> impl Iterator<Item = Position> {
    let mut first = [0; 12];
    first[11] = seeds;
    let layouts = std::iter::successors(Some(first), |pits: &[u8; 12]| {
        let giver = (1..12).find(|&pit| pits[pit] > 0)?;
        let mut next = *pits;
        next[0] = 0;
        next[giver] -= 1;
        next[giver - 1] = pits[0] + 1;
        Some(next)
    });
    let stores = BySide([SEEDS - seeds, 0]);
    layouts.filter_map(move |pits| {
        Position::new(Setup { pits, stores, turn: Side::First, rules }).ok()
    })
}
