//! One endgame's table.

use super::endgame::Endgame;
use super::index::EndgameIndex;
use crate::engine::Wdl;
use crate::rules::mill::MoverView;

/// The result of perfect play: 0 for a draw, else one more than the turns to the end.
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

/// The totals of an endgame with one side to move, over all placements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableTotals {
    pub placements: u64,
    pub wins: u64,
    pub losses: u64,
    pub longest_win: Option<u8>,
    pub longest_loss: Option<u8>,
}

/// The distance of every board of one endgame.
pub struct DistanceTable {
    pub(super) index: EndgameIndex,
    pub(super) distances: Vec<u8>,
}

impl DistanceTable {
    #[inline]
    fn distance(&self, board: &MoverView) -> Distance {
        Distance(self.distances[self.index.offset(board)])
    }

    pub(super) fn totals(&self, mover: u8) -> TableTotals {
        let mut totals = TableTotals::default();
        for (row, weight) in self.index.weighted_rows(mover) {
            for board in (0..self.index.width()).map(self.index.boards(row)) {
                let distance = self.distance(&board);
                totals.placements += weight;
                totals.wins += weight * u64::from(distance.win().is_some());
                totals.losses += weight * u64::from(distance.loss().is_some());
                totals.longest_win = totals.longest_win.max(distance.win());
                totals.longest_loss = totals.longest_loss.max(distance.loss());
            }
        }
        totals
    }
}

/// The tables that a search may use. It does not change while the search runs.
#[derive(Clone, Copy, Default)]
pub struct Tablebase<'a>(pub(super) [Option<&'a DistanceTable>; Endgame::ALL.len()]);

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
        let table = self.0[Endgame::number(board.own.material, board.other.material)?]?;
        Some(table.distance(board))
    }
}
