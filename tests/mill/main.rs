//! The Mølle engine: its tables, its search and its play.

mod cache;
mod draws;
mod house_rules;
mod memory;
mod opening;
mod play;
mod search;
mod support;
mod tables;
