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
        let base = self.time_control?.base();
        if self.undone() == 0 && self.ending() == Some(Ending::Time(side)) {
            return Some(Duration::ZERO);
        }
        let nodes = self.played().iter().rev().map(|&id| &self.tree[id]);
        let last = nodes.filter(|node| node.position.turn() != side).find_map(|node| node.clock);
        let used = if self.position().turn() == side { self.thinking } else { Duration::ZERO };
        Some(last.unwrap_or(base).saturating_sub(used))
    }
}

/// What a file can hold.
fn in_whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
