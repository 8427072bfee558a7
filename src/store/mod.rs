//! The disk, thinly: folders, atomic writes, autosave, settings and the library.

mod atomic;
mod error;
mod files;
mod folders;
mod index;
pub mod library;
mod lock;
mod merge;
mod saver;
mod settings;
mod slot;
mod stamp;
mod summary;
mod trash;

pub use atomic::write_atomically;
pub use error::{Fault, FileError, FileErrorKind, OpenError};
pub use files::{has_extension, load, open, save};
pub use folders::Folders;
pub use saver::{Report, ReportKind, Saved, Saver};
pub use settings::{Complaint, Geometry, Settings, Speed, Theme};
pub use slot::Slot;
pub use stamp::Stamp;
