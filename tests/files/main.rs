//! Saving, opening, importing and exporting, and what happens when they go wrong.

mod api;
mod clocks;
mod export;
mod faults;
mod house_rules;
mod import;
mod library;
mod limits;
#[cfg(unix)]
mod links;
mod own_format;
mod posted;
mod saving;
mod settings;
mod sheets;
mod support;
mod version_2;
mod version_3;
