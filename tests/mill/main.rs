//! The Mølle engine: its tables, its search and its play.

mod cache;
mod draws;
mod play;
mod search;
mod support;
mod tables;
