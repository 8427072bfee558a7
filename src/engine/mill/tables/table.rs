//! One ending's table.

use std::fmt;

use super::index::Index;
use crate::engine::mill::board::{Board, Force};
use crate::rules::mill::Points;

/// The piece counts of an ending, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub(super) major: u8,
    pub(super) minor: u8,
}

impl Ending {
    /// Every ending of up to nine pieces, the smallest first. A capture leads to an earlier one.
    pub const ALL: [Ending; 6] = [
        Ending { major: 3, minor: 3 },
        Ending { major: 4, minor: 3 },
        Ending { major: 4, minor: 4 },
        Ending { major: 5, minor: 3 },
        Ending { major: 6, minor: 3 },
        Ending { major: 5, minor: 4 },
    ];

    /// The larger count and the smaller.
    pub fn counts(self) -> (u8, u8) {
        (self.major, self.minor)
    }

    /// Where the ending with these counts, in either order, stands in [`Self::ALL`].
    #[inline]
    pub(super) fn number(one: u8, other: u8) -> Option<usize> {
        let ending = Ending { major: one.max(other), minor: one.min(other) };
        Ending::ALL.iter().position(|&known| known == ending)
    }

    /// A table has a half for each side to move, unless the sides are alike.
    pub(super) fn halves(self) -> usize {
        if self.major == self.minor { 1 } else { 2 }
    }

    /// The board on which these pieces stand in this half of the table.
    #[inline]
    pub(super) fn board(self, half: usize, (major, minor): (Points, Points)) -> Board {
        let (major, minor) = (Force::placed(major, self.major), Force::placed(minor, self.minor));
        let (own, other) = if half == 0 { (major, minor) } else { (minor, major) };
        Board { own, other }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.major, self.minor)
    }
}

/// What perfect play makes of a board: 0 for a draw, else one more than the turns to the end.
/// The loser is always to move at the end, so an odd number of turns is a win for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict(pub(super) u8);

impl Verdict {
    pub const DRAW: Verdict = Verdict(0);

    pub(super) fn in_turns(turns: u8) -> Verdict {
        Verdict(turns.saturating_add(1))
    }

    /// The turns to the end; `None` for a draw.
    #[inline]
    pub fn turns(self) -> Option<u8> {
        self.0.checked_sub(1)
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

/// The verdict on every board of one ending.
pub struct Table {
    pub(super) ending: Ending,
    pub(super) index: Index,
    /// The larger side to move, then the smaller.
    pub(super) verdicts: Vec<u8>,
}

impl Table {
    /// Where a board of this ending is kept.
    #[inline]
    pub(super) fn slot(&self, board: &Board) -> usize {
        if board.own.material == self.ending.major {
            self.index.slot(board.own.points, board.other.points)
        } else {
            self.index.slots() + self.index.slot(board.other.points, board.own.points)
        }
    }

    #[inline]
    pub(super) fn verdict(&self, board: &Board) -> Verdict {
        Verdict(self.verdicts[self.slot(board)])
    }

    pub(super) fn census(&self, mover: u8) -> Census {
        let half = usize::from(mover != self.ending.major);
        let mut census = Census::default();
        for (row, weight) in self.index.weights().into_iter().enumerate() {
            for pieces in (0..self.index.width()).map(self.index.row(row)) {
                let verdict = self.verdict(&self.ending.board(half, pieces));
                census.placements += weight;
                census.wins += weight * u64::from(verdict.win().is_some());
                census.losses += weight * u64::from(verdict.loss().is_some());
                census.longest_win = census.longest_win.max(verdict.win());
                census.longest_loss = census.longest_loss.max(verdict.loss());
            }
        }
        census
    }
}

/// The tables of one preset that a search may use. It does not change while the search runs.
#[derive(Clone, Copy, Default)]
pub struct Shelf<'a>(pub(super) [Option<&'a Table>; Ending::ALL.len()]);

impl Shelf<'_> {
    /// The verdict on a board, if it is known.
    #[inline]
    pub fn probe(&self, board: &Board) -> Option<Verdict> {
        if board.own.material < 3 {
            return Some(Verdict::in_turns(0));
        }
        if board.material() > 9 || board.own.hand + board.other.hand > 0 {
            return None;
        }
        let table = self.0[Ending::number(board.own.material, board.other.material)?]?;
        Some(table.verdict(board))
    }
}
