//! A game as it was written, and the one routine that plays it through the rules.
//!
//! A reader `scan`s words into tokens. `turns` joins those into whole turns, `import` finds the
//! rules that the record leaves open, and `play` makes the match.

mod ending;
mod halves;
mod import;
mod numbering;
mod play;
mod record;
pub mod scan;
mod token;
mod turns;
mod written;

pub use record::{Allowance, Prose, Transcript};
pub use token::{Score, Token, count_turns};
