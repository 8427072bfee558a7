//! When a search gives up.

use std::time::Instant;

use crate::engine::Stop;

/// A search goes on until it is told to stop, or its time is over.
#[derive(Clone, Copy)]
pub struct StopCondition<'a> {
    pub stop: &'a Stop,
    pub deadline: Option<Instant>,
}

impl StopCondition<'_> {
    /// `None` once the search must end.
    pub fn check(&self) -> Option<()> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        (!late && !self.stop.is_set()).then_some(())
    }
}
