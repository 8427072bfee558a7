//! Two old board games: Obridjie, a relay-sowing mancala, and Mølle (Nine Men's Morris).
//!
//! ```
//! use sowmill::{Match, Variant};
//!
//! let mut game = Match::new(Variant::Obridjie.start());
//! let first = game.position().parse_move("A")?;
//! game.play(first)?;
//! assert_eq!(game.position().to_string(), "2-7-1-6-1-6-6-6-0-1-6-6-0-0-N");
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), sowmill::MoveError>(())
//! ```
//!
//! What this page documents is the stable interface. The hidden modules serve the program itself,
//! its tests and its tools, and may change in any release.

#![deny(missing_docs)]

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod formats;

#[doc(hidden)]
pub mod jobs;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod training;

#[doc(hidden)]
pub mod net;

#[doc(hidden)]
pub mod document;

#[doc(hidden)]
pub mod live;

#[doc(hidden)]
pub mod cli;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod ui;

#[doc(inline)]
pub use formats::ReadError;
#[doc(inline)]
pub use game::{Date, Level, LevelError, Match, Player};
#[doc(inline)]
pub use rules::{
    Blocked, CheckedRules, Double, MillRules, Move, MoveError, Outcome, OutcomeError, Position,
    PositionError, Preset, Reason, Side, Slide, Take, Variant, VariantError,
};
#[doc(inline)]
pub use store::{FileError, FileErrorKind, load, save};
