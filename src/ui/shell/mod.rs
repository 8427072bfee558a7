//! What dialogs and screens share, and how they ask the app for things.

pub mod action;
pub mod clocks;
pub mod command;
pub mod count;
pub mod edit;
pub mod env;
pub mod friend;
pub mod menu;
pub mod merit;
pub mod solving;
pub mod stage;
