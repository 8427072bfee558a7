//! Telling the player how a solve ended, and of files that the engine could not use.

use super::state::App;
use crate::engine::mill::solution::SolutionError;
use crate::ui::shell::solving::SolveEnd;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

impl App {
    pub(super) fn poll_solver(&mut self) {
        let env = &mut self.env;
        for error in env.solving.solutions.take_faults() {
            let cause = faults::of_solution(error);
            env.notify(t!("notice-solution-unusable", cause = &cause));
            env.solving.damaged = Some(cause);
        }
        let deleted = env.solving.poll_deletion();
        if let Some(Err(error)) = env.answer(deleted) {
            env.tell(t!("library-failed"), faults::of_solution(error));
        }
        let end = env.solving.poll();
        // A solve that another window has is still wanted.
        if end.is_some() && !matches!(end, Some(Ok(SolveEnd::Failed(SolutionError::Busy)))) {
            env.settings.solving = None;
        }
        match env.answer(end) {
            Some(SolveEnd::Whole(variant)) => {
                env.notify(t!("notice-solved", variant = phrases::variant(variant)));
                if let Some(live) = &self.games.current {
                    self.screen.on_solved(env, live);
                }
            }
            Some(SolveEnd::Failed(error @ SolutionError::Busy)) => {
                env.notify(faults::of_solution(error))
            }
            Some(SolveEnd::Failed(error)) => {
                env.tell(t!("solve-failed"), faults::of_solution(error))
            }
            Some(SolveEnd::Paused) | None => {}
        }
    }
}
