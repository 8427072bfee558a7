//! The disk, thinly: folders, atomic writes, autosave, settings and the library.

mod atomic;
mod error;
mod files;
mod fingerprint;
mod folders;
mod index;
mod last_played;
pub mod library;
pub mod link;
mod lock;
mod merge;
mod parallel;
mod relay;
mod rule_fields;
mod saver;
mod scores;
mod search;
mod settings;
mod slot;
mod stamp;
mod summary;
mod trash;

pub use atomic::{write_atomically, write_privately};
pub use error::{Fault, FileError, FileErrorKind, OpenError};
pub use files::{has_extension, load, open, read_bytes, save};
pub use folders::Folders;
pub use last_played::{last_played, set_last_played};
pub use relay::Relay;
pub use saver::{Saver, Writing};
pub use settings::{Complaint, Geometry, Settings, Speed, Theme};
pub use slot::Slot;
pub use stamp::Stamp;
