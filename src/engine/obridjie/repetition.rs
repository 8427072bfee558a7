//! What the past of a game means for its values.
//!
//! A position that has occurred twice ends the game when it comes again. One that has occurred once
//! does no harm, as the shortest way to a gain meets no position twice. So the true value is that
//! of the same game with the twice-seen positions as dead ends.

use rustc_hash::FxHashSet;

use crate::game::History;
use crate::rules::obridjie::Position;
use crate::rules::{self};

/// The positions that would end the game if they came again.
#[derive(Clone, Debug, Default)]
pub struct SeenTwice(FxHashSet<Position>);

impl SeenTwice {
    pub fn of(history: &History) -> SeenTwice {
        let mut seen = FxHashSet::default();
        let mut twice = FxHashSet::default();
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
        SeenTwice(twice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, position: &Position) -> bool {
        !self.is_empty() && self.0.contains(position)
    }
}
