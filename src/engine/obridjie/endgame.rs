//! The value of every board with few seeds, where play goes round in circles most.

use super::step::{Gain, steps};
use crate::rules::obridjie::{Position, SEEDS, Setup, SowingRules};
use crate::rules::{BySide, Side};

/// The table holds the boards with up to this many seeds.
pub const ENDGAME_SEEDS: u8 = 8;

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

/// The mover's gain under perfect play, by the number of fours and the `rank` of the board.
pub struct EndgameTable(Vec<Vec<i8>>);

impl EndgameTable {
    /// Solves all boards with up to `seeds` seeds, the emptiest first. The cost grows steeply,
    /// and 28 is the most that can be indexed.
    pub fn build(seeds: u8) -> EndgameTable {
        let mut endgame = EndgameTable(Vec::new());
        for seeds in (0..=seeds).step_by(4) {
            let layer = endgame.solve_layer(seeds);
            endgame.0.push(layer);
        }
        endgame
    }

    /// What the mover gains from here on, if the table holds the position.
    #[inline]
    pub fn gain(&self, position: &Position) -> Option<Gain> {
        let layer = self.0.get(usize::from(position.seeds_left() / 4))?;
        Some(layer[rank(position)].into())
    }

    /// Every board starts at nothing, the worth of going round for ever, and is revised until none
    /// changes. A value thus leaves zero only when one side can force a way out of the circles.
    fn solve_layer(&self, seeds: u8) -> Vec<i8> {
        let mut gains = Vec::new();
        // A board's rank, the best of its moves that leave the layer, and its part of `quiet`.
        let mut unsettled = Vec::new();
        let mut quiet = Vec::new();
        for position in boards(SowingRules::Obridjie, seeds) {
            let first = quiet.len();
            let mut exit = None;
            for step in steps(&position) {
                match if step.endless { Some(0) } else { self.gain(&step.next) } {
                    Some(reply) => exit = exit.max(Some((step.gain - reply) as i8)),
                    None => quiet.push(rank(&step.next) as u32),
                }
            }
            if quiet.len() > first {
                unsettled.push((gains.len(), exit.unwrap_or(i8::MIN), first..quiet.len()));
            }
            gains.push(exit.filter(|_| quiet.len() == first).unwrap_or(0));
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (board, exit, moves) in &unsettled {
                let replies = quiet[moves.clone()].iter().map(|&next| -gains[next as usize]);
                let best = replies.fold(*exit, i8::max);
                changed |= std::mem::replace(&mut gains[*board], best) != best;
            }
        }
        gains
    }
}

/// The place of a board among [`boards`] with as many seeds.
#[inline]
fn rank(position: &Position) -> usize {
    let mut seeds = 0;
    let places = WAYS.iter().zip(position.mover_view()).map(|(ways, count)| {
        seeds += usize::from(count);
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
