//! Building the endgame tables in the background.

use crate::engine::mill::TableError;
use crate::engine::mill::keys::{RuleKey, RuleKeys};
use crate::jobs::Job;
use crate::rules::Position;
use crate::ui::shell::env::Env;
use crate::ui::text::faults;
use crate::ui::text::words::t;

/// Builds the tables for a set of rules when those first come onto the board.
pub struct TableWork {
    wanted: bool,
    /// The rules that need no more work.
    settled: Vec<RuleKey>,
    job: Option<Job<Result<(), TableError>, f32>>,
    share: Option<f32>,
}

impl TableWork {
    pub fn new(wanted: bool) -> TableWork {
        TableWork { wanted, settled: Vec::new(), job: None, share: None }
    }

    /// How far the work has come, while there is any.
    pub fn advance(&mut self, position: Option<Position>, env: &mut Env) -> Option<f32> {
        let end = Job::follow(&mut self.job, |share| self.share = Some(share));
        if let Some(Err(TableError::Cache { source, .. })) = env.answer(end) {
            env.notify(t!("notice-tables-unsaved", cause = faults::of_disk(&source.into())));
        }
        if self.job.is_none() {
            self.share = None;
            let rules = position.filter(|_| self.wanted)?.variant().mill_rules()?;
            if !self.settled.contains(&RuleKeys::of(rules).endgames) {
                self.settled.push(RuleKeys::of(rules).endgames);
                let tables = env.workers.tables.clone();
                self.job = Some(env.job(move |stop, report| tables.build(rules, stop, report)));
            }
        }
        self.share
    }
}
