//! What the reader needs to know of a board, beyond the rules.

use super::material::Material;
use crate::rules::MillRules;
use crate::rules::mill::{Force, Grid, MoverView, Points};

/// Whether the board is that of a valid position.
pub fn is_valid(MoverView { own, other }: MoverView, rules: MillRules) -> bool {
    let fits = |force: Force, least: u8| {
        force.points.0 <= Points::ALL.0
            && force == Force::new(force.points, force.hand)
            && (least..=rules.pieces).contains(&force.material)
    };
    fits(own, 2)
        && fits(other, 3)
        && (own.points & other.points).is_empty()
        && matches!(own.hand.checked_sub(other.hand), Some(0 | 1))
}

pub fn material(MoverView { own, other }: MoverView) -> Material {
    Material {
        hands: own.hand + other.hand,
        mover: own.material - own.hand,
        waiting: other.material - other.hand,
    }
}

/// The boards after each legal turn, those likeliest to be good for the mover first.
pub fn successors(board: MoverView, rules: MillRules) -> Vec<MoverView> {
    let mut found = Vec::new();
    board.each_turn(rules, |turn| found.push(board.after(turn)));
    found.sort_by_cached_key(|next| prospects(next, rules.grid()));
    found
}

/// The boards after each turn that takes nothing.
pub fn quiet_successors(board: MoverView, rules: MillRules) -> impl Iterator<Item = MoverView> {
    board.turns(rules).into_iter().filter(|turn| !turn.takes()).map(move |turn| board.after(turn))
}

/// A rough guess at how well the mover stands, to order a search by.
fn prospects(board: &MoverView, grid: Grid) -> i32 {
    let (own, other, free) = (board.own.points, board.other.points, board.free());
    let threats = |side: Points| (side.completions(grid) & free).size() as i32;
    let room = |side: Points| (side.neighbours(grid) & free).size() as i32;
    16 * own.size() as i32 + 8 * threats(own).min(1) - 2 * threats(other) + room(own) - room(other)
}
