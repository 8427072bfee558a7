//! The Mølle engine: its tables, its search and its play.

mod cache;
mod draws;
mod memory;
mod play;
mod search;
mod support;
mod tables;
