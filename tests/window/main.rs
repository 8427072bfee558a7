//! The window, used as a player does: by clicks and keys. No display is needed.

mod about;
mod access;
mod catalogues;
mod clocks;
mod computer;
mod desktop;
mod driver;
mod endings;
mod evening;
mod files;
mod house_rules;
mod learning;
mod library;
mod mail;
#[cfg(feature = "online")]
mod online;
mod picture;
mod playing;
mod practice;
mod reader;
mod records;
mod relatives;
mod replay;
mod saving;
mod solving;
mod studies;
mod teaching;
