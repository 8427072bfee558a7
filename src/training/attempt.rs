//! A player's way through one task.

use super::judge::Refutation;
use super::task::Task;
use crate::engine::{Engine, Stop, Wdl};
use crate::game::Match;
use crate::rules::{Move, Position};

/// What a move was worth. After all but `Right` the position is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The move and the reply are made. Without a reply the task is done.
    Right {
        reply: Option<Move>,
    },
    /// It keeps the result, but there is a better way. This is no miss.
    Slower,
    /// Its result is not proved. This is no miss either.
    Unproved,
    Wrong(Miss),
}

/// A wrong move, before it has been explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    position: Position,
    played: Move,
    better: Move,
    goal: Wdl,
    known: Option<(Option<Wdl>, Vec<Move>)>,
}

impl Miss {
    /// It needs the engine only if the task has no line for the move.
    pub fn explain(&self, engine: &mut Engine, stop: &Stop) -> Refutation {
        let Miss { position, played, better, goal, .. } = *self;
        match &self.known {
            Some((result, line)) => Refutation::new(position, (played, *result), better, line),
            None => {
                let result = (goal == Wdl::Draw).then_some(Wdl::Loss);
                Refutation::find(engine, position, (played, result), better, stop)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    task: Task,
    /// The right moves so far, with the replies.
    game: Match,
    is_clean: bool,
}

impl Attempt {
    pub fn new(task: Task) -> Attempt {
        Attempt { game: Match::with_draw_rules(task.position, false), task, is_clean: true }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Whether there has been no miss and no hint.
    pub fn is_clean(&self) -> bool {
        self.is_clean
    }

    /// The move with which the main line goes on. `None` once the task is done.
    fn next_move(&self) -> Option<Move> {
        let made: Vec<Move> = self.game.moves().collect();
        let mut lines = self.task.lines.iter();
        lines.find_map(|line| line.strip_prefix(&made[..])?.first().copied())
    }

    pub fn is_done(&self) -> bool {
        self.next_move().is_none()
    }

    /// A right move, after which the task no longer counts as solved.
    pub fn hint(&mut self) -> Option<Move> {
        let mv = self.next_move()?;
        self.is_clean = false;
        Some(mv)
    }

    /// Judges a move of the player. `None` if it is not legal, or the task is done.
    pub fn play(&mut self, mv: Move) -> Option<Feedback> {
        let (position, better) = (self.game.position(), self.next_move()?);
        position.play(mv).ok()?;
        let tried: Vec<Move> = self.game.moves().chain([mv]).collect();
        if let Some(rest) = self.task.lines.iter().find_map(|line| line.strip_prefix(&tried[..])) {
            let reply = rest.first().copied();
            for mv in [mv].into_iter().chain(reply) {
                self.game.play(mv).ok()?;
            }
            return Some(Feedback::Right { reply });
        }
        let is_first = tried.len() == 1;
        if self.task.slower.contains(&tried) {
            return Some(Feedback::Slower);
        } else if is_first && self.task.unproved.contains(&mv) {
            return Some(Feedback::Unproved);
        }
        self.is_clean = false;
        let mut refutations = self.task.refutations.iter();
        let known = refutations.find(|(_, line)| is_first && line.starts_with(&tried)).cloned();
        Some(Feedback::Wrong(Miss { position, played: mv, better, goal: self.task.goal, known }))
    }
}
