//! The window: the only folder that knows egui. Each of its folders uses only those above it.
//!
//! | folder | holds |
//! |---|---|
//! | `text` | the catalogues, and players, values and errors in words |
//! | `look` | colours, fonts, icons and the few controls |
//! | `system` | sound, the screen reader, signals, and the system's file dialog |
//! | `games` | what each game brings: its drawing, lesson, rules page and sample |
//! | `board` | either board as a control, with its animation and input |
//! | `shell` | what dialogs and screens share: commands, actions, menus, the frame of a board |
//! | `dialogs`, `screens` | what the player sees |
//! | `app` | the state of the window, and the one place where actions are applied |

mod app;
mod board;
mod dialogs;
mod games;
mod look;
mod screens;
mod shell;
mod system;
mod text;

pub use app::{App, AppOptions, native_options, run, show_start_error};
pub use look::theme::install;
