//! The disk, thinly: folders, atomic writes, autosave, settings and the library.

mod atomic;
mod backup;
mod changes;
mod error;
mod files;
mod fingerprint;
mod folders;
mod index;
mod last_played;
pub mod library;
mod lock;
mod merge;
mod relay;
mod saved_games;
mod saver;
mod scores;
mod search;
mod settings;
mod slot;
mod stamp;
mod summary;
mod trash;

pub use atomic::{resolved, write_atomically, write_privately};
pub use backup::keep_comments;
pub use changes::{Change, ChangeReport};
pub use error::{FileCause, FileError, FileErrorKind, InFile};
pub use files::{has_extension, load, open, read_bytes, save, write_file, write_game};
pub use fingerprint::Fingerprint;
pub use folders::Folders;
pub use last_played::{last_played, set_last_played};
pub use relay::Relay;
pub use saved_games::SavedGames;
pub use saver::{PendingWrites, Saver, Writing};
pub use settings::{Geometry, Settings, SettingsWarning, Speed, Theme};
pub use slot::Slot;
pub use stamp::Stamp;
