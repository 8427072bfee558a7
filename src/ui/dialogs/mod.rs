//! Dialogs: each lies over the screen until it is answered or dismissed with Escape.

mod browser;
mod chooser;
mod clock_choice;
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

pub use self::browser::Browser;
pub use self::chooser::Chooser;
pub use self::dialog::{Dialog, show};
pub use self::files::{Changed, Conflict, Longer, Unsaved};
pub use self::help::{About, Shortcuts};
pub use self::online::{Invite, Join};
pub use self::picture::Picture;
pub use self::preferences::{Preferences, speed_list};
pub use self::questions::{Confirm, Resignation};
pub use self::rules::RulesPage;
pub use self::seating::{Seating, begin_as_remembered};
pub use self::solve::Solve;
