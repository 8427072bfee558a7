//! What the window needs of the operating system and its desktop.

#[cfg(all(unix, not(target_os = "macos")))]
mod bus;
pub mod desktop;
pub mod picker;
pub mod reader;
pub mod signals;
pub mod sound;
#[cfg(all(unix, not(target_os = "macos")))]
mod transient;
