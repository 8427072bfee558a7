//! The engine protocol, a dialect of UCI. `docs/protocol.md` describes it.

mod arguments;
mod command;
mod go;
mod inbox;
mod session;

pub use command::ProtocolCommand;
pub use session::serve;
