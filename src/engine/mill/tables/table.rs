//! One ending's table.

use super::index::Index;
use super::material::Material;
use crate::engine::Wdl;
use crate::rules::mill::MoverView;

/// What perfect play makes of a board: 0 for a draw, else one more than the turns to the end.
/// The loser is always to move at the end, so an odd number of turns is a win for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance(pub(super) u8);

impl Distance {
    pub const DRAW: Distance = Distance(0);

    pub(super) fn in_turns(turns: u8) -> Distance {
        Distance(turns.saturating_add(1))
    }

    /// The turns to the end; `None` for a draw.
    #[inline]
    pub fn turns(self) -> Option<u8> {
        self.0.checked_sub(1)
    }

    /// The mover's result.
    pub fn wdl(self) -> Wdl {
        match (self.win(), self.loss()) {
            (Some(_), _) => Wdl::Win,
            (_, Some(_)) => Wdl::Loss,
            (None, None) => Wdl::Draw,
        }
    }

    /// The turns to the end, if the mover wins.
    #[inline]
    pub fn win(self) -> Option<u8> {
        self.turns().filter(|turns| turns % 2 == 1)
    }

    /// The turns to the end, if the mover loses.
    #[inline]
    pub fn loss(self) -> Option<u8> {
        self.turns().filter(|turns| turns % 2 == 0)
    }
}

/// The totals of an ending with one side to move, over all placements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub placements: u64,
    pub wins: u64,
    pub losses: u64,
    pub longest_win: Option<u8>,
    pub longest_loss: Option<u8>,
}

/// The distance of every board of one ending.
pub struct Table {
    pub(super) ending: Material,
    pub(super) index: Index,
    /// The larger side to move, then the smaller.
    pub(super) distances: Vec<u8>,
}

impl Table {
    /// Where a board of this ending is kept.
    #[inline]
    pub(super) fn offset(&self, board: &MoverView) -> usize {
        if board.own.material == self.ending.major {
            self.index.of(board.own.points, board.other.points)
        } else {
            self.index.len() + self.index.of(board.other.points, board.own.points)
        }
    }

    #[inline]
    pub(super) fn distance(&self, board: &MoverView) -> Distance {
        Distance(self.distances[self.offset(board)])
    }

    pub(super) fn census(&self, mover: u8) -> Census {
        let half = usize::from(mover != self.ending.major);
        let mut census = Census::default();
        for (row, weight) in self.index.weights().into_iter().enumerate() {
            for pieces in (0..self.index.width()).map(self.index.row(row)) {
                let distance = self.distance(&self.ending.board(half, pieces));
                census.placements += weight;
                census.wins += weight * u64::from(distance.win().is_some());
                census.losses += weight * u64::from(distance.loss().is_some());
                census.longest_win = census.longest_win.max(distance.win());
                census.longest_loss = census.longest_loss.max(distance.loss());
            }
        }
        census
    }
}

/// The tables that a search may use. It does not change while the search runs.
#[derive(Clone, Copy, Default)]
pub struct Tablebase<'a>(pub(super) [Option<&'a Table>; Material::ALL.len()]);

impl Tablebase<'_> {
    /// The distance of a board, if it is known.
    #[inline]
    pub fn probe(&self, board: &MoverView) -> Option<Distance> {
        if board.own.material < 3 {
            return Some(Distance::in_turns(0));
        }
        if board.material() > 9 || board.own.hand + board.other.hand > 0 {
            return None;
        }
        let table = self.0[Material::number(board.own.material, board.other.material)?]?;
        Some(table.distance(board))
    }
}
