//! The app: the state of the window, and the one place where actions are applied.

mod apply;
mod chrome;
mod commands;
mod file_dialog;
mod file_events;
mod file_naming;
mod file_tasks;
mod frame;
mod keys;
mod launch;
mod leaving;
mod navigation;
mod online;
mod open_games;
mod opening;
mod practice;
mod solving;
mod state;
mod tables;
mod window;

pub use self::launch::{native_options, run, show_start_error};
pub use self::state::{App, AppOptions};
