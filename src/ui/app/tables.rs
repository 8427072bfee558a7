//! Building the endgame tables in the background.

use crate::engine::mill::keys::{RuleKey, RuleKeys};
use crate::engine::mill::{TableError, Tables};
use crate::jobs::Job;
use crate::rules::Position;
use crate::store::FileError;
use crate::ui::shell::env::Env;
use crate::ui::text::faults;
use crate::ui::text::words::t;

/// Builds the tables for a set of rules when those first come onto the board.
pub struct TableWork {
    is_enabled: bool,
    /// The rules that need no more work.
    started: Vec<RuleKey>,
    job: Option<Job<Result<(), TableError>>>,
}

impl TableWork {
    pub fn new(is_enabled: bool) -> TableWork {
        TableWork { is_enabled, started: Vec::new(), job: None }
    }

    pub fn advance(&mut self, position: Option<Position>, tables: &Tables, env: &mut Env) {
        if let Some(Err(TableError::Cache { path, source })) =
            env.answer(Job::finish(&mut self.job))
        {
            env.notify(t!(
                "notice-tables-unsaved",
                cause = faults::of_disk(&FileError::new(&path, source))
            ));
        }
        if self.is_enabled
            && self.job.is_none()
            && let Some(rules) = position.and_then(|position| position.variant().mill_rules())
            && !self.started.contains(&RuleKeys::of(rules).endgames)
        {
            self.started.push(RuleKeys::of(rules).endgames);
            let tables = tables.clone();
            self.job = Some(env.job(move |stop, _| tables.build(rules, stop, &|_| ())));
        }
    }
}
