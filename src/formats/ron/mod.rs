//! Our own file: a start position and flat lists of moves. `docs/file-format.md` describes it.

mod locate;
mod read;
mod schema;
mod shape;
mod write;

pub(super) use read::read;
pub use schema::NEWEST as RON_VERSION;
pub(super) use shape::is_ron;
pub use write::to_ron;
