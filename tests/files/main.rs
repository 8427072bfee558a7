//! Saving, opening, importing and exporting, and what happens when they go wrong.

mod library;
mod own_format;
mod saving;
mod settings;
mod support;
