//! A position in which the player once went wrong.

use jiff::civil::Date;

use super::judge::Judgement;
use super::mirror::Mirror;
use super::schedule::Recurrence;
use super::task::Task;
use crate::engine::Wdl;
use crate::engine::puzzles::{self, Puzzle};
use crate::rules::{Move, Position};

/// It carries what was proved, so it can be asked at once and without the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    /// The result that is to be kept: a win or a draw.
    pub goal: Wdl,
    /// Every move that is proved to keep it, the best first. There is at least one.
    pub right: Vec<Move>,
    /// The moves whose result is not proved.
    pub unproved: Vec<Move>,
    /// The move that was made in the game. A failed puzzle has none.
    pub played: Option<Move>,
    pub schedule: Recurrence,
}

impl Exercise {
    /// The exercise for a move that is proved to have worsened the result.
    pub fn of_mistake(
        position: Position,
        played: Move,
        judgement: &Judgement,
        today: Date,
    ) -> Option<Exercise> {
        let goal = judgement.result()?;
        judgement.worsens(played).then(|| Exercise {
            position,
            goal,
            right: judgement.moves_with(Some(goal)),
            unproved: judgement.moves_with(None),
            played: Some(played),
            schedule: Recurrence::new(today),
        })
    }

    /// The exercise for a puzzle that has just been failed.
    pub fn of_puzzle(puzzle: &Puzzle, today: Date) -> Exercise {
        Exercise {
            position: puzzle.position,
            goal: puzzle.goal(),
            right: vec![puzzle.solution],
            unproved: Vec::new(),
            played: None,
            schedule: Recurrence::missed(today),
        }
    }

    /// The shipped puzzle that this exercise came from.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if self.played.is_some() {
            return None;
        }
        puzzles::all(self.position.game()).iter().find(|puzzle| puzzle.position == self.position)
    }

    /// What is asked. A puzzle is played out again.
    pub fn task(&self) -> Task {
        self.puzzle().map(Task::of_puzzle).unwrap_or_else(|| Task {
            position: self.position,
            goal: self.goal,
            lines: self.right.iter().map(|&mv| vec![mv]).collect(),
            slower: Vec::new(),
            unproved: self.unproved.clone(),
            refutations: Vec::new(),
            played: self.played,
        })
    }

    /// Once it has been solved, an exercise is mirrored every other time, so that the idea is
    /// learnt and not the picture.
    pub fn next_task(&self, random: &mut fastrand::Rng) -> Task {
        match self.schedule.successes % 2 {
            0 => self.task(),
            _ => self.task().mirrored(Mirror::random(random)),
        }
    }
}
