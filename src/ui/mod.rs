//! The window: screens, the two boards, animation and theme. The only folder that knows egui.

mod app;
mod board;
mod command;
mod dialogs;
mod document;
mod env;
mod export;
mod faults;
mod fonts;
mod icons;
mod launch;
mod menu;
mod opening;
mod phrases;
mod picker;
mod screens;
mod sound;
mod stage;
mod theme;
mod widgets;
mod words;

pub use app::{App, Options};
pub use launch::{native_options, run};
pub use theme::install;
