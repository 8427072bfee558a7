//! When a search gives up.

use std::time::{Duration, Instant};

use crate::engine::Stop;

/// A search goes on until it is told to stop, or its time or its nodes are used up.
#[derive(Clone, Copy)]
pub struct StopCondition<'a> {
    stop: &'a Stop,
    deadline: Option<Instant>,
    pub nodes: u64,
}

impl<'a> StopCondition<'a> {
    /// Only `stop` ends the search.
    pub fn new(stop: &'a Stop) -> StopCondition<'a> {
        StopCondition { stop, deadline: None, nodes: u64::MAX }
    }

    /// The search also ends this long from now.
    pub fn within(self, time: Option<Duration>) -> StopCondition<'a> {
        StopCondition { deadline: time.and_then(|time| Instant::now().checked_add(time)), ..self }
    }

    /// The search also ends after about this many nodes.
    pub fn with_nodes(self, nodes: u64) -> StopCondition<'a> {
        StopCondition { nodes, ..self }
    }

    /// The same with a share of the time that is left, from 0 to 1.
    pub fn share_of_time(self, share: f64) -> StopCondition<'a> {
        let left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        self.within(left.map(|left| left.mul_f64(share)))
    }

    /// `None` once a search that has visited this many nodes must end.
    pub fn check(&self, nodes: u64) -> Option<()> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        (!late && nodes <= self.nodes && !self.stop.is_set()).then_some(())
    }
}
