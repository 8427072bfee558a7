//! What the evaluation sees of a board, beside the pieces themselves.

use crate::rules::mill::{Force, Grid, MoverView, Points};

/// How many values each of one side's traits can take; see [`traits`].
const TRAITS: [usize; 8] = [7, 12, 10, 12, 9, 12, 5, 8];
/// The same for the pieces in hand and the lead in pieces.
const SHARED: [usize; 2] = [19, 13];

/// How many features a board has.
pub const FEATURES: usize = 2 * TRAITS.len() + SHARED.len();
/// The first inputs are the mover's 24 points and the opponent's.
pub const POINT_INPUTS: usize = 48;

/// The first input of each feature, and lastly the end of them all.
const STARTS: [usize; FEATURES + 1] = {
    let mut starts = [POINT_INPUTS; FEATURES + 1];
    let mut nth = 0;
    while nth < FEATURES {
        let sided = 2 * TRAITS.len();
        let size = if nth < sided { TRAITS[nth % TRAITS.len()] } else { SHARED[nth - sided] };
        starts[nth + 1] = starts[nth] + size;
        nth += 1;
    }
    starts
};

/// One input for each point and side, and one for each value of each feature.
pub const INPUTS: usize = STARTS[FEATURES];
/// Five stages of placing, four of sliding, and play with a side down to three are judged apart.
pub const STAGES: usize = 10;

/// Counting by table is quicker than `count_ones` where the processor is not known to count.
#[inline]
fn count(points: Points) -> usize {
    static BITS: [u8; 4096] = {
        let mut bits = [0; 4096];
        let mut set = 0;
        while set < 4096 {
            bits[set] = set.count_ones() as u8;
            set += 1;
        }
        bits
    };
    usize::from(BITS[points.0 as usize % 4096])
        + usize::from(BITS[(points.0 >> 12) as usize % 4096])
}

#[inline(always)]
fn traits(own: Force, other: Force, free: Points, grid: Grid) -> [usize; TRAITS.len()] {
    let (near, contested) = (own.points.neighbours(grid), other.points.neighbours(grid));
    let (reach, movable) = (near & free, own.points & free.neighbours(grid));
    let completions = own.points.completions(grid);
    let (open, mills) = (completions & free, completions & own.points);
    let (closers, closable) = own.points.closing_slides(free, grid);
    let any = |points: Points| usize::from(!points.is_empty());
    let (unstoppable, running) = (any(closable & !contested), any(closers & mills));
    let opening = any(mills & movable) + any(mills & movable & !contested);
    [
        usize::from(own.material.clamp(3, 9) - 3),
        count(reach).min(11),
        count(movable).min(9),
        count(open).min(3) * 3 + count(open & !contested).min(2),
        count(mills).div_ceil(3).min(2) * 3 + opening,
        count(closable).min(2) * 4 + unstoppable * 2 + running,
        // Opposing pieces that are tied to guarding a line.
        count(completions & other.points).min(4),
        count(reach & !contested).min(7),
    ]
}

/// The input that each feature of a board switches on.
#[inline(always)]
pub fn features(board: &MoverView, grid: Grid) -> [usize; FEATURES] {
    let free = board.free();
    let mut inputs = [0; FEATURES];
    inputs[..TRAITS.len()].copy_from_slice(&traits(board.own, board.other, free, grid));
    inputs[TRAITS.len()..FEATURES - 2].copy_from_slice(&traits(board.other, board.own, free, grid));
    inputs[FEATURES - 2] = usize::from(board.own.hand + board.other.hand).min(18);
    inputs[FEATURES - 1] = (lead(board).clamp(-6, 6) + 6) as usize;
    for (input, start) in inputs.iter_mut().zip(STARTS) {
        *input += start;
    }
    inputs
}

/// The stage of the game, below [`STAGES`].
#[inline]
pub fn stage(board: &MoverView) -> usize {
    match board.own.hand {
        6.. => 0,
        4 | 5 => 1,
        hand @ 1..=3 => 5 - usize::from(hand),
        0 if board.own.material.min(board.other.material) <= 3 => 9,
        0 => match board.material() {
            16.. => 5,
            14 | 15 => 6,
            12 | 13 => 7,
            _ => 8,
        },
    }
}

#[inline]
fn lead(board: &MoverView) -> i32 {
    i32::from(board.own.material) - i32::from(board.other.material)
}

/// What a beginner sees: pieces, and a little room to move. The network corrects it.
#[inline]
pub fn plain_score(board: &MoverView, grid: Grid) -> i32 {
    let room = |force: Force| count(force.points.neighbours(grid) & board.free()) as i32;
    100 * lead(board) + 4 * (room(board.own) - room(board.other))
}
