//! The whole of Mølle solved: the solver, its files and their reader.
//!
//! A [`Folder`] is solved once, a [`Solution`] reads it, and engines share [`Solutions`].
//! `docs/mill-solution.md` has the method.
//!
//! | Part | Modules |
//! |---|---|
//! | Which tables there are, and where a board stands in one | `material`, `layout` |
//! | A solve, table after table | `solve`, `plan`, `progress`, `context` |
//! | Working out one table | `sweep` for one turn back, `endgame` and `round` for retrograde analysis |
//! | Moves on 256 boards at once | `lanes`, `group`, `transpose` |
//! | Files | `folder`, `file`, `format`, `storage`, `bands`, `distances`, `opening` |
//! | Looking up a board | `reader`, `stored`, `cache`, `board`, `shared` |

mod bands;
mod board;
mod cache;
mod context;
mod distances;
mod endgame;
mod error;
mod file;
mod folder;
mod format;
mod group;
mod lanes;
mod layout;
mod material;
mod opening;
mod plan;
mod progress;
mod reader;
mod round;
mod shared;
mod solve;
mod storage;
mod stored;
mod sweep;
mod transpose;

pub use context::SolveOptions;
pub use error::SolutionError;
pub use folder::{Folder, FolderStatus};
pub use material::{Claim, Material, Scope, TableId};
pub use opening::Opening;
pub use plan::Estimate;
pub use progress::Progress;
pub use reader::Solution;
pub(super) use shared::Probe;
pub use shared::{Solutions, TooFar};
pub use solve::{SolvedTable, check_rules};
