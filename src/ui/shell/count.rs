//! Saying so when a won position is drawn all the same, by the count of quiet turns.

use super::env::Env;
use super::stage::Status;
use crate::engine::mill::solution::TooFar;
use crate::game::{Match, NodeId};
use crate::jobs::Job;
use crate::rules::Position;
use crate::ui::text::phrases::Names;
use crate::ui::text::words::t;

/// Asks the solution about the position on the board.
#[derive(Default)]
pub struct CountWatch {
    position: Option<Position>,
    job: Option<Job<Option<TooFar>>>,
    found: Option<TooFar>,
}

impl CountWatch {
    pub fn follow(&mut self, game: &Match, id: NodeId, env: &mut Env) {
        let node = &game.tree()[id];
        if self.position != Some(node.position) {
            *self = CountWatch { position: Some(node.position), ..CountWatch::default() };
            if let (Position::Mill(board), None, true) =
                (node.position, node.outcome, game.tree().draw_rules())
            {
                let solutions = env.solving.solutions.clone();
                self.job = Some(env.engine.run(move |_, _| solutions.too_far(&board)));
            }
        }
        self.found = self.found.or(env.answer(Job::finish(&mut self.job)).flatten());
    }

    /// Puts the warning, if there is one, in place of the note.
    pub fn warn(&self, status: Status, names: &Names) -> Status {
        let Some(TooFar { winner, needed, left }) = self.found else { return status };
        let note = t!("warn-too-far", name = &names[winner], needed = needed, left = left);
        Status { note, urgent: true, ..status }
    }
}
