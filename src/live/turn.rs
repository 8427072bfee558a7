//! The searches and the waiting of one turn.

use std::time::Duration;

use crate::jobs::Job;
use crate::rules::Move;

/// Any change to the match replaces it, which cancels its searches.
#[derive(Default)]
pub(super) struct Turn {
    pub thinking: Option<Job<Option<Move>>>,
    /// Whether the computer has been told to move now.
    pub hurried: bool,
    /// The computer's move, while it waits for its time.
    pub ready: Option<Move>,
    /// When the move before was seen to end.
    pub shown: Option<Duration>,
    pub hinting: Option<Job<Option<Move>>>,
    pub hint: Option<Move>,
    pub offering: Option<Job<bool>>,
}

impl Turn {
    /// Whether the computer is still choosing its move.
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some() && !self.hurried
    }

    /// Has the computer answer with the best move that it has found so far.
    pub fn hurry(&mut self) {
        self.thinking.iter().for_each(Job::stop);
        self.hurried = true;
    }
}
