//! Dialogs: each lies over the screen until it is answered or dismissed with Escape.

mod browser;
mod chooser;
mod clock_choice;
mod details;
mod dialog;
mod files;
mod help;
mod licences;
mod online;
mod picture;
mod preferences;
mod questions;
mod rules;
mod seating;
mod solutions;
mod solve;
mod worksheet;

pub use self::browser::Browser;
pub use self::chooser::GameChooser;
pub use self::details::GameDetails;
pub use self::dialog::{Dialog, show};
pub use self::files::{Conflict, ContinueSaved, FileChanged, NotSaved, SaveChanges};
pub use self::help::{About, Shortcuts};
pub use self::online::{Invite, Join};
pub use self::picture::Picture;
pub use self::preferences::{Preferences, speed_list};
pub use self::questions::{Confirm, Resignation};
pub use self::rules::RulesPage;
pub use self::seating::{Seating, begin_as_remembered, remembered_players};
pub use self::solve::Solve;
pub use self::worksheet::WorksheetDialog;
