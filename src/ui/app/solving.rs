//! Telling the player how a solve ended, and of files that the engine could not use.

use super::state::App;
use crate::engine::mill::solution::Error;
use crate::ui::shell::solving::Solved;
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
        let end = env.solving.poll();
        // A solve that another window has is still wanted.
        if end.is_some() && !matches!(end, Some(Ok(Solved::Failed(Error::Busy)))) {
            env.settings.solving = None;
        }
        match env.answer(end) {
            Some(Solved::Whole(variant)) => {
                env.notify(t!("notice-solved", variant = phrases::variant(variant)));
                if let Some(live) = &self.games.current {
                    self.screen.on_solved(env, live);
                }
            }
            Some(Solved::Failed(error @ Error::Busy)) => env.notify(faults::of_solution(error)),
            Some(Solved::Failed(error)) => env.tell(t!("solve-failed"), faults::of_solution(error)),
            Some(Solved::Paused) | None => {}
        }
    }
}
