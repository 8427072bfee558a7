//! A match under way and its document, with a supplied time and no window.

mod clocks;
mod contacts;
#[cfg(feature = "online")]
mod distant;
mod documents;
mod duels;
mod invitations;
mod jobs;
#[cfg(feature = "online")]
mod line;
mod mail;
mod plans;
mod playing;
mod support;
