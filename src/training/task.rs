//! A position with a goal, and all that is known of its moves.

use super::mirror::Mirror;
use crate::engine::Wdl;
use crate::engine::puzzles::Puzzle;
use crate::rules::{Move, Position};

/// What a puzzle or an exercise asks. Every line begins with a move in `position`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub position: Position,
    /// The result that is to be kept.
    pub goal: Wdl,
    /// The right ways, the main one first. Each ends with a move of the player.
    pub lines: Vec<Vec<Move>>,
    /// Lines whose last move keeps the result, but is not as good as those of `lines`.
    pub slower: Vec<Vec<Move>>,
    /// First moves whose result could not be proved.
    pub unproved: Vec<Move>,
    /// Lines for wrong first moves, each with the result of that move.
    pub refutations: Vec<(Option<Wdl>, Vec<Move>)>,
    /// The wrong move that was made here in a game.
    pub played: Option<Move>,
}

impl Task {
    pub fn of_puzzle(puzzle: &Puzzle) -> Task {
        let refutations = puzzle.refutations.iter();
        Task {
            position: puzzle.position,
            goal: puzzle.goal(),
            lines: puzzle.lines.clone(),
            slower: puzzle.slower.clone(),
            unproved: Vec::new(),
            refutations: refutations.map(|(value, line)| (value.wdl(), line.clone())).collect(),
            played: None,
        }
    }

    /// The right first moves.
    pub fn answers(&self) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.lines.iter().filter_map(|line| line.first().copied()).collect();
        moves.dedup();
        moves
    }

    /// The same task in the mirror, or as it is if the rules cannot hold that.
    pub fn mirrored(self, mirror: Mirror) -> Task {
        let Some(position) = mirror.position(&self.position) else { return self };
        let moves = |line: &Vec<Move>| line.iter().map(|&mv| mirror.of_move(mv)).collect();
        Task {
            position,
            goal: self.goal,
            lines: self.lines.iter().map(moves).collect(),
            slower: self.slower.iter().map(moves).collect(),
            unproved: moves(&self.unproved),
            refutations: self
                .refutations
                .iter()
                .map(|(result, line)| (*result, moves(line)))
                .collect(),
            played: self.played.map(|mv| mirror.of_move(mv)),
        }
    }
}
