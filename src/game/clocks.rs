//! What a match records of its clocks. Nothing here runs one.

use std::time::Duration;

use super::{Ending, Match, NodeId, TimeControl};
use crate::rules::Side;

/// For the program's own files and screens. A match without a time control records no times.
#[doc(hidden)]
impl Match {
    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub fn set_time_control(&mut self, control: TimeControl) {
        self.time_control = Some(control);
    }

    /// For a match that is about to begin.
    pub fn with_clock(mut self, control: Option<TimeControl>) -> Match {
        self.time_control = control;
        self
    }

    /// Whether the players agreed at the start to allow hints, analysis and undo despite the clock.
    pub fn help_allowed(&self) -> bool {
        self.help_allowed
    }

    pub fn set_help_allowed(&mut self, allowed: bool) {
        self.help_allowed = allowed;
    }

    /// Records what the mover had left after the move to `id`, its increment included.
    pub fn set_clock(&mut self, id: NodeId, left: Duration) {
        if self.time_control.is_some() && id != NodeId::ROOT {
            self.tree.node_mut(id).clock = Some(in_whole_millis(left));
        }
    }

    /// How long the side to move has thought so far. A move, an undo and a redo clear it.
    pub fn thinking(&self) -> Duration {
        self.thinking
    }

    pub fn set_thinking(&mut self, so_far: Duration) {
        if self.time_control.is_some() {
            self.thinking = in_whole_millis(so_far);
        }
    }

    /// What a side's clock shows as the match stands.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let left = self.time_at(self.head(), side)?;
        if self.standing_ending() == Some(Ending::Time(side)) {
            return Some(Duration::ZERO);
        }
        let used = if self.position().turn() == side { self.thinking } else { Duration::ZERO };
        Some(left.saturating_sub(used))
    }

    /// What a side's clock showed just after the move to `id`.
    pub fn time_at(&self, id: NodeId, side: Side) -> Option<Duration> {
        let base = self.time_control?.base();
        Some(self.last_clock(id, side).unwrap_or(base))
    }

    /// How long the move to `id` took, if that was recorded.
    pub fn time_spent(&self, id: NodeId) -> Option<Duration> {
        let node = &self.tree[id];
        let (left, before) = (node.clock?, self.time_at(node.parent?, !node.position.turn())?);
        Some(before.saturating_add(self.time_control?.increment()).saturating_sub(left))
    }

    /// Whether a side's thinking is counted. That of its first move is not, so nobody loses time
    /// before they have sat down.
    pub fn is_on_clock(&self, side: Side) -> bool {
        self.time_control.is_some() && self.last_clock(self.head(), side).is_some()
    }

    fn last_clock(&self, id: NodeId, side: Side) -> Option<Duration> {
        let nodes = self.tree.ancestors(id).map(|id| &self.tree[id]);
        nodes.filter(|node| node.position.turn() != side).find_map(|node| node.clock)
    }
}

/// What a file can hold.
fn in_whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
