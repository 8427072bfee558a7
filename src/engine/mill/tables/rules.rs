//! The rules on which a table depends.

use std::fmt;

use crate::rules::{Blocked, MillRules, Take};

/// Rules that share their tables compare equal as this. A table knows no draw rule, and with
/// empty hands no move closes two mills, so `quiet` and `double` play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableRules(MillRules);

impl TableRules {
    /// What the tables for `rules` depend on.
    pub fn of(rules: MillRules) -> TableRules {
        let MillRules { take, blocked, flying, .. } = rules;
        TableRules(MillRules { take, blocked, flying, ..MillRules::default() })
    }

    /// All that differ.
    pub(super) fn all() -> impl Iterator<Item = TableRules> {
        let both = |take| [Blocked::Pass, Blocked::Lose].map(|blocked| (take, blocked));
        [Take::Any, Take::Loose].into_iter().flat_map(both).flat_map(|(take, blocked)| {
            [true, false].map(|flying| {
                TableRules(MillRules { take, blocked, flying, ..MillRules::default() })
            })
        })
    }

    pub(super) fn rules(self) -> MillRules {
        self.0
    }
}

/// The name in a file's name and label. Changing it makes every cache be built again.
impl fmt::Display for TableRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.0.take, self.0.blocked) {
            (Take::Any, Blocked::Pass) => "molle",
            (Take::Any, Blocked::Lose) => "any-lose",
            (Take::Loose, Blocked::Pass) => "loose-pass",
            (Take::Loose, Blocked::Lose) => "tournament",
        })?;
        f.write_str(if self.0.flying { "" } else { "-no-flying" })
    }
}
