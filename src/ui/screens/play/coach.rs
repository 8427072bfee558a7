//! The coach of a game against the computer, who offers to take a blunder back.

use egui::Ui;

use crate::jobs::Job;
use crate::live::{Ability, Live, Request};
use crate::rules::Move;
use crate::training::coach;
use crate::training::judge::Refutation;
use crate::ui::board::Board;
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::practice;
use crate::ui::text::words::t;

#[derive(Default)]
pub struct Coach {
    checking: Option<Job<Option<Refutation>>>,
    warning: Option<Refutation>,
}

impl Coach {
    /// Begins to check a move that the player is about to make, if the coach is wanted here.
    pub fn check(&mut self, mv: Move, live: &Live, env: &Env) {
        if env.settings.coach && live.allows(Ability::Hint) && live.level(!live.mover()).is_some() {
            let history = live.game().history();
            let job = env.engine.run(move |engine, stop| coach::check(engine, &history, mv, stop));
            *self = Coach { checking: Some(job), warning: None };
        }
    }

    /// Whether the computer has to wait with its reply.
    pub fn holds_game(&self) -> bool {
        self.checking.is_some() || self.warning.is_some()
    }

    pub fn is_warning(&self) -> bool {
        self.warning.is_some()
    }

    /// Shows the warning in place of the usual footer. False if there is none.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, board: &Board) -> bool {
        if let Some(warning) = env.answer(Job::finish(&mut self.checking)) {
            self.warning = warning;
        }
        let Some(warning) = &self.warning else { return false };
        let headline = t!("coach-warning", verdict = practice::verdict(warning));
        let status = Status { headline, note: practice::reason(warning), urgent: true };
        let mut is_answered = false;
        stage::footer(ui, env, board, (status, 2), |ui, env| {
            is_answered = widgets::button(ui, t!("coach-play-on"));
            if stage::onward(ui, board, t!("coach-take-back")) {
                env.request(Request::Undo);
            }
        });
        if is_answered {
            self.warning = None;
            env.ctx.request_repaint();
        }
        true
    }
}
