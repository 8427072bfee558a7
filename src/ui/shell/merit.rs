//! What a good move achieves, worked out on another thread.

use super::env::Env;
use crate::engine::causes::{MoveCause, why_good};
use crate::jobs::Job;
use crate::rules::{Move, Position};
use crate::ui::text::causes;
use crate::ui::text::words::t;

#[derive(Default)]
pub struct MeritWatch {
    subject: Option<(Position, Move)>,
    job: Option<Job<Option<MoveCause>>>,
    found: Option<MoveCause>,
}

impl MeritWatch {
    /// `subject` is a position and a good move in it. Call it every frame.
    pub fn follow(&mut self, subject: Option<(Position, Move)>, env: &mut Env) {
        if subject != self.subject {
            let job = subject.map(|(position, mv)| env.job(move |_, _| why_good(&position, mv)));
            *self = MeritWatch { subject, job, found: None };
        }
        if let Some(found) = env.answer(Job::finish(&mut self.job)) {
            self.found = found;
        }
    }

    /// The move as a hint, with what it achieves once that is known.
    pub fn hint(&self) -> Option<String> {
        let hint = t!("play-hint", move = self.subject?.1.to_string());
        Some(match self.sentence() {
            Some(sentence) => format!("{hint}. {sentence}"),
            None => hint,
        })
    }

    /// `None` until it is known, and if nothing can be said.
    pub fn sentence(&self) -> Option<String> {
        let (position, mv) = self.subject?;
        Some(causes::cause(self.found.as_ref()?, &position, mv))
    }
}
