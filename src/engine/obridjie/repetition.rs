//! Values in a game with a past.
//!
//! A position that has occurred twice ends the game when it comes again. One that has occurred once
//! does no harm, as the shortest way to a gain meets no position twice. So the true value is that
//! of the same game with the twice-seen positions as dead ends.

use std::collections::HashSet;

use super::race::Race;
use super::solver::Solver;
use super::step::{Gain, Step};
use crate::game::History;
use crate::rules::obridjie::Position;
use crate::rules::{self, Rules, Side};

/// The positions that would end the game if they came again.
#[derive(Clone, Debug, Default)]
pub struct DeadEnds(HashSet<Position>);

impl DeadEnds {
    pub fn of(history: &History) -> DeadEnds {
        let mut seen = HashSet::new();
        let mut twice = HashSet::new();
        let mut seeds = None;
        for position in std::iter::once(&history.position).chain(history.earlier.iter().rev()) {
            let rules::Position::Obridjie(board) = *position else { break };
            if !history.draw_rules || *seeds.get_or_insert(board.seeds_left()) != board.seeds_left()
            {
                break;
            }
            if !seen.insert(board) {
                twice.insert(board);
            }
        }
        DeadEnds(twice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, position: &Position) -> bool {
        !self.is_empty() && self.0.contains(position)
    }

    /// What a move gains under perfect play in this game.
    pub fn step_gain(&self, solver: &mut Solver<'_>, step: &Step) -> Option<Gain> {
        let free = solver.step_gain(step)?;
        if self.is_empty() || !step.is_quiet() {
            return Some(free);
        }
        // Dead ends only ever hinder the side that stands to gain.
        let attacker: Side = if free > 0 { !step.next.turn() } else { step.next.turn() };
        for need in (1..=free.abs()).rev() {
            if Race::new(self, attacker, need).is_won(solver, step.next)? {
                return Some(need * free.signum());
            }
        }
        Some(0)
    }
}
