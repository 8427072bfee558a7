//! One round of retrograde analysis in one group of rows.

use super::distances::Planes;
use super::group::{Mills, Moves};
use super::lanes::{Lanes, Marked};
use super::layout::Columns;

/// A group with the attacker to move.
pub struct Attack<'a> {
    pub moves: Moves<'a>,
    /// The columns and lanes in which the mover must pass.
    pub passes: Vec<(usize, Lanes)>,
    pub won: Vec<Lanes>,
}

/// A group with the defender to move.
pub struct Defence<'a> {
    pub moves: Moves<'a>,
    /// The columns and lanes in which the mover must pass.
    pub passes: Vec<(usize, Lanes)>,
    /// Not known to be lost, and not saved by a capture.
    pub open: Vec<Lanes>,
    /// Not known to be won, were the attacker to move.
    pub safe: Vec<Lanes>,
    pub lost: Vec<Lanes>,
    pub distances: Planes,
}

impl Attack<'_> {
    /// Takes in the latest losses, and visits the wins that follow.
    #[inline(always)]
    pub fn round(
        &mut self,
        columns: &Columns,
        [news, found]: [&mut Marked; 2],
        mut visit: impl FnMut(usize, Lanes),
    ) {
        for &(column, lanes) in &self.passes {
            found.add(column, news.words[column] & lanes);
        }
        let mut mills = Mills::default();
        news.drain(
            #[inline(always)]
            |column, lost| {
                self.moves.back(
                    columns.sets[column],
                    [lost, Lanes::NONE],
                    &mut mills,
                    |from, lanes| {
                        found.add(columns.number(from), lanes);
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

impl Defence<'_> {
    #[inline(always)]
    pub fn lose(&mut self, column: usize, lanes: Lanes, round: u16) {
        self.open[column] = self.open[column] & !lanes;
        self.lost[column] |= lanes;
        self.distances.record(column, lanes, round);
    }

    /// Takes in the latest wins, and leaves in `found` the positions that have no way out.
    #[inline(always)]
    pub fn try_every_move(&mut self, columns: &Columns, [news, found]: [&mut Marked; 2]) {
        news.drain(|column, won| self.safe[column] = self.safe[column] & !won);
        let (escapes, mut mills) = (&mut news.words[..], Mills::default());
        for (&set, &safe) in columns.sets.iter().zip(&self.safe) {
            if safe.any() {
                self.moves.back(set, [safe, Lanes::NONE], &mut mills, |from, lanes| {
                    escapes[columns.number(from)] |= lanes;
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
    pub fn follow_news(&mut self, columns: &Columns, [news, found]: [&mut Marked; 2]) {
        for &(column, lanes) in &self.passes {
            found.add(column, news.words[column] & lanes);
        }
        let mut mills = Mills::default();
        news.drain(
            #[inline(always)]
            |column, won| {
                self.safe[column] = self.safe[column] & !won;
                self.moves.back(
                    columns.sets[column],
                    [won, Lanes::NONE],
                    &mut mills,
                    |from, lanes| {
                        found.add(columns.number(from), lanes);
                    },
                );
            },
        );
        // `news` is empty now, and holds the suspects that are still open.
        found.drain(|column, suspects| news.add(column, suspects & self.open[column]));
        news.drain(
            #[inline(always)]
            |column, suspects| {
                let safe = |to| self.safe[columns.number(to)];
                found.add(column, self.moves.trapped(columns.sets[column], suspects, safe));
            },
        );
    }
}
