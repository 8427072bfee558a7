//! The Mølle engine: its tables, its search and its play.

mod cache;
mod draws;
mod house_rules;
mod memory;
mod opening;
mod play;
#[path = "../rules/random_rules.rs"]
mod random_rules;
mod search;
mod support;
mod tables;
