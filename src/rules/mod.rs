//! The rules of both games. Pure: no files, clock, threads or drawing.

mod any;
mod error;
mod game;
pub mod mill;
pub mod obridjie;
mod outcome;
mod side;
mod traits;
mod variant;

pub use any::{Move, Position};
pub use error::{MoveError, OutcomeError, PositionError, VariantError};
pub use game::Game;
pub use mill::{Blocked, Double, MillRules, Preset, Slide, Take};
pub use outcome::{Outcome, Reason};
pub use side::{BySide, Side};
pub use traits::{Rules, Sink};
pub use variant::{CheckedRules, Variant};
