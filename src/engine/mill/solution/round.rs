//! One round of retrograde analysis in one group of rows.
//!
//! `incoming` has the results of the round before, with the other side to move, and is left empty.
//! `found` is the thread's scratch space.

use super::distances::GroupLosses;
use super::group::{Mills, Moves};
use super::lanes::{Lanes, SparseColumns};
use crate::engine::mill::geometry::Subsets;

/// A group with the attacker to move.
pub struct AttackerGroup<'a> {
    pub moves: Moves<'a>,
    /// The columns and lanes in which the mover must pass.
    pub passes: Vec<(usize, Lanes)>,
    pub won: Vec<Lanes>,
}

/// A group with the defender to move.
pub struct DefenderGroup<'a> {
    pub moves: Moves<'a>,
    /// The columns and lanes in which the mover must pass.
    pub passes: Vec<(usize, Lanes)>,
    /// Not known to be lost, and not saved by a capture.
    pub open: Vec<Lanes>,
    /// Not known to be won, were the attacker to move.
    pub safe: Vec<Lanes>,
    pub losses: GroupLosses,
}

impl AttackerGroup<'_> {
    /// Visits the new wins: the positions with a move to one of the `incoming` losses.
    #[inline(always)]
    pub fn find_wins(
        &mut self,
        columns: &Subsets,
        incoming: &mut SparseColumns,
        found: &mut SparseColumns,
        mut visit: impl FnMut(usize, Lanes),
    ) {
        for &(column, lanes) in &self.passes {
            found.add(column, incoming.words[column] & lanes);
        }
        let mut mills = Mills::default();
        incoming.drain(
            #[inline(always)]
            |column, lost| {
                self.moves.each_quiet_predecessor(
                    columns.sets[column],
                    lost,
                    &mut mills,
                    |from, lanes| {
                        found.add(columns.rank(from), lanes);
                    },
                );
            },
        );
        found.drain(
            #[inline(always)]
            |column, lanes| {
                let fresh = lanes & !self.won[column];
                if fresh.any() {
                    self.won[column] |= fresh;
                    visit(column, fresh);
                }
            },
        );
    }
}

impl DefenderGroup<'_> {
    #[inline(always)]
    pub fn mark_lost(&mut self, column: usize, lanes: Lanes, round: u16) {
        self.open[column] = self.open[column] & !lanes;
        self.losses.record(column, lanes, round);
    }

    /// Notes the `incoming` wins, and leaves in `found` the positions that have no safe move left.
    #[inline(always)]
    pub fn try_every_move(
        &mut self,
        columns: &Subsets,
        incoming: &mut SparseColumns,
        found: &mut SparseColumns,
    ) {
        incoming.drain(|column, won| self.safe[column] = self.safe[column] & !won);
        let (escapes, mut mills) = (&mut incoming.words[..], Mills::default());
        for (&set, &safe) in columns.sets.iter().zip(&self.safe) {
            if safe.any() {
                self.moves.each_quiet_predecessor(set, safe, &mut mills, |from, lanes| {
                    escapes[columns.rank(from)] |= lanes;
                });
            }
        }
        for &(column, lanes) in &self.passes {
            escapes[column] |= self.safe[column] & lanes;
        }
        for (column, escapes) in escapes.iter_mut().enumerate() {
            found.add(column, self.open[column] & !std::mem::take(escapes));
        }
    }

    /// The same, looking only at the positions that have a move to one of those wins.
    #[inline(always)]
    pub fn follow_incoming(
        &mut self,
        columns: &Subsets,
        incoming: &mut SparseColumns,
        found: &mut SparseColumns,
    ) {
        for &(column, lanes) in &self.passes {
            found.add(column, incoming.words[column] & lanes);
        }
        let mut mills = Mills::default();
        incoming.drain(
            #[inline(always)]
            |column, won| {
                self.safe[column] = self.safe[column] & !won;
                self.moves.each_quiet_predecessor(
                    columns.sets[column],
                    won,
                    &mut mills,
                    |from, lanes| {
                        found.add(columns.rank(from), lanes);
                    },
                );
            },
        );
        // `incoming` is empty now, and holds the suspects that are still open.
        found.drain(|column, suspects| incoming.add(column, suspects & self.open[column]));
        incoming.drain(
            #[inline(always)]
            |column, suspects| {
                let safe = |to| self.safe[columns.rank(to)];
                found.add(column, self.moves.trapped(columns.sets[column], suspects, safe));
            },
        );
    }
}
