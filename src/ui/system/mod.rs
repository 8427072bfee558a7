//! What the desktop provides: sound and the file dialog.

pub mod picker;
pub mod sound;
