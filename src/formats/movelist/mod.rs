//! Records that are not PGN: lists, score sheets, chats and other programs' records.
//!
//! Each `line` is text or a `row` of moves. Rows that agree in form and numbering make a block,
//! `numbered` or `unnumbered`. `read` picks the blocks that are games, and keeps all else as text.

mod block;
mod line;
mod numbered;
mod position;
mod read;
mod row;
mod unnumbered;

pub(super) use position::start_position;
pub(super) use read::read;
