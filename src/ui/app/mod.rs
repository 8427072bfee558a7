//! The app: the state of the window, and the one place where actions are applied.

mod apply;
mod chrome;
mod files;
mod frame;
mod launch;
mod navigation;
mod online;
mod opening;
mod solving;
mod state;
mod tables;
mod window;

pub use self::launch::{native_options, run};
pub use self::state::{App, Options};
