//! A match to and from text: RON, PGN and others' records. Pure: no files, clock or threads.

mod any;
mod error;
mod fen;
mod imported;
mod limits;
mod names;
mod pasted;
mod pgn;
pub(crate) mod rings;
mod ron;
mod sanmill;
mod text;
mod time;

pub use self::ron::to_ron;
pub use any::{is_own_format, read, read_first};
pub(crate) use error::excerpt;
pub use error::{Allowed, BadMove, Cause, ReadError};
pub(crate) use fen::read_exactly as read_position_exactly;
pub use imported::{Imported, Kept, Notice};
pub use limits::Limit;
pub(crate) use names::read_variant;
pub use pasted::{read_position, read_position_under};
pub use pgn::to_pgn;
pub use sanmill::{BeyondSanmill, beyond_sanmill};
pub use text::decode;
