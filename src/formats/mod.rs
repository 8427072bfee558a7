//! A match to and from text: RON, PGN and others' records. Pure: no files, clock or threads.
//!
//! `pgn` and `movelist` each turn a text into a `transcript`, which is then played through the
//! rules. `any` picks the reader.

mod any;
mod comment;
mod error;
mod escape;
mod fen;
mod imported;
mod limits;
mod movelist;
mod names;
mod pasted;
mod pgn;
pub(crate) mod rings;
mod ron;
mod sanmill;
mod tags;
mod text;
mod time;
mod transcript;
mod variants;

pub use self::ron::{RON_VERSION, to_ron};
pub use any::{is_own_format, read, read_first};
pub(crate) use error::excerpt;
pub use error::{Allowed, BadMove, Cause, ReadError};
pub(crate) use fen::read_exactly as read_position_exactly;
pub use imported::{Imported, Kept, Notice};
pub use limits::Limit;
pub(crate) use names::read_variant;
pub use pasted::{PastedMove, read_move, read_position, read_position_under};
pub use pgn::to_pgn;
pub use sanmill::{BeyondSanmill, beyond_sanmill};
pub use text::decode;
