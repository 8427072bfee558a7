//! A match to and from text: RON, PGN and others' records. Pure: no files, clock or threads.

mod any;
mod error;
mod fen;
mod imported;
mod limits;
mod pasted;
mod pgn;
mod ron;
mod text;
mod time;

pub use self::ron::to_ron;
pub use any::{is_own_format, read, read_first};
pub(crate) use error::excerpt;
pub use error::{BadMove, Cause, ReadError};
pub use imported::Imported;
pub use limits::Limit;
pub use pasted::{read_position, read_position_under};
pub use pgn::to_pgn;
pub use text::decode;
