//! The disk, thinly: folders, atomic writes, autosave, settings and the library.

mod atomic;
mod folders;

pub use atomic::write_atomically;
pub use folders::Folders;
