//! When an exercise comes back.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The days until an exercise comes back, after one right answer in a row, after two, and so on.
pub const INTERVALS: [u16; 7] = [2, 5, 12, 30, 75, 180, 365];
const AFTER_MISS: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recurrence {
    pub due: Date,
    /// The right answers since the last miss.
    pub successes: u8,
}

fn after(today: Date, days: u16) -> Date {
    today.saturating_add(Span::new().days(days))
}

impl Recurrence {
    /// A new exercise, which is due at once.
    pub fn new(today: Date) -> Recurrence {
        Recurrence { due: today, successes: 0 }
    }

    pub fn missed(today: Date) -> Recurrence {
        Recurrence { due: after(today, AFTER_MISS), successes: 0 }
    }

    pub fn solved(self, today: Date) -> Recurrence {
        let days = INTERVALS[usize::from(self.successes).min(INTERVALS.len() - 1)];
        Recurrence { due: after(today, days), successes: self.successes.saturating_add(1) }
    }

    /// A day beyond the longest interval comes from a clock that was wrong, and counts as due.
    pub fn is_due(self, today: Date) -> bool {
        self.due <= today || self.due > after(today, 2 * INTERVALS[INTERVALS.len() - 1])
    }
}
